import { fateCounts } from '@main/bills/summary'
import type { Inputs } from '@main/import/inputs'
import { attempt } from '@main/work/attempt'
import { billFateLabels, setAsideCauses, setAsideLabels } from '@shared/bills'
import { isComparisonCause } from '@shared/plan/match'
import type { Attrition, AttritionCause, AttritionCount, AttritionRequest } from '@shared/queries/bills'
import { groupingOf, participation, type Grouping } from './compare/groups'
import { billsOf, customersOf } from './sample/customers'
import { sampleOf } from './sample/sample'
import { awaitOutcome } from './scenarios/await-outcome'
import { studyOf } from './study'

type Cause = Pick<AttritionCause, 'key' | 'stage' | 'label'>

/** Where every account went. Accounts are the table's rows, and after them any that only the bills have. */
interface Losses {
  causes: Cause[]
  /** The place of each account's cause; −1 for those analysed. */
  causeOf: Int16Array
  groups: string[]
  groupOf: Int32Array
}

async function lossesOf(inputs: Inputs, request: AttritionRequest): Promise<Losses> {
  const stage = billsOf(inputs)
  const customers = customersOf(inputs).table.rowCount
  const causeOf = new Int16Array(stage?.cleaning.bills.accounts ?? customers).fill(-1)
  const causes: Cause[] = []
  const lose = (cause: Cause, applies: (account: number) => boolean): void => {
    let any = false
    for (let account = 0; account < causeOf.length; account++) {
      if (causeOf[account] >= 0 || !applies(account)) continue
      causeOf[account] = causes.length
      any = true
    }
    if (any) causes.push(cause)
  }

  const sample = inputs.plan.model && sampleOf(inputs)
  if (stage) {
    const { setAside } = stage
    lose({ key: 'untracked', stage: 'Bills', label: billFateLabels.untracked }, (account) => account >= customers)
    // A model that needs only one of the two years keeps a customer who lacks the other.
    const lost = (row: number): boolean =>
      !sample || (sample.indexOf[row] < 0 && sample.causes[sample.causeOf[row]].kind !== 'excluded')
    for (const key of setAsideCauses)
      lose(
        { key, stage: isComparisonCause(key) ? 'Comparison group' : 'Bills', label: setAsideLabels[key] },
        (row) => setAside[row] === key && lost(row)
      )
  }
  sample?.causes.forEach(({ kind, label }, place) =>
    lose(
      {
        key: `model ${place}`,
        stage: kind === 'excluded' ? 'Decisions' : isComparisonCause(kind) ? 'Comparison group' : 'Model',
        label
      },
      (row) => sample.causeOf[row] === place
    )
  )
  const scenario = sample && inputs.plan.scenarios?.find(({ name }) => name === request.scenario)
  if (scenario) {
    const { flagged, multipliers, removed } = await awaitOutcome(studyOf(inputs), scenario)
    const screened = new Set(flagged.filter((_, k) => multipliers[k] === 0))
    const gone = new Set(removed)
    lose({ key: 'screened', stage: 'Scenario', label: 'Removed by the scenario’s screens' }, (row) => screened.has(row))
    lose({ key: 'robust', stage: 'Scenario', label: 'Given no weight by the robust fit' }, (row) => gone.has(row))
  }
  return { causes, causeOf, ...groupsOf(inputs, request, causeOf.length) }
}

function groupsOf(inputs: Inputs, { groupBy }: AttritionRequest, accounts: number): Pick<Losses, 'groups' | 'groupOf'> {
  const grouping =
    groupBy === undefined ? defaultGrouping(inputs) : groupingOf(customersOf(inputs), { category: groupBy })
  const groupOf = new Int32Array(accounts).fill(-1)
  if (!grouping) return { groups: [], groupOf }
  groupOf.set(grouping.codes)
  const unknown = grouping.labels.length
  const groups = groupOf.includes(-1) ? [...grouping.labels, 'Not known'] : grouping.labels
  return { groups, groupOf: groupOf.map((group) => (group < 0 ? unknown : group)) }
}

function defaultGrouping(inputs: Inputs): Pick<Grouping, 'labels' | 'codes'> | undefined {
  const participant = billsOf(inputs)?.normalized.installations.participant
  if (participant)
    return participant.includes(0)
      ? { labels: ['Participants', 'Comparison group'], codes: Int32Array.from(participant, (one) => 1 - one) }
      : undefined
  // Where too few are left to fit, the attrition is what says why.
  const grouping = attempt(() => inputs.plan.model && participation(studyOf(inputs)))
  return grouping.ok ? grouping.value : undefined
}

/** From accounts received to customers analysed, by cause and by group. It names no customer. */
export async function attritionOf(inputs: Inputs, request: AttritionRequest = {}): Promise<Attrition> {
  const { causes, causeOf, groups, groupOf } = await lossesOf(inputs, request)
  const blank = <Line>(line: Line): Line & Pick<AttritionCount, 'customers' | 'byGroup'> => ({
    ...line,
    customers: 0,
    byGroup: groups.map(() => 0)
  })
  const received = blank({ key: 'received', label: 'Accounts received' })
  const analysed = blank({
    key: 'analysed',
    label: inputs.plan.model ? 'Customers analysed' : 'Customers ready for the model'
  })
  const lost = causes.map(blank)
  const add = (line: AttritionCount, account: number): void => {
    line.customers++
    if (groups.length > 0) line.byGroup[groupOf[account]]++
  }
  for (let account = 0; account < causeOf.length; account++) {
    add(received, account)
    add(causeOf[account] < 0 ? analysed : lost[causeOf[account]], account)
  }
  let remaining = received.customers
  const stage = billsOf(inputs)
  return {
    groups,
    received,
    causes: lost.map((line) => ({ ...line, remaining: (remaining -= line.customers) })),
    analysed,
    bills: stage && fateCounts(stage)
  }
}

/** The accounts behind one of the attrition's counts. */
export async function accountsBehind(
  inputs: Inputs,
  request: AttritionRequest & { key: string; group?: number }
): Promise<number[]> {
  const { causes, causeOf, groupOf } = await lossesOf(inputs, request)
  const { key, group } = request
  const accounts: number[] = []
  for (let account = 0; account < causeOf.length; account++) {
    const own = causeOf[account] < 0 ? 'analysed' : causes[causeOf[account]].key
    if ((key === 'received' || key === own) && (group === undefined || groupOf[account] === group))
      accounts.push(account)
  }
  return accounts
}

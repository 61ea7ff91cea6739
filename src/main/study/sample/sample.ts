import type { Matches } from '@main/bills/matching/matches'
import type { Inputs } from '@main/import/inputs'
import type { Sampling } from '@main/stats/sampling'
import { keyOf } from '@main/work/key'
import { Cache } from '@main/work/cache'
import { hasCentring } from '@shared/plan/variable'
import { refuse } from '@shared/problems'
import { type Customers, customersOf, rowsOfIds } from './customers'
import { comparisonChoiceOf } from './comparison-choice'
import { centringOf, type MonthSelection, selectMonths } from './months/month-selection'
import { type Sides, sidesOf } from './participants'
import { samplingOf } from './sampling'
import {
  type Absent,
  nobodyAbsent,
  causeOfKind,
  placesWhere,
  selectionFrom,
  causesByRow,
  type Selection
} from './selection'
import type { Centring } from './variables'

export { variablesOf } from './selection'

export interface Sample extends Selection {
  key: string
  /** The rows that `centred` variables take their means over: in a monthly study, rows of its months. */
  centring: Centring
  months?: MonthSelection
  /** How many customers each one stands for, where the plan says. */
  sampling?: Sampling
  /** Where the plan says who took part. */
  sides?: Sides
  /** Where the comparison group is matched. A set may have members whom the sample lacks. */
  matches?: Matches
}

/** Each row's multiplier from the decisions: 0 where it is excluded. */
export type Multipliers = Map<number, number>

export function multipliersOf(customers: Customers, { plan }: Inputs): Multipliers {
  const decisions = plan.decisions ?? []
  const ids = decisions.map(({ id }) => id)
  const rows = rowsOfIds(customers, ids, 'the decisions')
  const multipliers: Multipliers = new Map()
  decisions.forEach((decision, k) => {
    if (decision.action !== 'exclude' && decision.action !== 'weight') return
    multipliers.set(rows[k], (multipliers.get(rows[k]) ?? 1) * (decision.action === 'weight' ? decision.weight : 0))
  })
  return multipliers
}

const samples = new Cache<Sample>(4, 'perStudy')
const parts = new Cache<Sample>(1)

/** Who is in the model's fit, and why the others are not. It does not need the model to be one that can be fitted. */
export function sampleOf(inputs: Inputs): Sample {
  const { model = refuse('noModel'), include = [], sampling } = inputs.plan
  const customers = customersOf(inputs)
  const { part } = inputs
  const decided = [...multipliersOf(customers, inputs)].flatMap(([row, multiplier]) => (multiplier === 0 ? [row] : []))
  const { match, usageBefore } = inputs.plan
  const rules = [include, model.outcome, model.terms, model.weights, sampling, match && [match, usageBefore]]
  const key = keyOf(customers.key, rules, decided, part?.key)
  // Parts have a cache of their own, so that a run of subgroups does not push the whole sample out.
  return (part ? parts : samples).get(key, () => {
    const excluded = (): number[] => (part ? placesWhere(part.has, (has) => !has) : decided)
    const selectWith = (absent: Absent, centring?: Centring): Selection & Pick<Sample, 'months'> =>
      customers.months
        ? selectMonths(customers.months, model, inputs.plan, absent, centring)
        : selectionFrom(causesByRow(customers, model, inputs.plan, absent, centring))
    const { outside, matches } = comparisonChoiceOf(inputs, customers, rules, () => selectWith(nobodyAbsent).rows)
    const whole = part && sampleOf({ ...inputs, part: undefined })
    // With a row to a customer, a part is only the whole sample less some rows, and no column need be read again.
    const narrowed = part && whole && !whole.months ? narrowedTo(whole, part.has) : undefined
    // A mean needs a sample, and a formula of a centred variable may then be undefined for some of it.
    const plain = narrowed ?? selectWith({ excluded: excluded(), outside })
    const others = sampling && whole?.rows.filter((row) => !part?.has[row])
    const samplingAt = (rows: Int32Array): Sampling | undefined =>
      sampling && samplingOf(customers, sampling, rows, others)
    const weights = samplingAt(plain.rows)?.weights
    const centring = plain.months ? centringOf(plain.months, weights) : { rows: plain.rows, weights }
    const selection = hasCentring(model) && !narrowed ? selectWith({ excluded: excluded(), outside }, centring) : plain
    const { rows } = selection
    return { ...selection, key, centring, matches, sides: sidesOf(customers, rows), sampling: samplingAt(rows) }
  })
}

function narrowedTo(
  { rows, causes, causeOf, warnings }: Selection,
  has: Uint8Array
): Selection & Pick<Sample, 'months'> {
  const narrowed = causeOf.slice()
  let count = 0
  for (let i = 0; i < rows.length; i++) {
    if (has[rows[i]]) continue
    narrowed[rows[i]] = causes.length
    count++
  }
  return selectionFrom({ causes: [...causes, causeOfKind('excluded', '', count)], causeOf: narrowed, warnings })
}

/** The rows that are left out, in data order: all, or those of one of `causes`. */
export const leftOutRows = ({ causeOf }: Sample, cause?: number): number[] =>
  placesWhere(causeOf, (place) => (cause === undefined ? place >= 0 : place === cause))

import { cleanedBills } from '@main/bills/customer-bills'
import { isPoor } from '@main/bills/matching/matches'
import type { MatchedSet } from '@main/bills/matching/nearest'
import type { Inputs } from '@main/import/inputs'
import { isoDate } from '@main/import/values/dates'
import { attempt } from '@main/work/attempt'
import { csvFile } from '@main/work/csv-file'
import { matchDefaults, matchPlanOf, withMatch } from '@shared/plan/match'
import type {
  ComparisonGroup,
  CustomerMatches,
  MatchedCustomer,
  MatchingSummary
} from '@shared/queries/comparison-group'
import { orNull, type Result } from '@shared/result'
import { usageBeforeOf } from '@shared/plan/usage-before'
import { median, range, sort, sum } from 'd3-array'
import { billsOf, customersOf } from '../sample/customers'
import { sampleOf } from '../sample/sample'
import { valuesOf } from '../sample/variables'
import { balanceOf, tookPartOf } from './balance'

export function matchingSummary(inputs: Inputs): MatchingSummary | undefined {
  const { matches, rows } = sampleOf(inputs)
  const plan = matchPlanOf(inputs.plan)
  if (!matches || !plan) return undefined
  const { neighbours = matchDefaults.neighbours } = plan
  const matched = matches.sets.filter(({ to }) => to.length > 0)
  const tookPart = tookPartOf(inputs)
  return {
    neighbours,
    candidates: matches.candidates,
    chosen: sum(matched, ({ to }) => to.length),
    matched: matched.length,
    poor: matched.filter((set) => isPoor(set, plan)).length,
    short: matched.filter(({ to }) => to.length < neighbours).length,
    unmatched: matches.sets.length - matched.length,
    notSeeking: rows.filter((row) => tookPart?.[row] && matches.setOf[row] < 0).length,
    medianDistance: orNull(median(matched, ({ distance }) => distance) ?? NaN)
  }
}

export function comparisonGroupOf(inputs: Inputs): ComparisonGroup {
  const [balance, matching] = [balanceOf(inputs), matchingSummary(inputs)]
  if (!matching) return { balance }
  const { plan } = inputs
  const before = attempt(() =>
    balanceOf({ ...inputs, plan: { ...plan, ...withMatch(plan, undefined) } }, matchPlanOf(plan)?.within)
  )
  return { balance, matching, beforeMatching: before.ok ? before.value : null }
}

/** Those with no match, then those with a poor one, the worst first. */
export function doubtfulSets(inputs: Inputs): MatchedSet[] {
  const plan = matchPlanOf(inputs.plan) ?? {}
  const sets = sampleOf(inputs).matches?.sets ?? []
  const poor = sets.filter((set) => isPoor(set, plan))
  return [...sets.filter(({ to }) => to.length === 0), ...sort(poor, ({ distance }) => -distance)]
}

export function matchedIds(inputs: Inputs): Result['matches'] {
  const { idAt } = customersOf(inputs).ids
  const sets = sampleOf(inputs).matches?.sets.filter(({ to }) => to.length > 0)
  return sets?.map(({ row, to }) => ({ id: idAt(row), to: to.map((match) => idAt(match)) }))
}

export function matchesCsv(inputs: Inputs): Uint8Array {
  const plan = matchPlanOf(inputs.plan) ?? {}
  const { idAt } = customersOf(inputs).ids
  const sets = sampleOf(inputs).matches?.sets ?? []
  const turns = range(plan.neighbours ?? matchDefaults.neighbours)
  const headings = ['Participant', 'Quality', 'Distance, as a share of usage', ...turns.map((k) => `Match ${k + 1}`)]
  return csvFile(headings, sets.length, (place) => {
    const set = sets[place]
    const quality = set.to.length === 0 ? 'No match' : isPoor(set, plan) ? 'Poor' : 'Good'
    return [idAt(set.row), quality, orNull(set.distance), ...turns.map((k) => (k in set.to ? idAt(set.to[k]) : ''))]
  })
}

export function customerMatches(inputs: Inputs, row: number): CustomerMatches | null {
  const { matches } = sampleOf(inputs)
  const set = matches?.sets[matches.setOf[row]]
  if (!set) return null
  const [customers, stage] = [customersOf(inputs), billsOf(inputs)]
  const variable = usageBeforeOf(inputs.plan)
  const usage = variable === undefined ? [] : valuesOf(customers, variable)
  const customerAt = (row: number): MatchedCustomer => ({
    id: customers.ids.idAt(row),
    row,
    usageBefore: orNull(usage[row]),
    bills: stage ? cleanedBills(stage, row) : []
  })
  const isParticipant = set.row === row
  return {
    ...customerAt(row),
    installed: stage && isoDate(stage.normalized.installations.installed[row]),
    isParticipant,
    isPoor: isPoor(set, matchPlanOf(inputs.plan) ?? {}),
    distance: isParticipant || set.to[0] === row ? orNull(set.distance) : null,
    others: (isParticipant ? set.to : [set.row]).map(customerAt)
  }
}

import { type Matches, matchesOf } from '@main/bills/matching/matches'
import type { Inputs } from '@main/import/inputs'
import { oncePer } from '@main/work/once-per'
import { Cache } from '@main/work/cache'
import { type ComparisonCause, isComparisonCause, type MatchPlan } from '@shared/plan/match'
import type { Variable } from '@shared/plan/variable'
import { refuse } from '@shared/problems'
import { groups } from 'd3-array'
import { billsOf, type Customers } from './customers'
import type { Absent } from './selection'
import { valuesOf } from './variables'

const byCause = (leftOut: [row: number, cause: ComparisonCause][]): Absent['outside'] =>
  groups(leftOut, ([, cause]) => cause).map(([cause, same]) => [cause, same.map(([row]) => row)])

const tableMatches = oncePer((_: Customers) => new Cache<Matches>(2))

/**
 * The matches, and those whom they or later participants displace. Bills are matched as they are read. A table is
 * matched among the `usable` rows, which depend on `rules` and on no decision to exclude.
 */
export function comparisonChoiceOf(
  inputs: Inputs,
  customers: Customers,
  rules: unknown,
  usable: () => Int32Array
): { matches?: Matches; outside: Absent['outside'] } {
  const { match, usageBefore } = inputs.plan
  const normalized = billsOf(inputs)?.normalized
  if (normalized) {
    const leftOut = normalized.setAside.flatMap((cause, row): [number, ComparisonCause][] =>
      isComparisonCause(cause) ? [[row, cause]] : []
    )
    return { matches: normalized.matches, outside: byCause(leftOut) }
  }
  const matches = match && tableMatches(customers).get(rules, () => matchTable(customers, usable(), match, usageBefore))
  return { matches, outside: byCause([...(matches?.leftOut ?? [])]) }
}

/** Matches a table without bills on its usage before, among these rows. A candidate who has none is not chosen. */
function matchTable(
  customers: Customers,
  rows: Int32Array,
  plan: MatchPlan,
  usageBefore: Variable | undefined
): Matches {
  const { tookPart, table } = customers
  if (!tookPart || usageBefore === undefined) refuse('matchNeedsProgram')
  const usage = valuesOf(customers, usageBefore)
  const candidates = rows.filter((row) => !tookPart[row])
  const pool = { rows: candidates, values: Float64Array.from(candidates, (row) => usage[row]), width: 1 }
  const [columns, needed] = [[0], []]
  const seekers = [...rows]
    .filter((row) => tookPart[row] && !Number.isNaN(usage[row]))
    .map((row) => ({ row, columns, usage: [usage[row]], needed }))
  const within = (plan.within ?? []).map((name) => {
    const { codes, keys } = customers.categories(name)
    return { name, keyAt: (row: number) => keys[codes[row]] ?? '' }
  })
  return matchesOf(table.rowCount, pool, seekers, within, plan)
}

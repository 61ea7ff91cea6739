import { prepareNumbers } from '@main/import/values/numbers'
import { findColumn } from '@main/import/table'
import { checkpoint } from '@main/work/job'
import { sharedArray } from '@main/work/shared-array'
import { type ComparisonCause, comparisonCauseLabels } from '@shared/plan/match'
import type { Model } from '@shared/plan/model'
import type { Eligibility, Plan } from '@shared/plan/plan'
import { participantColumn } from '@shared/plan/program'
import { matchKey, type Variable, variableLabel } from '@shared/plan/variable'
import { type Problem, problem } from '@shared/problems'
import type { Customers } from './customers'
import { testOf, usesOfRule } from './eligibility'
import { isOfParticipants } from './participants'
import { samplingVariables } from './sampling'
import { type Centring, type ColumnUse, factorsOf, usesOf, valuesOf } from './variables'

const labels = {
  ...(Object.fromEntries(Object.entries(comparisonCauseLabels).map(([cause, label]) => [cause, () => label])) as Record<
    ComparisonCause,
    () => string
  >),
  noMonths: () => 'No months to study',
  ineligible: (name: string) => `Not eligible by ${name}`,
  missing: (name: string) => `No value of ${name}`,
  undefined: (name: string) => `${name} cannot be worked out`,
  zeroWeight: () => 'Weight of zero',
  alone: () => 'No two months to compare',
  excluded: () => 'Excluded by a decision',
  negativeWeight: () => 'Negative weight'
}

/** Why rows are not in the sample. A row has the first cause that applies, in the order above. */
export interface Cause {
  kind: keyof typeof labels
  /** The column or variable at fault. */
  name: string
  /** In a few words, for a table of attrition. */
  label: string
  count: number
}

export const causeOfKind = (kind: Cause['kind'], name = '', count = 0): Cause => ({
  kind,
  name,
  label: labels[kind](name),
  count
})

export interface Causes {
  /** Only those that left somebody out. */
  causes: Cause[]
  /** For each row, the place of its cause in `causes`; −1 where it is in the sample. */
  causeOf: Int16Array
  warnings: Problem[]
}

/** A customer's `row` is its place in the table, and its `index` its place in the sample. */
export interface Selection extends Causes {
  /** The row of each index, in data order. */
  rows: Int32Array
  /** The index of each row; −1 where it is left out. */
  indexOf: Int32Array
}

export const variablesOf = ({ outcome, terms, weights }: Model): Variable[] =>
  weights === undefined ? [outcome, ...terms] : [outcome, ...terms, weights]

/** The customers who are left out whatever their values: by a decision, or by the choice of a comparison group. */
export interface Absent {
  excluded: number[]
  outside: [ComparisonCause, number[]][]
}
export const nobodyAbsent: Absent = { excluded: [], outside: [] }

/** The ratio of sums has rules and weights of its own, which the user never typed and would not know by their formulas. */
function ruleLabel(rule: Eligibility): string | undefined {
  if ('among' in rule || rule.max !== undefined) return undefined
  if (rule.variable === participantColumn && rule.min === 1) return 'Did not take part'
  return rule.min === 0 ? `${variableLabel(rule.variable)} is blank or negative` : undefined
}

const divisionLabel = (variable: Exclude<Variable, string | number>): string | undefined =>
  'ratio' in variable && typeof variable.ratio[1] === 'string' && typeof variable.ratio[0] !== 'object'
    ? `${variable.ratio[1]} is zero`
    : undefined

/** Why each row is left out, if it is. */
export function causesByRow(
  customers: Customers,
  model: Model,
  { include = [], sampling }: Pick<Plan, 'include' | 'sampling'>,
  { excluded, outside }: Absent,
  centring?: Centring
): Causes {
  const causeOf = new Int16Array(customers.table.rowCount).fill(-1)
  const causes: Cause[] = []
  const warnings: Problem[] = []
  const leaveOut = (kind: Cause['kind'], name: string, rows: number[], label?: string): number => {
    const still = rows.filter((row) => causeOf[row] < 0)
    for (const row of still) causeOf[row] = causes.length
    if (still.length > 0) causes.push({ ...causeOfKind(kind, name, still.length), ...(label && { label }) })
    return still.length
  }
  const warn = (code: 'lostToMissing' | 'lostToUndefined' | 'lostToZeroWeight', name: string, rows: number): void => {
    if (rows > 0) warnings.push(problem(code, { name, rows }))
  }
  for (const [cause, rows] of outside) leaveOut(cause, '', rows)
  const isEligible = (place: number): boolean => place >= outside.length && causes[place].kind !== 'ineligible'
  const eligibleAmong = (rows: number[]): number =>
    rows.filter((row) => causeOf[row] < 0 || isEligible(causeOf[row])).length

  // A rule or a term on what only participants have, such as a contractor, asks nothing of the comparison group.
  const among = (uses: ColumnUse[], rows: number[]): number[] =>
    rows.length > 0 && uses.some((use) => isOfParticipants(customers, use))
      ? rows.filter((row) => customers.tookPart?.[row])
      : rows

  for (const rule of include) {
    const name = variableLabel(rule.variable)
    const { holds, unmatched } = testOf(customers, rule)
    if (unmatched.length > 0) warnings.push(problem('unmatchedLevels', { name, values: unmatched }))
    const uses = usesOfRule(customers, rule)
    for (const gap of gapsOf(customers, uses)) warn('lostToMissing', gap.name, eligibleAmong(among(uses, gap.rows)))
    const failing = placesWhere(causeOf, (_, row) => !holds(row))
    leaveOut('ineligible', name, among(uses, failing), ruleLabel(rule))
  }
  const variables = [...variablesOf(model), ...samplingVariables(customers, sampling)]
  const ofEveryone = [model.outcome, model.weights ?? 1].flatMap(usesOf).map(({ column }) => matchKey(column))
  const inTermsOnly = (uses: ColumnUse[]): ColumnUse[] =>
    uses.filter(({ column }) => !ofEveryone.includes(matchKey(column)))
  for (const { name, as, rows: gaps } of gapsOf(customers, variables.flatMap(usesOf))) {
    const rows = among(inTermsOnly([{ column: name, as }]), gaps)
    warn('lostToMissing', name, eligibleAmong(rows))
    leaveOut('missing', name, rows)
  }
  for (const variable of variables) {
    const { rest } = factorsOf(variable)
    if (typeof rest !== 'object') continue
    const name = variableLabel(rest)
    const rows = among(inTermsOnly(usesOf(variable)), missingRows(valuesOf(customers, rest, centring)))
    warn('lostToUndefined', name, leaveOut('undefined', name, rows, divisionLabel(rest)))
  }
  const weights = model.weights === undefined ? [] : valuesOf(customers, model.weights, centring)
  const name = variableLabel(model.weights ?? '')
  const [zero, negative] = [0, -1].map((sign) => placesWhere(weights, (weight) => Math.sign(weight) === sign))
  warn('lostToZeroWeight', name, leaveOut('zeroWeight', name, zero))
  if (sampling && 'weights' in sampling) {
    const label = variableLabel(sampling.weights)
    const forNobody = placesWhere(valuesOf(customers, sampling.weights), (weight) => weight === 0)
    warn('lostToZeroWeight', label, leaveOut('zeroWeight', label, forNobody))
  }
  leaveOut('excluded', '', excluded)
  leaveOut('negativeWeight', name, negative)
  return { causes, causeOf, warnings }
}

export const countKept = ({ causes, causeOf }: Causes): number =>
  causes.reduce((kept, { count }) => kept - count, causeOf.length)

export function selectionFrom(found: Causes): Selection {
  const { causeOf } = found
  const rows = sharedArray(Int32Array, countKept(found))
  const indexOf = new Int32Array(causeOf.length).fill(-1)
  for (let row = 0, index = 0; row < causeOf.length; row++) {
    if (causeOf[row] >= 0) continue
    indexOf[row] = index
    rows[index++] = row
  }
  return { ...found, rows, indexOf }
}

/** The rows where each column, named once, has no value. */
function gapsOf(customers: Customers, uses: ColumnUse[]): { name: string; as: ColumnUse['as']; rows: number[] }[] {
  const named = uses.map(({ column, as }) => ({ name: findColumn(customers.table, column).name, as }))
  const converted = uses.filter(({ column, as }) => as === 'number' && !customers.isRepeated?.(column))
  prepareNumbers(converted.map(({ column }) => findColumn(customers.table, column)))
  return [...new Map(named.map((use) => [`${use.as} ${use.name}`, use])).values()].map(({ name, as }) => {
    checkpoint()
    if (as === 'category') return { name, as, rows: placesWhere(customers.categories(name).codes, (code) => code < 0) }
    return { name, as, rows: missingRows(as === 'date' ? customers.days(name) : customers.numbers(name)) }
  })
}

export function placesWhere(values: ArrayLike<number>, holds: (value: number, place: number) => boolean): number[] {
  const places: number[] = []
  for (let place = 0; place < values.length; place++) if (holds(values[place], place)) places.push(place)
  return places
}

/** `placesWhere` without a call for each value, since every column of every model comes through here. */
function missingRows(values: Float64Array): number[] {
  const rows: number[] = []
  for (let row = 0; row < values.length; row++) if (Number.isNaN(values[row])) rows.push(row)
  return rows
}

import { monthlyRegression, type MonthlyRegression, readAt } from '@main/regression/monthly/monthly'
import { sharedArray } from '@main/work/shared-array'
import type { Model } from '@shared/plan/model'
import { sameVariable, variableLabel } from '@shared/plan/variable'
import { refuse } from '@shared/problems'
import type { Customers } from '../sample/customers'
import type { MonthSelection } from '../sample/months/month-selection'
import type { Months } from '../sample/months/months'
import type { Multipliers, Sample } from '../sample/sample'
import { type ModelColumn, type UnreadColumn, unreadColumnsOf } from '../sample/terms'
import { valuesOf } from '../sample/variables'

/** Rows times the columns that are stored, which period effects are not. */
export const monthlyCellLimit = 100_000_000

export interface MonthlyInputs {
  customers: Customers
  months: Months
  sample: Sample
  selection: MonthSelection
  model: Model
}

/** The regression of a monthly study, and its columns, whose values are each customer's means. */
export function monthlyModelOf(
  inputs: MonthlyInputs,
  headlineTerm: number,
  multipliers: Multipliers
): { columns: ModelColumn[]; regression: MonthlyRegression } {
  const { customers, months, sample, selection, model } = inputs
  const { rows, first, cells } = selection
  const { centring } = sample
  const hasIntercept = !cells && (model.intercept ?? true)
  const all = modelColumnsOf(months, sample, model)
  const term = levelTerm(all, model, months.period)
  const stored = all.filter((column) => column.term !== term).length
  if (rows.length * stored > monthlyCellLimit) {
    refuse('monthlyModelTooLarge', { rows: rows.length, columns: stored, limit: monthlyCellLimit })
  }

  const none = new Uint8Array(customers.table.rowCount)
  const columns = all.map(({ name, term, levels }): ModelColumn => ({ name, term, levels, values: none }))
  const headline = all.findIndex(({ term }) => term === headlineTerm)
  const headlineValues = all[headline].read()
  const readColumn = (column: number) => (out: Float64Array) => {
    const values = column === headline ? headlineValues : all[column].read()
    readAt(rows, values)(out)
    columns[column].values = meansOfRuns(out, first, sample)
  }
  const others = all.flatMap((own, column) => (own.term === term ? [] : [{ column, read: readColumn(column) }]))
  const rootWeights = rootWeightsOf(inputs, multipliers)
  const regression = monthlyRegression(
    { first, cells, rootWeights, ...levelsIn(all, term, rows), others, size: all.length, headline, hasIntercept },
    { rows, outcome: valuesOf(months.rows, model.outcome, centring), term: headlineValues, periods: months.periods }
  )
  return { columns, regression }
}

/** By row of the customer table, the mean of each customer's run of values. */
function meansOfRuns(values: Float64Array, first: Int32Array, { rows, indexOf }: Sample): Float64Array {
  const means = new Float64Array(indexOf.length)
  for (let index = 0; index < rows.length; index++) {
    let sum = 0
    for (let row = first[index]; row < first[index + 1]; row++) sum += values[row]
    means[rows[index]] = sum / (first[index + 1] - first[index])
  }
  return means
}

/** The model's columns, by row of the monthly table. */
export function modelColumnsOf({ rows, effects }: Months, sample: Sample, model: Model): UnreadColumn[] {
  const among = { ...sample, rows: sample.months?.rows ?? new Int32Array() }
  // Customer effects take the intercept's place, so a category still leaves out its first level.
  if (effects === 'none') return unreadColumnsOf(rows, among, model)
  return unreadColumnsOf(rows, among, { ...model, intercept: true }).slice(1)
}

/** The term whose levels are held as one number to a row: the period, or else the widest category. */
function levelTerm(columns: UnreadColumn[], { terms }: Model, period: string): number | undefined {
  const widthOf = (term: number): number => columns.filter((column) => column.term === term && column.level).length
  const plain = [...terms.keys()].filter((term) => widthOf(term) > 0)
  return (
    plain.find((term) => sameVariable(terms[term], { category: period })) ??
    plain.sort((a, b) => widthOf(b) - widthOf(a))[0]
  )
}

/** Level 0 is for the rows that none of the term's columns has. */
function levelsIn(
  columns: UnreadColumn[],
  term: number | undefined,
  rows: Int32Array
): { levelColumns: number[]; levelOf: Uint8Array } {
  const own = columns.flatMap(({ term: of, level }, column) => (of === term && level ? [{ ...level, column }] : []))
  const levelOf = sharedArray(Uint8Array, rows.length)
  if (own.length > 0) {
    const { codes } = own[0]
    const levelOfCode = new Uint8Array(Math.max(...own.map(({ code }) => code)) + 1)
    own.forEach(({ code }, place) => (levelOfCode[code] = place + 1))
    for (let row = 0; row < rows.length; row++) levelOf[row] = levelOfCode[codes[rows[row]]]
  }
  return { levelColumns: [-1, ...own.map(({ column }) => column)], levelOf }
}

function rootWeightsOf(
  { months, sample, selection: { rows, first, causes }, model: { weights } }: MonthlyInputs,
  multipliers: Multipliers
): Float64Array | undefined {
  const reweighted = [...multipliers].filter(([row]) => sample.indexOf[row] >= 0)
  if (weights === undefined && reweighted.length === 0 && !sample.sampling) return undefined
  const values = valuesOf(months.rows, weights ?? 1, sample.centring)
  const negative = causes.find(({ kind }) => kind === 'negativeWeight')
  if (negative) {
    const below = [...values.keys()].filter((row) => values[row] < 0)
    const [name, id] = [variableLabel(weights ?? 1), months.rows.ids.idAt(below[0])]
    const customers = new Set(below.map((row) => months.customerOf[row]))
    refuse('negativeWeight', { name, id, value: values[below[0]], rows: customers.size })
  }
  const roots = sharedArray(Float64Array, rows.length)
  for (let row = 0; row < rows.length; row++) roots[row] = Math.sqrt(values[rows[row]])
  const weigh = (multiplier: number, index: number): void => {
    for (let row = first[index]; row < first[index + 1]; row++) roots[row] *= Math.sqrt(multiplier)
  }
  sample.sampling?.weights.forEach(weigh)
  for (const [customer, multiplier] of reweighted) weigh(multiplier, sample.indexOf[customer])
  return roots
}

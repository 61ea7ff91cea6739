import { msPerDay } from '@main/import/values/date-text'
import { checkpoint } from '@main/work/job'
import { oncePer } from '@main/work/once-per'
import { Cache } from '@main/work/cache'
import { sharedArray } from '@main/work/shared-array'
import { columnsOf, hasCentring, isCategory, type Variable } from '@shared/plan/variable'
import { refuse } from '@shared/problems'
import type { Customers } from './customers'
import { meansByCustomer } from './months/means'

/** All that a variable is worked out from. */
type ColumnReader = Pick<Customers, 'numbers' | 'days' | 'months'> & { table: { rowCount: number } }

/** The rows that a mean is taken over, and how many customers each of them stands for. */
export interface Centring {
  rows: Int32Array
  weights?: Float64Array
}

const monthlyMeans = oncePer((_: object) => new Cache<Float64Array>(6))

/**
 * A variable's value for every row of the table; NaN where it is missing or not finite. Never write to it.
 * `centred` takes its mean over `centring`, and without it leaves its variable as it is.
 * In a monthly study it is the customer's mean over their months, or over those in `centring` where they have any.
 */
export function valuesOf(customers: ColumnReader, variable: Variable, centring?: Centring): Float64Array {
  const { months, table } = customers
  if (months && (hasCentring([variable]) || columnsOf(variable).some(months.owns))) {
    return monthlyMeans(centring ?? months).get(variable, () =>
      meansByCustomer(valuesOf(months.rows, variable, centring), months.customerOf, table.rowCount, centring?.rows)
    )
  }
  if (typeof variable === 'string') return customers.numbers(variable)
  checkpoint()
  const out = sharedArray(Float64Array, table.rowCount)
  if (typeof variable === 'number') return out.fill(variable)
  const operand = (inner: Variable): Float64Array => valuesOf(customers, inner, centring)
  const n = out.length
  if ('category' in variable) refuse('categoryAsNumber', { name: variable.category })
  else if ('year' in variable) {
    const days = customers.days(variable.year)
    const date = new Date(0)
    for (let i = 0; i < n; i++) out[i] = (date.setTime(days[i] * msPerDay), date.getUTCFullYear())
  } else if ('log' in variable) {
    const a = operand(variable.log)
    for (let i = 0; i < n; i++) out[i] = Math.log(a[i])
  } else if ('power' in variable) {
    const [a, k] = [operand(variable.power[0]), variable.power[1]]
    for (let i = 0; i < n; i++) out[i] = k === 2 ? a[i] * a[i] : Number.isNaN(a[i]) ? NaN : a[i] ** k
  } else {
    const [a, b] = Object.values(variable)[0].map(operand) as Float64Array[]
    if ('product' in variable) for (let i = 0; i < n; i++) out[i] = a[i] * b[i]
    else if ('difference' in variable) for (let i = 0; i < n; i++) out[i] = a[i] - b[i]
    else if ('ratio' in variable) for (let i = 0; i < n; i++) out[i] = a[i] / b[i]
    else if ('change' in variable) for (let i = 0; i < n; i++) out[i] = b[i] / a[i] - 1
    else for (let i = 0, centre = centring ? centreOf(a, b, centring) : 0; i < n; i++) out[i] = a[i] - centre
  }
  for (let i = 0; i < n; i++) if (!Number.isFinite(out[i])) out[i] = NaN
  return out
}

/** The mean of `values` over the rows where `among` is not zero; 0 if there are none. */
export function centreOf(values: ArrayLike<number>, among: Float64Array, { rows, weights }: Centring): number {
  let [sum, count] = [0, 0]
  for (let i = 0; i < rows.length; i++) {
    if (!among[rows[i]] || Number.isNaN(values[rows[i]])) continue
    const weight = weights ? weights[i] : 1
    sum += weight * values[rows[i]]
    count += weight
  }
  return count > 0 ? sum / count : 0
}

/** The entries of `values` at `rows`, on shared memory: from an array by row to one by index in the sample. */
export function pick(values: ArrayLike<number>, rows: Int32Array): Float64Array {
  const picked = sharedArray(Float64Array, rows.length)
  for (let i = 0; i < rows.length; i++) picked[i] = values[rows[i]]
  return picked
}

/** A column, and what a variable reads it as. */
export interface ColumnUse {
  column: string
  as: 'number' | 'category' | 'date'
}

export function usesOf(variable: Variable): ColumnUse[] {
  if (typeof variable === 'number') return []
  if (typeof variable === 'string') return [{ column: variable, as: 'number' }]
  if ('category' in variable) return [{ column: variable.category, as: 'category' }]
  if ('year' in variable) return [{ column: variable.year, as: 'date' }]
  if ('centred' in variable) return usesOf(variable.centred[0])
  return (Object.values(variable).flat() as Variable[]).flatMap(usesOf)
}

export interface Factors {
  categories: string[]
  /** For each category that is centred, the variable that says over whom. */
  centredAmong: (Variable | undefined)[]
  rest?: Variable
}

/** A term as the product of its categories and of the rest of it. */
export function factorsOf(term: Variable): Factors {
  const [inner, among] = typeof term === 'object' && 'centred' in term ? term.centred : [term]
  if (isCategory(inner)) return { categories: [inner.category], centredAmong: [among] }
  if (typeof term !== 'object' || !('product' in term)) return { categories: [], centredAmong: [], rest: term }
  const [a, b] = term.product.map(factorsOf)
  return {
    categories: [...a.categories, ...b.categories],
    centredAmong: [...a.centredAmong, ...b.centredAmong],
    rest: a.rest === undefined || b.rest === undefined ? (a.rest ?? b.rest) : { product: [a.rest, b.rest] }
  }
}

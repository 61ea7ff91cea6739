import type { ErrorKind } from '@main/stats/errors'
import { drawInto, indicesUpTo, randomOf } from '@main/stats/random'
import { freshBuffers, startingWeighting } from '@main/stats/weighting'
import type { Task } from '@main/work/task'
import { mean, range } from 'd3-array'
import { decompose, type MonthlyDesign, type ReadColumn } from './decompose'
import { Loader } from './machine'
import { type MonthlyRegression, readAt } from './monthly'
import { MonthlyFit } from './monthly-fit'
import { widthOf } from './rows'
import { Solution } from './solution'

/** An event study: the headline's coefficient in each month from the work. The months before should show nothing. */
export interface AroundWork {
  /** `month` is …, −2, −1 before the work and 1, 2, … after it. The first and the last take in any beyond them. */
  months: { month: number; estimate: number; se: number; participants: number }[]
  /** How many customers it was fitted to: all, or as many as there is room for, at random. */
  customers: number
  /** The slope of a line through the months before, in standard errors; NaN where there is none. */
  trend: number
  /** Whether a steady trend could not be told from the period effects, so that the ends of the months before are tied. */
  isTrendHidden: boolean
}

/** It stores a column for each month, so it keeps to this many cells. */
const mostCells = 40_000_000
const mostMonths = 24
/** A month with fewer participants, or a smaller share of the fullest month's, joins its neighbour. */
const thinMonth = { participants: 5, share: 0.1 }

/** For each row, its month from the work, or 0 in the comparison group; and the headline's term as if after the work. */
function timing({ rows: { first }, source }: MonthlyRegression, customers: Int32Array, size: number): Float64Array[] {
  const { rows, term, periods } = source
  const [months, doses] = [new Float64Array(size), new Float64Array(size)]
  let at = 0
  for (const customer of customers) {
    const own = Array.from(rows.subarray(first[customer], first[customer + 1]), (row) => ({
      period: periods.places[periods.codes[row]] ?? NaN,
      value: term[row]
    }))
    const after = own.filter(({ value }) => value !== 0)
    const start = Math.min(...after.map(({ period }) => period))
    const lastBefore = Math.max(...own.map(({ period }) => period).filter((period) => period < start))
    const usual = after.reduce((sum, { value }) => sum + value, 0) / after.length
    for (const { period, value } of own) {
      if (after.length > 0) months[at] = (period < start ? period - lastBefore - 1 : period - start + 1) || 0
      doses[at++] = period < start ? usual || 0 : value
    }
  }
  return [months, doses]
}

/** The rows of some customers, and which of the regression's each is. */
function subset(
  { rows }: MonthlyRegression,
  customers: Int32Array
): Pick<MonthlyDesign, 'first' | 'cells'> & { from: Int32Array } {
  const [first, firstCells, starts, from]: number[][] = [[0], [0], [0], []]
  for (const customer of customers) {
    const shift = from.length - rows.first[customer]
    for (let row = rows.first[customer]; row < rows.first[customer + 1]; row++) from.push(row)
    first.push(from.length)
    if (!rows.cells) continue
    const { first: cellOf, starts: startOf } = rows.cells
    for (let cell = cellOf[customer]; cell < cellOf[customer + 1]; cell++) starts.push(startOf[cell + 1] + shift)
    firstCells.push(starts.length - 1)
  }
  const cells = rows.cells && { first: Int32Array.from(firstCells), starts: Int32Array.from(starts) }
  return { first: Int32Array.from(first), cells, from: Int32Array.from(from) }
}

/** The model's column at a position, less its effects, put together again from the orthonormal ones. */
function rebuilt({ rows, triangle }: MonthlyRegression, position: number, customers: Int32Array): ReadColumn {
  const factors = new Float64Array(widthOf(rows))
  factors.set(triangle[position - rows.levels])
  return (out) => new Loader(rows).combine(customers, factors, out)
}

/** Pulls thin and distant months in to the furthest that stands alone. Returns how many participants each month has. */
function gatherEnds(months: Float64Array): Map<number, number> {
  const counts = new Map<number, number>()
  for (const month of months) if (month !== 0) counts.set(month, (counts.get(month) ?? 0) + 1)
  const least = Math.max(thinMonth.participants, thinMonth.share * Math.max(...counts.values()))
  const [earliest, latest] = [-1, 1].map(
    (side) => side * (range(mostMonths, 1, -1).find((month) => (counts.get(side * month) ?? 0) >= least) ?? 1)
  )
  for (let row = 0; row < months.length; row++) months[row] = Math.min(latest, Math.max(earliest, months[row]))
  return new Map([...counts].filter(([month]) => month >= earliest && month <= latest).sort(([a], [b]) => a - b))
}

/** Whether all have one dose, but for a few who have none, as those with no month after the work do. */
function areAlike(doses: Float64Array): boolean {
  const given = doses.filter((dose) => dose !== 0)
  return given.length > 0.95 * doses.length && given.every((dose) => dose === given[0])
}

function chosenCustomers({ customers, rows }: MonthlyRegression, seed: number): Int32Array {
  const perCustomer = rows.levelOf.length / customers
  const capacity = Math.floor(mostCells / (perCustomer * (Math.min(perCustomer, 2 * mostMonths) + rows.columns.length)))
  const all = indicesUpTo(customers)
  if (capacity >= customers) return all
  const random = randomOf(seed)
  for (let place = 0; place < capacity; place++) drawInto(random, all, place)
  return all.slice(0, capacity).sort()
}

function aroundWork({
  regression,
  errors,
  seed
}: {
  regression: MonthlyRegression
  errors: ErrorKind
  seed: number
}): AroundWork {
  const { rows, columnAt, headline, source, hasIntercept } = regression
  const customers = chosenCustomers(regression, seed)
  const { from, ...grouping } = subset(regression, customers)
  const [monthOf, doses] = timing(regression, customers, from.length)
  const counts = gatherEnds(monthOf)
  const all = [...counts.keys()]
  // With an effect for each of a customer's calendar months, the year before the work is the baseline itself.
  const isSeasonal = rows.cells !== undefined && rows.cells.starts.length > rows.cells.first.length
  const before = all.filter((month) => month < (isSeasonal ? -12 : 0))
  // Where all took part alike, only gaps in the rows tell a steady trend from the period effects, and hardly at all.
  const isTrendHidden = rows.levels > 1 && before.length > 1 && areAlike(doses)
  // Of two columns that say the same the later is dropped, so month −1 is the baseline where one is needed.
  const ordered = [...all.filter((month) => month > 0), ...before.slice(Number(isTrendHidden))]
  const size = regression.redundant.length
  const others = range(rows.levels, columnAt.length)
    .filter((position) => columnAt[position] !== headline)
    .map((position) => ({ column: columnAt[position], read: rebuilt(regression, position, customers) }))
  const ofMonths = ordered.map((month, place) => ({
    column: size + place,
    read: (out: Float64Array) => monthOf.forEach((own, row) => (out[row] = own === month ? doses[row] : 0))
  }))
  const decomposition = decompose({
    ...grouping,
    rootWeights: rows.rootWeights && Float64Array.from(from, (row) => rows.rootWeights?.[row] ?? 1),
    levelOf: Uint8Array.from(from, (row) => rows.levelOf[row]),
    levelColumns: columnAt.slice(0, rows.levels),
    others: [...others, ...ofMonths],
    outcome: readAt(
      from.map((row) => source.rows[row]),
      source.outcome
    ),
    size: size + ordered.length,
    headline: size,
    hasIntercept
  })
  const buffers = freshBuffers(customers.length)
  const fit = new MonthlyFit(decomposition, Solution.under(decomposition), startingWeighting(buffers), buffers)
  const columnOf = new Map(
    ordered.flatMap((month, place) => (decomposition.redundant[size + place] ? [] : [[month, size + place]]))
  )
  const tied = isSeasonal ? [] : before.filter((month) => !columnOf.has(month))
  const shown = all.filter((month) => columnOf.has(month) || tied.includes(month))
  const middle = mean(before) ?? 0
  /** Where the months before are known only against each other, their mean is taken as zero. Their trend comes last. */
  const fromBaseline = (coefficients: Float64Array): Float64Array => {
    const of = (month: number): number => coefficients[columnOf.get(month) ?? -1] ?? 0
    const baseline = tied.length > 0 ? before.reduce((sum, month) => sum + of(month), 0) / before.length : 0
    const slope = before.reduce((sum, month) => sum + (month - middle) * of(month), 0)
    return Float64Array.of(...shown.map((month) => of(month) - baseline), slope)
  }
  const [estimates, se] = [fromBaseline(fit.coefficients), fit.errorsOf(errors, fromBaseline)]
  return {
    months: shown.map((month, k) => ({
      month,
      estimate: estimates[k],
      se: se[k],
      participants: counts.get(month) ?? 0
    })),
    customers: customers.length,
    trend: isTrendHidden ? NaN : estimates[shown.length] / se[shown.length],
    isTrendHidden
  }
}

export const aroundWorkTask: Task<Parameters<typeof aroundWork>[0], AroundWork> = {
  name: 'aroundWork',
  run: aroundWork
}

import { checkpoint } from '@main/work/job'
import { oncePer } from '@main/work/once-per'
import { instantiate } from '@main/work/webassembly'
import bytes from './kernels/index.ts?assemblyscript'
import { type MonthlyRows, widthOf } from './rows'

/** A kernel takes customers' numbers and byte addresses; the files in kernels/ say what each means. */
type KernelName =
  | 'absorbRun'
  | 'addColumns'
  | 'addLevels'
  | 'addMoments'
  | 'addRunProducts'
  | 'addTerm'
  | 'combine'
  | 'largestShare'
  | 'lay'
  | 'pointSums'
  | 'squaresOfRun'
  | 'subtractRun'

const { exports, firstFree, memoryUpTo } = instantiate(bytes)
export const kernels = exports as Record<KernelName, (...parameters: number[]) => number>

/** A model's columns and an event study's months, with room to spare. */
const mostPositions = 384
const vectors = ['factors', 'residualFactors', 'sums', 'term', 'shift'] as const
const sizes = { one: 2, moments: 4, pairs: 2 * mostPositions, product: mostPositions ** 2, inverse: mostPositions ** 2 }
type Area = (typeof vectors)[number] | keyof typeof sizes

/** Rows that take no more numbers than this stay in the kernels' memory from one pass to the next. */
const residentNumbers = 10_000_000
/** Otherwise about this many rows are brought at a time. */
const runRows = 4096
/** A customer this soon after the last run is taken for the next of a pass, and the others are brought alone. */
const nearby = 8

let areasEnd = firstFree
function take(size: number): number {
  const start = areasEnd
  areasEnd += 8 * size
  return start
}

/** The addresses of the fixed areas. The rows come after them. */
export const address = Object.fromEntries(
  [...vectors.map((name) => [name, mostPositions] as const), ...Object.entries(sizes)].map(([name, size]) => [
    name,
    take(size)
  ])
) as Record<Area, number>

let heap = new Float64Array()

/** All this thread's memory as numbers: an address is 8 times a place. Bringing rows may replace it, so do not keep it. */
export const numbers = (): Float64Array => heap

function reserve(end: number): void {
  if (end > heap.byteLength) heap = new Float64Array(memoryUpTo(end))
}
reserve(areasEnd)
heap.fill(1, address.one / 8, address.one / 8 + sizes.one)

export const put = (area: Area, values: ArrayLike<number>): void => heap.set(values, address[area] / 8)
export const clear = (area: Area, length: number): void =>
  void heap.fill(0, address[area] / 8, address[area] / 8 + length)
export const copyFrom = (area: Area, length: number): Float64Array =>
  heap.slice(address[area] / 8, address[area] / 8 + length)

// What is in memory is remembered by number, so that nothing large is kept alive.
let lastNumber = 0
const numberOf = oncePer((_: object) => ++lastNumber)
let user = 0
/** Each array that was copied for the last run, as "its number, where it went, and the part of it". */
let copied: string[] = []

/** Brings a model's customers before the kernels. Any number may be in use in turn. The rows must not change meanwhile. */
export class Loader {
  private readonly number = ++lastNumber
  private readonly customers: number
  private readonly isResident: boolean
  private from = 0
  private to = 0
  private scratch = 0
  private end = 0

  constructor(private readonly rows: MonthlyRows) {
    if (widthOf(rows) > mostPositions) throw new Error('the model is wider than the kernels have room for')
    this.customers = rows.first.length - 1
    this.isResident = rows.levelOf.length * (rows.columns.length + 1) <= residentNumbers
  }

  /** Call it before each kernel that takes this customer. True if another loader has had the memory since. */
  bring(customer: number): boolean {
    const isNew = user !== this.number
    if (!isNew && customer >= this.from && customer < this.to) return false
    const isNext = customer >= this.to && customer < this.to + nearby
    if (this.isResident) this.load(0, this.customers)
    else this.load(customer, isNext ? this.runFrom(customer) : customer + 1)
    return isNew
  }

  /** Writes Z·factors / √w for some customers' rows, one customer's after another's. */
  combine(customers: Iterable<number>, factors: Float64Array, out: Float64Array): Float64Array {
    const { first, rootWeights } = this.rows
    put('factors', factors)
    let at = 0
    for (const customer of customers) {
      this.bring(customer)
      kernels.combine(customer, address.factors)
      for (let row = first[customer], place = this.scratch / 8; row < first[customer + 1]; row++)
        out[at++] = heap[place++] / (rootWeights ? rootWeights[row] : 1)
    }
    return out
  }

  /** A pass over a value for each row, a run of customers at a time. `visit` may change them, at the address it is given. */
  eachRun(values: Float64Array, visit: (from: number, to: number, values: number) => void): void {
    const { first } = this.rows
    for (let from = 0, to: number; from < this.customers; from = to) {
      checkpoint()
      to = this.runFrom(from)
      if (this.isResident) this.bring(from)
      else this.load(from, to)
      const own = values.subarray(first[from], first[to])
      reserve(this.end + own.byteLength)
      heap.set(own, this.end / 8)
      visit(from, to, this.end - 8 * first[from])
      own.set(heap.subarray(this.end / 8, this.end / 8 + own.length))
    }
  }

  private runFrom(from: number): number {
    const { first } = this.rows
    let to = from + 1
    while (to < this.customers && first[to + 1] - first[from] <= runRows) to++
    return to
  }

  private load(from: number, to: number): void {
    const { first, cells, rootWeights, levelOf, levels, columns } = this.rows
    const known = copied
    ;[copied, user] = [[], 0]
    let end = areasEnd
    /** Returns the address that the array's entry 0 would have. */
    const copy = (array: Float64Array | Int32Array | Uint8Array, start: number, stop: number): number => {
      const [at, size] = [end, array.BYTES_PER_ELEMENT]
      end += 8 * Math.ceil((size * (stop - start)) / 8)
      const what = `${numberOf(array)} ${at} ${start} ${stop}`
      if (known[copied.length] !== what) {
        reserve(end)
        const part = new Uint8Array(array.buffer, array.byteOffset + size * start, size * (stop - start))
        new Uint8Array(heap.buffer).set(part, at)
      }
      copied.push(what)
      return at - size * start
    }
    const ofRows = (array: Float64Array | Uint8Array): number => copy(array, first[from], first[to])
    const firsts = copy(first, from, to + 1)
    const firstCells = cells ? copy(cells.first, from, to + 1) : 0
    const starts = cells ? copy(cells.starts, cells.first[from], cells.first[to] + 1) : 0
    const [rowLevels, roots] = [ofRows(levelOf), rootWeights ? ofRows(rootWeights) : address.one]
    const [column = 0] = columns.map(ofRows)
    const step = 8 * (first[to] - first[from])
    const shape = [levels, columns.length, Number(Boolean(cells)), Number(Boolean(rootWeights))]
    kernels.lay(firsts, firstCells, starts, rowLevels, roots, column, step, end, ...shape)
    ;[user, this.from, this.to, this.scratch] = [this.number, from, to, end]
    reserve((this.end = end + 8 * mostRowsOf(first)))
  }
}

const mostRowsOf = oncePer((first: Int32Array): number => {
  let most = 0
  for (let i = 1; i < first.length; i++) most = Math.max(most, first[i] - first[i - 1])
  return most
})

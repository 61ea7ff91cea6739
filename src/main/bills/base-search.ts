import type { Task } from '@main/work/task'
import { instantiate, type KernelModule } from '@main/work/webassembly'
import type { DegreeDayModel } from '@shared/bills'
import { type DegreeDays, lowestBase } from './degree-days'
import bytes from './kernels/index.ts?assemblyscript'
import type { CleanBills } from './series'

/** The lowest and highest base to try, in °F. */
export type BaseRange = readonly [number, number]
export interface Bases {
  heating: BaseRange
  /** Null for gas. */
  cooling: BaseRange | null
}

/** Some years of bills at one station, as plain data. */
export interface PackedYears {
  totals: Float64Array
  bases: Bases
  /** For each bill its days, its usage, and the rows of `totals` at its start and end. */
  bills: Float64Array
  /** How many bills each year has. */
  sizes: number[]
}

export function packedYears(degreeDays: DegreeDays, bases: Bases, clean: CleanBills, years: number[][]): PackedYears {
  const { start, end, usage } = clean
  const sizes = years.map((year) => year.length)
  const bills = new Float64Array(4 * sizes.reduce((sum, size) => sum + size, 0))
  let at = 0
  for (const year of years) {
    for (const bill of year) {
      bills[at++] = end[bill] - start[bill]
      bills[at++] = usage[bill]
      bills[at++] = degreeDays.position(start[bill])
      bills[at++] = degreeDays.position(end[bill])
    }
  }
  return { totals: degreeDays.totals, bases, bills, sizes }
}

interface Kernel {
  bills: WebAssembly.Global
  best: WebAssembly.Global
  search(bills: number, runningTotals: number, ...ranges: number[]): void
}

let started: KernelModule | undefined

/** The kernel's answer for a year takes this many numbers. */
const answerLength = 7

/**
 * The best regression of usage per day on heating and cooling degree days per day, weighted by days (CalTRACK 2.0's
 * model for billing data). With centred columns each candidate is a few sums of products, and none is refitted.
 */
function search({ totals, bases: { heating, cooling }, bills, sizes }: PackedYears): Float64Array {
  const { exports, firstFree, memoryUpTo } = (started ??= instantiate(bytes))
  const kernel = exports as unknown as Kernel
  const heap = new Float64Array(memoryUpTo(firstFree + totals.byteLength))
  heap.set(totals, firstFree / 8)
  const best = heap.subarray(kernel.best.value / 8).subarray(0, answerLength)
  const ranges = [...heating, ...(cooling ?? [1, 0])].map((base) => base - lowestBase)
  const answers = new Float64Array(answerLength * sizes.length)
  let from = 0
  sizes.forEach((size, year) => {
    heap.set(bills.subarray(from, (from += 4 * size)), kernel.bills.value / 8)
    kernel.search(size, firstFree, ...ranges)
    answers.set(best, answerLength * year)
  })
  return answers
}

export const baseSearchTask: Task<PackedYears, Float64Array> = { name: 'baseSearch', run: search }

/** One year's model among the task's answers. */
export function modelAt(answers: Float64Array, year: number): DegreeDayModel {
  const best = answers.subarray(answerLength * year)
  return {
    heatingBase: best[0] < 0 ? null : lowestBase + best[0],
    heatingSlope: best[0] < 0 ? null : best[1],
    coolingBase: best[2] < 0 ? null : lowestBase + best[2],
    coolingSlope: best[2] < 0 ? null : best[3],
    intercept: best[4],
    r2: best[5],
    cvRmse: best[4] > 0 && Number.isFinite(best[6]) ? best[6] : null
  }
}

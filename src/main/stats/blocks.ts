import { inPoolBlocking, runsOf } from '@main/work/pool'
import { isShared } from '@main/work/shared-array'
import type { Task } from '@main/work/task'
import { type Design, widthOf } from './design'
import { chunkRows } from './machine'

/** A pass over fewer cells is too quick to pay for other threads. */
const threadsFromCells = 4e6
const blockCells = 500_000

/**
 * A task's result for each block of a design's rows, on every core. The blocks depend on the design's size alone, so
 * the number of cores changes no digit. `others` are the further long arrays that the parts hold.
 */
export function byBlock<Part, Result>(
  task: Task<Part, Result>,
  design: Design,
  partOf: (from: number, to: number) => Part,
  others: (Float64Array | undefined)[] = []
): Result[] {
  const [{ length }, width] = [design.rows, widthOf(design)]
  if (length * width < threadsFromCells) return [task.run(partOf(0, length))]
  const parts = runsOf(length, chunkRows * Math.ceil(blockCells / (chunkRows * width))).map((run) => partOf(...run))
  const arrays = [design.rows, ...design.columns, design.outcome, design.rootWeights, ...others]
  // Each thread would get a copy of an array that is not on shared memory.
  const small = arrays.some((values) => values && !isShared(values))
  return inPoolBlocking(task, parts, { small })
}

/** The same design over a run of its indices, with no copy made. */
export const designBlock = (design: Design, from: number, to: number): Design => ({
  ...design,
  rows: design.rows.subarray(from, to),
  rootWeights: design.rootWeights?.subarray(from, to)
})

import { inPoolBlocking, runsOf } from '@main/work/pool'
import { sharedArray } from '@main/work/shared-array'
import type { Grid } from '../cells/grid'
import { markRowsTask } from './mark-rows'

const blockRows = 32_768
const threadsFromRows = 400_000

/** Each row's `Mark`, as far as its bytes tell. `position` is that of the header's first name. */
export function rowMarks(grid: Grid, headerRow: number, position: number): Uint8Array {
  const marks = sharedArray(Uint8Array, grid.lastRow + 1)
  const parts = runsOf(marks.length, blockRows).map(([from, to]) => ({ grid, headerRow, position, from, to, marks }))
  inPoolBlocking(markRowsTask, parts, { small: grid.lastRow < threadsFromRows })
  return marks
}

import type { Task } from '@main/work/task'
import { cellAt, extentOf, type Grid, spanOf } from '../cells/grid'
import { mayNameStatistic, nextWord } from './statistic-words'

/** A doubtful row may repeat the header or name a statistic. */
export const Mark = { plain: 0, empty: 1, doubtful: 2 } as const

interface Rows {
  grid: Grid
  headerRow: number
  /** The header's first name; −1 without a header. */
  position: number
  from: number
  to: number
  /** By row, on shared memory. */
  marks: Uint8Array
}

/** In lower case, if it is a letter. */
const lastByte = (grid: Grid, row: number, position: number): number =>
  grid.text[spanOf(grid, cellAt(grid, row, position)).end - 1] | 32

/** Every row of a file comes here, so no string is made. */
function markRows({ grid, headerRow, position, from, to, marks }: Rows): void {
  const { text, cellStarts, rowStarts } = grid
  const view = new DataView(text.buffer, text.byteOffset, cellStarts[rowStarts[to]])
  const headerByte = lastByte(grid, headerRow, position)
  let word = -1
  for (let row = from; row < to; row++) {
    const end = rowStarts[row + 1]
    let isDoubtful = position >= 0 && lastByte(grid, row, position) === headerByte
    for (let cell = rowStarts[row]; cell < end && word < cellStarts[end] && !isDoubtful; cell++) {
      if (word >= cellStarts[cell + 1]) continue
      isDoubtful = mayNameStatistic(text, cellStarts[cell], cellStarts[cell + 1] - 1)
      word = nextWord(view, cellStarts[cell + 1])
    }
    marks[row] = extentOf(grid, row) === 0 ? Mark.empty : isDoubtful ? Mark.doubtful : Mark.plain
  }
}

export const markRowsTask: Task<Rows, void> = { name: 'markRows', run: markRows }

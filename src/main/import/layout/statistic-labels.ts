import { checkpoint } from '@main/work/job'
import { cellAt, cellText, type Grid } from '../cells/grid'
import { Mark } from './mark-rows'
import { mayNameStatistic, type Statistic, wordsFor } from './statistic-words'

/** A cell that names a statistic, as "Total East" does, and so does "Total Wine Store". */
export interface Label {
  /** Its row's place among the rows searched. */
  index: number
  position: number
  statistic: Statistic
  /** The other words, in lower case. */
  rest: string
}

const patterns = Object.entries(wordsFor).map(
  ([statistic, words]) =>
    [statistic as Statistic, new RegExp(`(?<!\\p{L})(${words.replaceAll(' ', '[ .]+')})(?!\\p{L})`, 'iu')] as const
)

/** Visits the cells that may name a statistic. */
function eachLikelyCell(
  { text, cellStarts, rowStarts }: Grid,
  rows: Int32Array,
  marks: Uint8Array,
  visit: (index: number, position: number) => void
): void {
  for (let index = 0; index < rows.length; index++) {
    if ((index & 0xffff) === 0) checkpoint()
    if (marks[rows[index]] !== Mark.doubtful) continue
    const first = rowStarts[rows[index]]
    for (let cell = first; cell < rowStarts[rows[index] + 1]; cell++)
      if (mayNameStatistic(text, cellStarts[cell], cellStarts[cell + 1] - 1)) visit(index, cell - first)
  }
}

function readLabel(text: string): Pick<Label, 'statistic' | 'rest'> | undefined {
  const [statistic, pattern] = patterns.find(([, pattern]) => pattern.test(text)) ?? []
  if (!statistic || !pattern) return undefined
  const rest = text.replace(pattern, '').toLowerCase()
  return { statistic, rest: rest.replace(/^[\s\p{P}]*((for|of) )?|[\s\p{P}]+$/gu, '') }
}

/** The cells that name a statistic, gathered by column and wording. */
export function statisticLabels(grid: Grid, rows: Int32Array, marks: Uint8Array): Label[][] {
  const byWording = new Map<string, Label[]>()
  eachLikelyCell(grid, rows, marks, (index, position) => {
    const label = readLabel(cellText(grid, cellAt(grid, rows[index], position)))
    if (!label) return
    const wording = `${position} ${label.statistic} ${label.rest.replace(/\d+/g, '')}`
    if (!byWording.has(wording)) byWording.set(wording, [])
    byWording.get(wording)?.push({ ...label, index, position })
  })
  return [...byWording.values()]
}

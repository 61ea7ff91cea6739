import { checkpoint } from '@main/work/job'
import type { Source } from '@shared/plan/source'
import { matchKey } from '@shared/plan/variable'
import { range } from 'd3-array'
import type { Grid } from '../cells/grid'
import { Amounts, lazily, type Tallies } from './amounts'
import { lineAt } from './lines'
import { type Label, statisticLabels } from './statistic-labels'
import { Tally } from './tally'

/** A wording that comes this often is tried on its first rows alone: it may be an ordinary value, as a grade of "Average" is. */
const trialRows = 10
/** How many runs of rows may be added up for one label, and for all of them together. */
const mostRuns = { each: 200, all: 200_000 }
/** Totals by a column's values stand within this many rows of either end. */
const endRows = 100

/** `fits` is where the numbers agree, but are so common in their columns that a customer's could. */
type Verdict = 'holds' | 'fits' | 'fails'

/** Judges whether a labelled row holds its statistic of some rows. */
function judgeOf(amounts: Amounts, label: Label): (tallies: Tallies) => Verdict {
  const figures = amounts.figuresOf(label)
  const { statistic, rest } = label
  // A total may stand beside a rate or a count. But one home's figures can tie with an extreme, so those must all agree.
  const mayMiss = statistic === 'sum' ? figures.length / 2 : rest === '' ? (figures.length - 1) / 2 : 0
  return (tallies) => {
    let [telling, agreeing, missing] = [0, 0, 0]
    for (const { position, value, isCommon } of figures) {
      const tally = tallies(position)
      if (tally.has(statistic, value)) {
        agreeing++
        if (!isCommon && tally.count > 1 && !tally.isAlways(value)) telling++
      } else if (!tally.isAlways(value) && !tally.has('count', value) && ++missing > mayMiss) return 'fails'
    }
    if (telling > 0 && agreeing >= missing) return 'holds'
    return agreeing > 0 && missing === 0 ? 'fits' : 'fails'
  }
}

/** The labels, in order, that hold a statistic of the rows next to them or of all the first `length` rows. */
function confirmed(amounts: Amounts, labels: Label[], length: number): Set<Label> {
  const indices = [...new Set(labels.map(({ index }) => index))]
  const placeOf = new Map(indices.map((index, place) => [index, place]))
  const runBefore = lazily((place) => amounts.talliesOf((indices[place - 1] ?? -1) + 1, indices[place] ?? length))
  const reach = Math.max(2, Math.min(mostRuns.each, mostRuns.all / labels.length))
  const found = new Set<Label>()
  const summaries = new Set<number>()
  const unlabelled = amounts.talliesOf(0, length, (index) => !placeOf.has(index))

  /** Other labelled rows may be customers or summaries, so both are tried. */
  function* scopesOf(label: Label): Generator<[Tallies, isLikely: boolean]> {
    const place = placeOf.get(label.index) as number
    for (const step of [-1, 1])
      for (const withLabelled of [false, true]) {
        // The scope grows by a run of rows at a time, and a column's tally catches up only when it is asked for.
        const parts: Tallies[] = []
        const running = lazily(() => ({ tally: new Tally(), merged: 0 }))
        const tallies: Tallies = (position) => {
          const state = running(position)
          while (state.merged < parts.length) state.tally.merge(parts[state.merged++](position))
          return state.tally
        }
        for (let at = place; at in indices && Math.abs(at - place) < reach; at += step) {
          const index = indices[at]
          if (withLabelled && at !== place && !summaries.has(index)) parts.push(amounts.talliesOf(index, index + 1))
          parts.push(runBefore(step < 0 ? at : at + 1))
          yield [tallies, at === place]
        }
      }
    yield [unlabelled, true]
    if (Math.min(label.index, length - label.index) > endRows) return
    for (const group of namedGroups(amounts, label, length, placeOf)) yield [group, true]
  }

  const fitting: Label[] = []
  // Summaries that stand above their rows are told from customers only once the next one down is known.
  for (const label of [...labels, ...labels.toReversed()]) {
    if (found.has(label)) continue
    checkpoint()
    const judge = judgeOf(amounts, label)
    for (const [tallies, isLikely] of scopesOf(label)) {
      const verdict = judge(tallies)
      if (verdict === 'fits' && isLikely) fitting.push(label)
      if (verdict !== 'holds') continue
      found.add(label)
      summaries.add(label.index)
      break
    }
  }
  // A row that merely fits is a summary if others of its kind are, or if the bare word opens the row.
  const kindOf = ({ position, statistic }: Label): string => `${position} ${statistic}`
  const kinds = new Set([...found].map(kindOf))
  const leads = ({ index, position }: Label): boolean => range(position).every((at) => amounts.textAt(index, at) === '')
  for (const label of fitting) if (kinds.has(kindOf(label)) || (label.rest === '' && leads(label))) found.add(label)
  // In a block of statistics, a row that is called just "Median" needs no proof.
  for (const label of [...labels, ...labels.toReversed()]) {
    const isInBlock = summaries.has(label.index - 1) || summaries.has(label.index + 1)
    if (found.has(label) || (isInBlock && label.rest === '' && leads(label))) {
      found.add(label)
      summaries.add(label.index)
    }
  }
  return found
}

/** The rows that share a value with the label or its row, as those of region East do with "Total East". */
function* namedGroups(
  amounts: Amounts,
  label: Label,
  length: number,
  labelled: Map<number, unknown>
): Generator<Tallies> {
  const { texts } = lineAt(amounts.grid, amounts.rows[label.index])
  for (let position = 0; position < amounts.width; position++) {
    const isOwnWord = position !== label.position && label.rest === ''
    const name = isOwnWord ? matchKey(texts[position] ?? '') : label.rest
    if (!/\p{L}/u.test(name) || !amounts.sampledTexts(position).has(name)) continue
    const isInGroup = (index: number): boolean =>
      !labelled.has(index) && matchKey(amounts.textAt(index, position)) === name
    yield amounts.talliesOf(0, length, isInGroup)
  }
}

/** The rows that are labelled as a statistic of other rows, and hold it. */
export function summaryRows(grid: Grid, rows: Int32Array, marks: Uint8Array, width: number, source: Source): number[] {
  const wordings = statisticLabels(grid, rows, marks)
  if (wordings.length === 0) return []
  const amounts = new Amounts(grid, rows, width, source)
  const inOrder = (labels: Label[]): Label[] => labels.sort((a, b) => a.index - b.index)
  const frequent = wordings.filter((labels) => labels.length >= trialRows)
  const ordinary = new Set(
    frequent.filter((labels) => {
      const length = labels[trialRows - 1].index + 1
      const early = frequent.flatMap((others) => others.slice(0, trialRows).filter(({ index }) => index < length))
      const found = confirmed(amounts, inOrder(early), length)
      return 2 * labels.slice(0, trialRows).filter((label) => found.has(label)).length < trialRows
    })
  )
  const labels = inOrder(wordings.filter((labels) => !ordinary.has(labels)).flat())
  return [...confirmed(amounts, labels, rows.length)].map(({ index }) => rows[index])
}

// The bias with and without matching, as the table of docs/comparison-group.md.
import { sourceFile } from '@main/import/source-file'
import { placeboOf } from '@main/study/comparison-group/placebo'
import { studyOf } from '@main/study/study'
import { placeboVerdict } from '@shared/comparison-group/placebo-words'
import { count, fixed } from '@shared/format'
import type { PlaceboOutcome } from '@shared/queries/comparison-group'
import { deviation, mean } from 'd3-array'
import { randomOf } from '../../random.mts'
import { type Selection, selfSelectedPlan, selfSelectedProgram, trueRate } from '../self-selected.mts'
import { covers, markdownTable, shareOf } from '../tables.mts'

const programs = 100
const sizes = { participants: 200, pool: 2000, spread: 6, monthsBefore: 27 }
const worlds: Record<string, Selection> = {
  'Like the pool': {},
  Larger: { size: 0.2 },
  'Larger, with more heating': { size: 0.2, heating: 0.2 },
  'Joined after a costly year': { spike: 0.05 },
  'Already using less each year': { size: 0.2, heating: 0.2, drift: 0.02 }
}
const methods = { 'Whole pool': undefined, '1 match': {}, '3 matches': { neighbours: 3 } }

function linesFor(world: string, seed: number, runs: number): string[][] {
  const random = randomOf(seed)
  const outcomes: PlaceboOutcome[][] = Object.keys(methods).map(() => [])
  for (let run = 0; run < runs; run++) {
    const { tracking, bills } = selfSelectedProgram({ ...sizes, selection: worlds[world] }, random)
    const files = [
      sourceFile('data', 'homes.csv', Buffer.from(tracking)),
      sourceFile('bills', 'bills.csv', Buffer.from(bills))
    ]
    Object.values(methods).forEach((match, k) =>
      outcomes[k].push(placeboOf(studyOf({ files, plan: selfSelectedPlan(match) })))
    )
  }
  return Object.keys(methods).map((method, k) => {
    const estimates = outcomes[k].map(({ real }) => real.estimate)
    return [
      k === 0 ? world : '',
      method,
      fixed((mean(estimates) ?? NaN) - trueRate, 3),
      fixed(deviation(estimates), 3),
      shareOf(outcomes[k].map(({ real }) => covers(real, trueRate))),
      fixed(
        mean(outcomes[k], ({ headline }) => headline?.estimate),
        3
      ),
      shareOf(outcomes[k].map((outcome) => placeboVerdict(outcome) === 'fails'))
    ]
  })
}

export default async function* matching(times: number): AsyncGenerator<string> {
  const runs = Math.max(2, Math.round(programs * times))
  yield markdownTable(
    `Matching: ${count(runs)} programs of ${sizes.participants} participants in a pool of ${count(sizes.pool)}, with a true rate of ${trueRate}`,
    ['Participants', 'Comparison group', 'Bias', 'Spread', '90% interval covers', 'Mean placebo', 'Placebo fails'],
    Object.keys(worlds).flatMap((world, seed) => linesFor(world, seed + 1, runs))
  )
}

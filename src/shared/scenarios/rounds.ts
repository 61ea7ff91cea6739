import { counted, figure } from '../format'
import type { PassResult } from '../result'
import type { ComparisonRow } from '../compare/rows'

type Peeled = Pick<ComparisonRow, 'scenario' | 'passes'>

export const repeats = ({ scenario }: Pick<Peeled, 'scenario'>): boolean =>
  scenario.steps?.some(({ passes = 1 }) => passes > 1) ?? false

/** The last round of a repeated step that was still finding customers when it stopped. None if every one settled. */
export const unsettledRound = ({ scenario, passes }: Peeled): PassResult | undefined =>
  passes.findLast(
    ({ step, flagged }, place) =>
      flagged > 0 && passes[place + 1]?.step !== step && (scenario.steps?.[step].passes ?? 1) > 1
  )

/** Whether repeated rounds of screening settle, and how far the headline travels on the way. */
export function onionWords(row: Peeled): string {
  const { passes } = row
  const estimates = passes.flatMap(({ estimate }) => estimate ?? [])
  const last = passes.at(-1)
  if (!last) return 'No round could be run.'
  if (last.estimate === null) return `It does not settle: after round ${passes.length}, what is left cannot be fitted.`
  if (passes.every(({ flagged }) => flagged === 0)) return 'It settles at once: the first round flags nobody.'
  const [lowest, highest] = [Math.min(...estimates), Math.max(...estimates)].map(figure)
  const travel = lowest === highest ? '' : ` From round to round the answer runs between ${lowest} and ${highest}.`
  const unsettled = unsettledRound(row)
  const left = counted(last.n, 'customer')
  return unsettled
    ? `It does not settle: round ${passes.indexOf(unsettled) + 1} still flags ${counted(unsettled.flagged, 'customer')}, and ${left} are left.${travel}`
    : `It settles: round ${passes.length} flags nobody, which leaves ${left} and an answer of ${figure(last.estimate)}.${travel}`
}

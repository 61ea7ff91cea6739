import { count, counted, decimalsFor, fixed, listed, percent, quoted } from '../format'
import { confidenceLabel, headlineMeaning } from '../headline'
import type { Plan } from '../plan/plan'
import type { Condition } from '../plan/rehearsal'
import type { HighSavers } from '../queries/compare'
import type { Rehearsal, RehearsedRow } from '../queries/rehearsal'
import { typed } from '../scenarios/words'
import { type Judged, markedAbove, type Verdict } from './verdict'

const usualNames: Record<number, string> = { 0: 'alike', 0.5: 'somewhat uneven', 1: 'very uneven' }

/** What savings are under a condition: "very uneven". */
export const conditionWords = ({ unevenness, bySize }: Condition): string =>
  bySize ? 'falling with size' : (usualNames[unevenness] ?? `uneven by ${percent(unevenness, 0)}`)

export const conditionName = (condition: Condition): string => `Savings ${conditionWords(condition)}`

export const rowName = ({ kind, name }: RehearsedRow): string => (kind === 'savedModel' ? `Saved model: ${name}` : name)

/** A bias, spread or miss, to the decimals of the planted answer. */
export const missText = ({ rate }: Rehearsal, value: number | undefined): string =>
  fixed(value, decimalsFor(0.9 * Math.abs(rate) || 0.1))

export function recommendationWords(rehearsal: Rehearsal, { best, recommended, full }: Verdict): string {
  const miss = ({ worst }: Judged): string => missText(rehearsal, worst.miss)
  const { name, kind } = recommended.row
  const who = { fullSample: 'The full sample', scenario: quoted(name), savedModel: `The saved model ${quoted(name)}` }[
    kind
  ]
  const worst = `it misses the planted ${typed(rehearsal.rate)} by ${miss(recommended)} at worst, where savings are ${conditionWords(rehearsal.conditions[recommended.worstAt])}`
  const against = recommended === full ? '' : `, against ${miss(full)} for the full sample`
  const reason =
    recommended === best
      ? 'and nothing else does better'
      : `and it is the simplest of those that the runs cannot tell from the best, ${quoted(best.row.name)} (${miss(best)})`
  return `${who} is the safest here: ${worst}${against}, ${reason}.`
}

export function markedWords({ marked }: Verdict): string | undefined {
  if (marked.length === 0) return undefined
  const names = listed(
    marked.map(({ row }) => quoted(row.name)),
    4
  )
  return `${names} can miss by over ${markedAbove} times as much as the full sample.`
}

export function rowNote(row: RehearsedRow, verdict: Verdict | undefined): string {
  if (row === verdict?.recommended.row) return 'Recommended'
  if (verdict?.marked.some((marked) => marked.row === row)) return 'Misses by much more than the full sample'
  return row.problem ?? (row.failed > 0 ? `${counted(row.failed, 'run')} could not be fitted` : '')
}

/** Where the rehearsal's noise came from, and what it cannot show. */
export function assumptionWords({ isBlind, noiseCustomers, comparisonCustomers }: Rehearsal): string {
  if (isBlind) {
    return `It is blind: the baseline and the noise come from the ${count(noiseCustomers)} in the comparison group, and no participant’s usage after is read. It takes the claims as given and assumes that participants would have behaved like the comparison group, so it cannot show selection bias.`
  }
  const lack =
    comparisonCustomers === 0 ? 'no comparison group' : `only ${count(comparisonCustomers)} in the comparison group`
  return `With ${lack}, it is not blind: the baseline and the noise come from the model fitted to all ${counted(noiseCustomers, 'customer')}. It assumes that this model is right and that all it misses is noise, though some of that is real differences in savings. It takes the claims as given.`
}

/** The relative precision to expect of a row, from its least spread to its most. */
export function precisionWords(plan: Plan, { rate, criticalValue }: Rehearsal, row: RehearsedRow): string {
  const spreads = row.accuracy.map(({ spread }) => criticalValue * spread)
  const show = (margin: number): string =>
    `±${rate === 0 ? typed(Number(margin.toPrecision(2))) : percent(margin / Math.abs(rate), 1)}`
  const range = [...new Set([Math.min(...spreads), Math.max(...spreads)].map(show))].join(' to ')
  const answer = headlineMeaning(plan).isRealizationRate ? 'rate' : 'answer'
  return `If the true ${answer} is ${typed(rate)}, expect a precision of ${range} at ${confidenceLabel(plan)} confidence from ${quoted(row.name)}, according to how uneven savings are.`
}

export const highSaverWords = ({ participants, comparison }: HighSavers): string =>
  `It removes ${percent(participants)} of participants as high savers, and ${percent(comparison)} of the comparison group.`

export const removesSavingsWords = (savers: HighSavers): string =>
  `${highSaverWords(savers)} So it is removing savings, not only noise.`

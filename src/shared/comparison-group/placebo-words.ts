import { count, counted, decimalsFor, fixed, percent } from '../format'
import type { PlaceboOutcome } from '../queries/comparison-group'

export const placeboMethod = ({ days }: Pick<PlaceboOutcome, 'days'>): string =>
  `The placebo repeats the study with every date of work moved back by ${count(days)} days, and with none of the participants’ bills from after their real work. A sound method finds no savings there.`

export const shortBillsSentence = (monthsMissing: number): string =>
  `The bills do not reach back far enough for a placebo: the typical participant lacks ${counted(monthsMissing, 'month')} at the start.`

/** `unsure`: the interval holds zero, but also a bias of over a quarter of the real answer. */
export type PlaceboVerdict = 'passes' | 'unsure' | 'fails' | 'none'

export function placeboVerdict({ headline, real }: PlaceboOutcome): PlaceboVerdict {
  if (!headline) return 'none'
  if (headline.lower > 0 || headline.upper < 0) return 'fails'
  return Math.max(-headline.lower, headline.upper) > Math.abs(real.estimate) / 4 ? 'unsure' : 'passes'
}

export function placeboSentence(outcome: PlaceboOutcome): string {
  const { headline, real, problem, monthsMissing, participants, realParticipants } = outcome
  if (!headline) return problem ?? ''
  const shown = (value: number): string => fixed(value, decimalsFor(real.estimate))
  const found = `Where there was nothing to find, the study finds ${shown(headline.estimate)}`
  const share = headline.estimate / real.estimate
  const verdict = {
    passes: `${found}, which cannot be told from zero. That supports the real answer of ${shown(real.estimate)}.`,
    unsure: `${found}, which cannot be told from zero. But its interval is too wide to rule out a bias that would matter.`,
    fails: `${found}, which is more than chance would explain. That is ${percent(Math.abs(share), 0)} of the real answer of ${shown(real.estimate)}, which may be off by as much, in either direction.`,
    none: ''
  }[placeboVerdict(outcome)]
  if (monthsMissing === 0) return verdict
  return `${verdict} It rests on ${count(participants)} of the ${counted(realParticipants, 'participant')}: the typical one lacks ${counted(monthsMissing, 'month')} of early bills.`
}

import { count, counted, figure, fixed, listed, percent } from '../format'
import { matchDefaults, type MatchPlan } from '../plan/match'
import type { Balance, BalanceLine, MatchingSummary } from '../queries/comparison-group'

/** The usual bound on a standardized difference that is too small to matter. */
export const negligibleDifference = 0.1

export const isLarge = ({ difference }: BalanceLine): boolean =>
  difference === null || Math.abs(difference) > negligibleDifference

/** `chance`: some differences are large, but groups this small would often show them. */
export type Likeness = 'alike' | 'chance' | 'unlike'

export function likenessOf({ lines }: Balance): Likeness {
  const large = lines.filter(isLarge)
  return large.length === 0 ? 'alike' : large.some(({ isReal }) => isReal) ? 'unlike' : 'chance'
}

export const lineLabel = ({ name, level }: BalanceLine): string => (level === undefined ? name : `${name}: ${level}`)
export const lineFigure = ({ level }: BalanceLine, value: number): string =>
  level === undefined ? figure(value) : percent(value, 0)
export const differenceText = (line: BalanceLine | undefined): string =>
  line?.difference === null ? 'total' : fixed(line?.difference, 2)

/** What participants do differently. It names columns, and never a level. */
function contrastsOf(lines: BalanceLine[]): string {
  const [usage, climate] = ['usage', 'climate'].map((kind) => lines.find((line) => line.kind === kind))
  const others = lines
    .filter(({ kind }) => kind === 'term' || (kind === 'station' && !climate))
    .map(({ kind, name }) => (kind === 'station' ? 'weather station' : name))
  const gap = usage && usage.comparison > 0 ? usage.participants / usage.comparison - 1 : undefined
  const more = usage && usage.participants > usage.comparison ? 'more' : 'less'
  return listed([
    ...(usage ? [`used ${gap === undefined ? '' : `${percent(Math.abs(gap), 0)} `}${more} before the work`] : []),
    ...(climate ? [`live where it is ${climate.participants > climate.comparison ? 'colder' : 'milder'}`] : []),
    ...(others.length > 0 ? [`differ in ${listed([...new Set(others)], 4)}`] : [])
  ])
}

export function balanceSentence(balance: Balance): string {
  const large = balance.lines.filter(isLarge)
  if (balance.lines.length === 0) return 'The study has nothing from before the work to compare the two groups on.'
  return {
    alike: `Participants and the comparison group are alike: no standardized difference is over ${negligibleDifference}.`,
    chance: `The groups are as alike as chance would make groups of this size, although participants ${contrastsOf(large)}.`,
    unlike: `The groups are not alike: participants ${contrastsOf(large.filter(({ isReal }) => isReal))}.`
  }[likenessOf(balance)]
}

export function matchingSentence(summary: MatchingSummary, { within = [] }: MatchPlan, hasBills: boolean): string {
  const { matched, chosen, candidates, neighbours, medianDistance } = summary
  const nearest = neighbours === 1 ? 'their nearest neighbour' : `their ${count(neighbours)} nearest neighbours`
  const same = within.length > 0 ? `, with the same ${listed(within)}` : ''
  const typical =
    medianDistance === null
      ? ''
      : ` The typical nearest match differs by ${medianDistance < 0.001 ? 'under 0.1%' : percent(medianDistance)}.`
  return (
    `${counted(matched, 'participant')} ${matched === 1 ? 'was' : 'were'} matched to ${nearest} in ` +
    `${hasBills ? 'monthly ' : ''}usage before${same}: ${count(chosen)} from a pool of ${count(candidates)}.${typical}`
  )
}

/** A sentence for each kind of participant whom matching served badly. */
export function doubtSentences(summary: MatchingSummary, plan: MatchPlan): Partial<Record<Doubt, string>> {
  const { poorAbove = matchDefaults.poorAbove, leaveOutPoor, leaveOutUnmatched } = plan
  const have = (amount: number): string => `${counted(amount, 'participant')} ${amount === 1 ? 'has' : 'have'}`
  const fate = (isLeftOut?: boolean): string => (isLeftOut ? 'They are set aside.' : 'They stay in the study.')
  const sentences: Record<Doubt, string> = {
    poor: `${have(summary.poor)} a poor match, over ${percent(poorAbove, 0)} from their own usage. ${fate(leaveOutPoor)}`,
    unmatched: `${have(summary.unmatched)} no match. ${fate(leaveOutUnmatched)}`,
    short: `${have(summary.short)} fewer than ${count(summary.neighbours)} matches, as the pool ran out.`,
    notSeeking: `${have(summary.notSeeking)} too few whole months of bills to seek a match. ${fate(false)}`
  }
  return Object.fromEntries(Object.entries(sentences).filter(([doubt]) => summary[doubt as Doubt] > 0))
}
type Doubt = 'poor' | 'unmatched' | 'short' | 'notSeeking'

export const laterSentence = (from: string): string =>
  `The comparison group is drawn from those who took part from ${from} on, with only their bills from before their own work. Their claims count as 0.`

import { count, counted, decimalsFor, fixed, listed, percent } from '../format'
import { confidenceLabel, confidenceOf, headlineMeaning, relativePrecision, withUnit } from '../headline'
import type { DesignKind } from '../plan/choices'
import type { Plan } from '../plan/plan'
import type { CrossCheck, ProgramResults } from '../queries/program'
import type { Figure, MeasureResult, MeasureResults, ProgramFigures } from './figures'

export type FigureKey = 'rate' | 'total' | 'perParticipant' | 'share'

export const figureLabels: Record<FigureKey, string> = {
  total: 'Evaluated savings',
  rate: 'Realization rate',
  perParticipant: 'Savings per participant',
  share: 'Share of usage saved'
}

/** An amount of energy: whole where it is large. `size` sets the decimals of several that stand together. */
export const amountText = (value: number | null, size = value): string =>
  fixed(value, Math.max(0, decimalsFor(size ?? 0) - 1))

export const inUnit = (text: string, { unit }: Pick<Plan, 'unit'>): string => (unit ? `${text} ${unit}` : text)

function valueText(key: FigureKey, value: number | null, size: number): string {
  return key === 'rate' ? fixed(value, 3) : key === 'share' ? percent(value) : amountText(value, size)
}

export const estimateText = (key: FigureKey, figure: Figure | null): string =>
  figure ? valueText(key, figure.estimate, figure.estimate) : '–'

/** "0.693 to 0.820", or nothing where there is no interval. */
export const intervalText = (key: FigureKey, figure: Figure | null): string =>
  figure && figure.lower !== null
    ? [figure.lower, figure.upper].map((end) => valueText(key, end, figure.estimate)).join(' to ')
    : ''

export const isEnergy = (key: FigureKey): boolean => key === 'total' || key === 'perParticipant'

export const figureLabel = (key: FigureKey, plan: Plan): string =>
  isEnergy(key) ? withUnit(figureLabels[key], plan) : figureLabels[key]

/** The figures that a program has, in the order that they are shown. */
export const figureKeysOf = (figures: ProgramFigures): FigureKey[] =>
  (Object.keys(figureLabels) as FigureKey[]).filter((key) => figures[key])

const targetPrecision = 0.1

/** Evaluators' usual target, "90/10": an interval that reaches at most 10% either side. */
export function precisionOf(
  plan: Plan,
  { total, rate }: ProgramFigures
): { name: string; precision: number; isMet: boolean } | undefined {
  const figure = total ?? rate
  const precision = figure && relativePrecision(figure)
  if (precision === null) return undefined
  const name = `${Number((100 * confidenceOf(plan)).toFixed(4))}/${100 * targetPrecision}`
  return { name, precision, isMet: precision <= targetPrecision }
}

/** What was saved, in a sentence or two. */
export function resultsWords(plan: Plan, { figures }: ProgramResults): string[] {
  const { participants, claimed, total, rate } = figures
  if (!total) return []
  const interval = intervalText('total', total)
  const saved = `${inUnit(estimateText('total', total), plan)}${figures.openYears !== undefined ? ' in the months studied' : plan.unit ? ' a year' : ''}${interval && ` (${confidenceLabel(plan)} interval: ${interval})`}`
  const ofClaim =
    rate && claimed !== null ? `, or ${percent(rate.estimate)} of the ${inUnit(amountText(claimed), plan)} claimed` : ''
  const precision = precisionOf(plan, figures)
  return [
    `${counted(Math.round(participants), 'participant')} saved ${saved}${ofClaim}.`,
    ...(precision
      ? [
          `The precision is ±${percent(precision.precision)}, which ${precision.isMet ? 'meets' : 'does not meet'} ${precision.name}.`
        ]
      : [])
  ]
}

/** Whom the figures rest on, and what they cannot separate. */
export function basisWords(plan: Plan, { basis, figures, comparison, ineligible, tracked }: ProgramResults): string[] {
  const { analysed, participants } = figures
  const carried = basis === 'perParticipant' ? 'savings per participant are' : 'rate is'
  const against = comparison > 0 ? `, against a comparison group of ${count(comparison)}` : ''
  const hasRest = Math.round(participants) > analysed
  const leftOut = `the ${counted(Math.round(ineligible.participants), 'participant')} whom the eligibility rules leave out`
  return [
    `${counted(analysed, 'participant was', 'participants were')} analysed${against}${hasRest ? `, and their ${carried} applied to all ${count(participants)}` : ''}.`,
    ...(figures.openYears === undefined
      ? []
      : [
          `Savings per participant are for a full year. The total counts each account only while it was open in the months studied: ${count(365 * figures.openYears)} days in all.`
        ]),
    ...(plan.startDate !== undefined && !plan.panel
      ? [
          'The total counts every participant for a full year, those who moved out too. A design by months counts each account only while it was open.'
        ]
      : []),
    ...(basis !== 'perParticipant' &&
    plan.program?.claimedTotal !== undefined &&
    plan.program.participants === undefined
      ? [
          `The claimed total was typed, but savings per participant still divide by the data’s ${count(tracked.participants)}.`
        ]
      : []),
    ...(plan.sampling && figures.claimed !== null && plan.program?.claimedTotal === undefined
      ? [
          'Unless the data lists every site, the claimed total is itself estimated from the sample, and the intervals do not allow for that.'
        ]
      : []),
    ...(ineligible.participants > 0
      ? [`The total ${plan.program?.eligibleOnly ? 'does not cover' : 'covers'} ${leftOut}.`]
      : []),
    ...(basis === 'ratioOfSums'
      ? [
          'The rate is the ratio of sums, and not the model’s slope, which without a comparison group does not scale to a total.'
        ]
      : []),
    ...(comparison === 0 &&
    (basis === 'ratioOfSums' || headlineMeaning(plan).kind === 'ratioOfSums') &&
    isFromUsage(plan)
      ? ['With no comparison group in the fit, the savings include whatever else changed these customers’ usage.']
      : [])
  ]
}

/** Savings that were verified on site, in a column of their own, carry no trend in usage. */
const isFromUsage = ({ ratio, model }: Plan): boolean =>
  typeof (ratio?.measured ?? model?.outcome) !== 'string' || (model?.headline.scale ?? 1) < 0

export const widenedNote =
  'Each interval is the formula’s, widened as much as the bootstrap widened the whole program’s.'

/** A warning for each set of measure groups that cannot be told apart. */
export const togetherWords = ({ together }: MeasureResults): string[] =>
  together.map(({ names, rate }) => {
    const interval = intervalText('rate', rate)
    const joint = rate
      ? ` Taken together, their rate is ${estimateText('rate', rate)}${interval && ` (${interval})`}.`
      : ''
    return `${listed(names, 20)} come together too often to be told apart, so do not report their separate rates.${joint}`
  })

/** A table's lines: each group that has a claim, and after them each set that is better read as one. */
export const measureLines = ({ measures, together }: MeasureResults): (MeasureResult & { problem?: string })[] => [
  ...measures
    .filter(({ claimed }) => claimed !== 0)
    .map((measure) =>
      together.some(({ names }) => names.includes(measure.name))
        ? { ...measure, problem: 'Cannot be told apart' }
        : measure
    ),
  ...together.map((set) => ({ ...set, name: `${set.name}, together` }))
]

export const measureWords = ({ isBillingRegression }: MeasureResults): string =>
  `These rates come from ${isBillingRegression ? 'the billing regression on the same customers' : 'the same model'}, with a term for each measure group’s claim, so they need not average to the program’s rate.`

/** What sets each design's figure apart from the others'. */
export const designWords: Partial<Record<DesignKind, string>> = {
  comparisonRatio: 'Counts every unit saved once, net of the comparison group’s change.',
  ratioOfSums: 'Has no comparison group, so it includes any general change in usage.',
  realization: 'Leans on the largest claims, so it differs where the rate varies with size.',
  measuredOnClaimed: 'Gives the savings of one more unit claimed, without allowing for usage before.',
  comparison: 'Treats every participant alike, whatever their claim.',
  monthlyEffects: 'Fits one weather response to all, and keeps customers who lack a full year.',
  monthlyLagged: 'Takes the two sides to be alike, as in a trial, and is for the weather that happened.'
}

export const differenceOf = ({ kind, isSlope }: Pick<CrossCheck, 'kind' | 'isSlope'>): string =>
  isSlope
    ? 'Is a slope with no comparison group, so it misses savings that do not grow with the claim.'
    : (designWords[kind] ?? '')

/** How far the other designs agree, and why the furthest differs. */
export function crossCheckWords({ rate, perParticipant }: ProgramFigures, checks: CrossCheck[]): string[] {
  const key = rate ? 'rate' : 'perParticipant'
  const own = rate ?? perParticipant
  const fitted = checks.flatMap((check) => (check[key] ? [{ ...check, estimate: check[key].estimate }] : []))
  if (!own || fitted.length === 0) return []
  const text = (estimate: number): string => valueText(key, estimate, own.estimate)
  const estimates = fitted.map(({ estimate }) => estimate)
  const [least, most] = [Math.min(...estimates), Math.max(...estimates)].map(text)
  const range = `${fitted.length > 1 ? 'The other designs give' : 'The other design gives'} ${least === most ? least : `${least} to ${most}`}`
  const distance = ({ estimate }: { estimate: number }): number => Math.abs(estimate - own.estimate)
  const furthest = fitted.reduce((a, b) => (distance(b) > distance(a) ? b : a))
  const { lower, upper } = own
  if (lower === null || upper === null) return [`${range}.`]
  if (estimates.every((estimate) => estimate >= lower && estimate <= upper))
    return [`${range}, within this one’s interval, so the choice of design matters little.`]
  const why = differenceOf(furthest).replace(/^./, (initial) => initial.toLowerCase())
  return [
    `${range}.`,
    `“${furthest.name}” is furthest from this one’s ${text(own.estimate)}${why ? `: it ${why}` : '.'}`
  ]
}

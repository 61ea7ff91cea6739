import type { ComparisonRow } from '../compare/rows'
import type { CrossCheck, ProgramResults } from '../queries/program'
import type { Figure, GroupResults, MeasureResults, ProgramFigures } from './figures'

/** A scenario's estimate, the formula's interval, and the interval that is shown: the bootstrap's, after a screen or a robust fit. */
export type ShownRow = Pick<ComparisonRow, 'estimate' | 'formula' | 'lower' | 'upper'>

type Stretch = (figure: Figure | null) => Figure | null

/** How much further than the formula's the shown interval reaches, below and above; undefined while there is none. */
function reachOf({ estimate, formula, lower, upper }: ShownRow): [number, number] | undefined {
  if (estimate === null || !formula || lower === null || upper === null) return undefined
  if (formula.lower === formula.upper) return [1, 1]
  return [(estimate - lower) / (estimate - formula.lower), (upper - estimate) / (formula.upper - estimate)]
}

const stretchBy =
  (reach: [number, number] | undefined): Stretch =>
  (figure) => {
    if (!figure) return null
    const { estimate, lower, upper } = figure
    if (!reach || lower === null || upper === null) return { estimate, lower: null, upper: null }
    return {
      estimate,
      lower: estimate - reach[0] * (estimate - lower),
      upper: estimate + reach[1] * (upper - estimate)
    }
  }

/** A figure from another fit has no bootstrap of its own. Its interval is widened as the headline's was, and never narrowed. */
function widenedLike(row: ShownRow): Stretch {
  const reach = reachOf(row)
  const widening = reach && Math.max(1, (reach[0] + reach[1]) / 2)
  return stretchBy(widening === undefined ? undefined : [widening, widening])
}

const stretched = <Figures extends ProgramFigures>(figures: Figures, stretch: Stretch): Figures => ({
  ...figures,
  rate: stretch(figures.rate),
  total: stretch(figures.total),
  perParticipant: stretch(figures.perParticipant),
  share: stretch(figures.share)
})

export const shownResults = (results: ProgramResults, row: ShownRow): ProgramResults => ({
  ...results,
  figures: stretched(results.figures, results.basis === 'ratioOfSums' ? widenedLike(row) : stretchBy(reachOf(row)))
})

export const shownGroups = (groups: GroupResults, row: ShownRow): GroupResults => ({
  ...groups,
  levels: groups.levels.map((level) => stretched(level, widenedLike(row)))
})

export function shownMeasures(results: MeasureResults, row: ShownRow): MeasureResults {
  const widen = <Line extends { rate: Figure | null }>(line: Line): Line => ({
    ...line,
    rate: widenedLike(row)(line.rate)
  })
  return { ...results, measures: results.measures.map(widen), together: results.together.map(widen) }
}

export const shownCrossChecks = (checks: CrossCheck[], row: ShownRow): CrossCheck[] =>
  checks.map((check) => ({
    ...check,
    rate: widenedLike(row)(check.rate),
    perParticipant: widenedLike(row)(check.perParticipant)
  }))

/** The row that results are given for: the one chosen for the report, or else the full sample. */
export const reportedRowOf = (rows: ComparisonRow[]): ComparisonRow | undefined =>
  rows.find(({ reported }) => reported) ?? rows.find(({ kind }) => kind === 'fullSample')

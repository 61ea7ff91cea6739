import { count, decimalsFor, fixed, percent } from '../format'
import { confidenceLabel, headlineMeaning, withUnit } from '../headline'
import type { Plan } from '../plan/plan'
import { type ComparisonRow, fullRowOf, programScaling } from './rows'
import { removesSavingsWords } from '../rehearsal/words'
import { isUntreated } from '../scenarios/words'

export interface ComparisonColumn {
  key: string
  label: string
  format: 'text' | 'estimate' | 'count' | 'percent'
  value(row: ComparisonRow): string | number | null
  text(row: ComparisonRow): string
}

/** The decimals for every estimate in a comparison, so that they line up. */
export function estimateDecimals(rows: ComparisonRow[]): number {
  const { estimate, formula } = fullRowOf(rows)
  return decimalsFor(Math.max(Math.abs(estimate ?? 0), formula ? (formula.upper - formula.lower) / 2 : 0) || 0.1)
}

/** The headline's own name, where it is short enough to head a column. */
export function estimateLabel(plan: Plan): string {
  const { name, unit } = headlineMeaning(plan)
  return name.length > 24 ? withUnit('Answer', { unit }) : name
}

export const signed = (text: string): string => (/^[^−]*[1-9]/.test(text) ? `+${text}` : text)

export const intervalNames: Record<ComparisonRow['interval'], string> = {
  formula: 'Formula',
  bootstrap: 'Bootstrap',
  pending: 'Pending',
  none: 'None'
}

function programLabel(plan: Plan): string {
  const label = withUnit('Program savings', plan)
  return programScaling(plan)?.rate === 'ratioOfSums' ? `${label} (by the ratio of sums)` : label
}

/** What the rehearsal, and the count of high savers, hold against a row. */
export const cautionOf = ({ mark, highSavers }: ComparisonRow): string =>
  [
    ...(mark === 'missesMore' ? ['In the rehearsal it missed by much more than the full sample.'] : []),
    ...(highSavers?.removesSavings ? [removesSavingsWords(highSavers)] : [])
  ].join(' ')

/** Every column that applies to this comparison. */
export function comparisonColumns(plan: Plan, rows: ComparisonRow[]): ComparisonColumn[] {
  const decimals = estimateDecimals(rows)
  const texts = { estimate: (value: number | null) => fixed(value, decimals), count, percent }
  const column = (
    key: string,
    label: string,
    format: ComparisonColumn['format'],
    value: ComparisonColumn['value']
  ): ComparisonColumn => ({
    key,
    label,
    format,
    value,
    text: (row) => (format === 'text' ? String(value(row) ?? '') : texts[format](value(row) as number | null))
  })
  const ifAny = (has: (row: ComparisonRow) => unknown, ...columns: ComparisonColumn[]): ComparisonColumn[] =>
    rows.some(has) ? columns : []
  const formulaEnd = (end: 'lower' | 'upper'): ComparisonColumn =>
    column(`formula ${end}`, `Formula’s ${end} (can be too narrow)`, 'estimate', ({ scenario, formula }) =>
      !isUntreated(scenario) && formula ? formula[end] : null
    )
  const level = confidenceLabel(plan)
  const ratio = column('ratioOfSums', 'Ratio of sums', 'estimate', (row) => row.ratioOfSums)
  return [
    column('name', 'Scenario', 'text', (row) => row.name),
    column('estimate', headlineMeaning(plan).name, 'estimate', (row) => row.estimate),
    column('lower', `${level} lower`, 'estimate', (row) => row.lower),
    column('upper', `${level} upper`, 'estimate', (row) => row.upper),
    column('interval', 'Interval from', 'text', (row) => intervalNames[row.interval]),
    column('precision', 'Relative precision', 'percent', (row) => row.precision),
    column('change', 'Change from the full sample', 'estimate', (row) => row.change),
    column('changeShare', 'Change, as a share', 'percent', (row) => row.changeShare),
    column('n', 'Customers in the fit', 'count', (row) => row.n),
    column('removed', 'Customers removed', 'count', (row) => row.removed),
    ...fullRowOf(rows).removedByGroup.map(({ label }) =>
      column(
        `removed ${label}`,
        `Removed: ${label}`,
        'count',
        (row) => row.removedByGroup.find((group) => group.label === label)?.count ?? null
      )
    ),
    ...ifAny(
      (row) => row.downweighted,
      column('downweighted', 'Customers downweighted', 'count', (row) => row.downweighted)
    ),
    ...ifAny(
      (row) => row.claimedRemoved !== null,
      column('claimedRemoved', 'Claimed savings removed', 'percent', (row) => row.claimedRemoved)
    ),
    ...ifAny((row) => row.ratioOfSums !== null, { ...ratio, text: (row) => fixed(row.ratioOfSums, 3) }),
    ...ifAny(
      (row) => row.programSavings !== null,
      column('programSavings', programLabel(plan), 'count', (row) => row.programSavings)
    ),
    ...ifAny((row) => !isUntreated(row.scenario), formulaEnd('lower'), formulaEnd('upper')),
    ...ifAny(
      (row) => row.failedDraws,
      column('failedDraws', 'Bootstrap draws that failed', 'count', (row) => row.failedDraws)
    ),
    ...ifAny(cautionOf, column('caution', 'Caution', 'text', cautionOf)),
    ...ifAny(
      (row) => row.problem,
      column('problem', 'Why it cannot be fitted', 'text', (row) => row.problem)
    )
  ]
}

import type { Inputs } from '@main/import/inputs'
import { pointSummary } from '@main/regression/points'
import type { Decision } from '@shared/plan/decision'
import type { FitOutline, Viewpoint } from '@shared/queries/diagnose'
import { rowsOfIds } from '../sample/customers'
import { studyOf, withoutDecisions, type Study } from '../study'

/** The fit that is diagnosed, with the evaluator's decisions by row, which are marked whether or not it applies them. */
export interface Viewed extends Study {
  decided: Map<number, Decision[]>
}

export function viewedOf(inputs: Inputs, { after }: Viewpoint): Viewed {
  const study = studyOf(after ? inputs : withoutDecisions(inputs))
  const { decisions = [] } = inputs.plan
  const ids = decisions.map(({ id }) => id)
  const decided = new Map<number, Decision[]>()
  rowsOfIds(study.customers, ids, 'the decisions').forEach((row, k) =>
    decided.set(row, [...(decided.get(row) ?? []), decisions[k]])
  )
  return { ...study, decided }
}

export function outlineOf({ fit, columns, headline, regression }: Study): FitOutline {
  const { n, sigma } = pointSummary(fit)
  const last = (column: number): number => (column === headline.column ? -1 : +(columns[column].term < 0))
  const coefficients = fit.points.columns
    .filter((column) => !Number.isNaN(fit.coefficients[column]))
    .sort((a, b) => last(a) - last(b))
    .map((column) => ({ name: columns[column].name, value: fit.coefficients[column] }))
  return {
    n,
    sigma,
    headline: headline.scale * fit.coefficients[headline.column],
    coefficients,
    lopsided: regression.lopsided !== undefined
  }
}

import { bootstrapOf } from '@main/study/bootstrap/bootstrap'
import { idsOf } from '@main/study/result'
import type { Study } from '@main/study/study'
import { missingBootstraps } from '@shared/bootstrap'
import { type Problem, problem, Refusal } from '@shared/problems'
import type { BootstrapResult, Result } from '@shared/result'

/** The parts of a result that rest on random draws. */
export type Drawn = Pick<Result, 'bootstraps' | 'outlierMap'>

/** With the interval that was filed, where it comes from the window's usual draws and the plan does not list them. */
export type ShownDraws = Drawn & { reported?: Pick<BootstrapResult, 'lower' | 'upper'> }

export async function reportedInterval({ inputs, plan, sample }: Study): Promise<ShownDraws['reported']> {
  const usual = missingBootstraps(plan, sample.rows.length).find(({ scenario }) => scenario === plan.reported?.scenario)
  if (!usual) return undefined
  const { lower, upper } = await bootstrapOf(inputs, usual)
  return { lower, upper }
}

export async function drawnResults(study: Study): Promise<Drawn & { warnings: Problem[] }> {
  const { inputs, plan } = study
  const outcomes = await Promise.all((plan.bootstraps ?? []).map((bootstrap) => bootstrapOf(inputs, bootstrap)))
  const bootstraps = outcomes.map(({ mean, se, lower, upper, failed }) => ({ mean, se, lower, upper, failed }))
  const warnings = outcomes.flatMap(({ warnings }) => warnings)
  if (!plan.outlierMap) return { bootstraps, warnings }
  try {
    const { outlierMapOf } = await import('@main/study/robust/outlier-map')
    const map = await outlierMapOf(inputs)
    // The window can fall back on distances within groups, and say so. The result's map is the plain one or none.
    if (map.note) throw new Refusal(map.note)
    const [badLeverage, goodLeverage, vertical] = [map.badLeverage, map.goodLeverage, map.vertical].map((rows) =>
      idsOf(study, rows)
    )
    return { bootstraps, warnings, outlierMap: { badLeverage, goodLeverage, vertical } }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    const failure = problem('scenarioFailed', { name: 'Outlier map', why: error.message })
    return { bootstraps, warnings: [...warnings, failure], outlierMap: null }
  }
}

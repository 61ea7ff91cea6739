import { predictionError } from '@main/regression/prediction-error'
import { type DesignColumn, subsetOf } from '@main/stats/design'
import { optionsIn } from '@shared/design/cores'
import { modelKeysOf, withOptions } from '@shared/design/derive'
import { allows } from '@shared/design/designs'
import { percent } from '@shared/format'
import type { Choices } from '@shared/plan/choices'
import type { Plan } from '@shared/plan/plan'
import { variableLabel } from '@shared/plan/variable'
import type { Advice, Remedy } from '@shared/queries/model'
import { isDummy } from '../scenarios/spared'
import type { Study } from '../study'
import { columnsOfModel } from '../sample/terms'
import { valuesOf } from '../sample/variables'
import { probeOf } from './probe'

const mostTermsTried = 6

/** The prediction error of the model with other columns, or another outcome. */
function errorWith(study: Study, columns: DesignColumn[], outcome?: Float64Array): number {
  const { design } = study.fit.points
  return predictionError(subsetOf({ ...design, columns, outcome: outcome ?? design.outcome }, probeOf(study)))
}

const isComplete = ({ sample }: Study, values: DesignColumn): boolean =>
  sample.rows.every((row) => !Number.isNaN(values[row]))

/** The share by which the error must fall: worth having, and well beyond what chance gives a sample of this size. */
const leastGain = ({ sample }: Study): number => Math.max(0.05, 10 / sample.rows.length)

/** The one square or log of a term that most improves the fit, if any does. */
export function betterShapes(study: Study, choices: Choices): Advice[] {
  const { model, customers, sample, headline } = study
  const columns = study.columns.map(({ values }) => values)
  const current = errorWith(study, columns)
  const amounts = study.columns.flatMap(({ term, values }, j) => {
    const name = model.terms[term]
    return typeof name === 'string' && j !== headline.column && !isDummy(values, sample.rows) ? [{ name, j }] : []
  })
  const trials = amounts.slice(0, mostTermsTried).flatMap(({ name, j }) => {
    const trial = (remedy: Remedy, change: string, tried: DesignColumn[]): Advice & { gain: number } => {
      const gain = 1 - errorWith(study, tried) / current
      return {
        gain,
        remedy,
        finding: `The effect of ${name} looks curved: ${change} cuts the squared prediction error by ${percent(gain, 0)}.`
      }
    }
    const square = trial({ add: { power: [name, 2] } }, 'adding its square', [
      ...columns,
      valuesOf(customers, { power: [name, 2] })
    ])
    const logs = optionsIn(choices).terms?.includes(name) ? valuesOf(customers, { log: name }) : undefined
    if (!logs || !isComplete(study, logs)) return [square]
    return [square, trial({ replace: name, by: { log: name } }, 'using its log', columns.with(j, logs))]
  })
  return trials
    .filter(({ gain }) => gain > leastGain(study))
    .toSorted((a, b) => b.gain - a.gain)
    .slice(0, 1)
    .map(({ finding, remedy }) => ({ finding, remedy }))
}

/** Box and Cox (1964): errors on the log scale compare with the others once scaled by the outcome's geometric mean. */
export function logOutcome(study: Study, plan: Plan, choices: Choices): Advice[] {
  const { customers, sample, model } = study
  const options = optionsIn(choices)
  const logged =
    allows(choices.kind, 'log') &&
    !options.logged &&
    options.size === undefined &&
    modelKeysOf({ ...plan, choices: withOptions(choices, { logged: true }) })?.model
  if (!logged) return []
  const outcome = valuesOf(customers, logged.outcome, sample.centring)
  const columns = columnsOfModel(customers, sample, logged).map(({ values }) => values)
  if (![outcome, ...columns].every((values) => isComplete(study, values))) return []
  const probe = probeOf(study)
  const geometricMean = Math.exp(probe.reduce((sum, index) => sum + outcome[sample.rows[index]], 0) / probe.length)
  const current = errorWith(
    study,
    study.columns.map(({ values }) => values)
  )
  const gain = 1 - (errorWith(study, columns, outcome) * geometricMean ** 2) / current
  if (!(gain > Math.max(0.2, leastGain(study)))) return []
  const finding = `The log of ${variableLabel(model.outcome)} fits better, with ${percent(gain, 0)} less squared prediction error. The headline would then be a relative change, on the log scale.`
  return [{ finding, remedy: { logOutcome: true } }]
}

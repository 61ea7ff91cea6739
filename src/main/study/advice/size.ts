import { fitOf } from '@main/regression/regression'
import { median, quantile } from '@main/stats/quantile'
import { optionsIn } from '@shared/design/cores'
import { rolesOf, variableOf } from '@shared/design/roles'
import { fixed } from '@shared/format'
import type { Choices } from '@shared/plan/choices'
import type { Plan } from '@shared/plan/plan'
import { variableLabel, type Variable } from '@shared/plan/variable'
import type { Advice, Remedy } from '@shared/queries/model'
import { diagnosticOf } from '../diagnostics'
import { sampleValues, type Study } from '../study'
import { probeOf } from './probe'

const leastCustomers = 60
const leastRatio = 1.8
/** The unweighted standard error is itself unsteady under uneven noise, so weights may exceed it a little. */
const mostLoss = 1.1

interface Growth {
  size: Variable
  /** The typical residual of the largest quarter of customers, over that of the smallest. */
  ratio: number
  /** The power of size that the residuals grow with. */
  power: number
}

function growthWith(study: Study, size: Variable, probe: Int32Array): Growth[] {
  const sizes = sampleValues(study, size)
  // A weight must be positive for everyone, or it would drop customers.
  if (!sizes.every((value) => value > 0)) return []
  const residuals = diagnosticOf(study, 'residual')
  const probed = Float64Array.from(probe, (index) => sizes[index])
  const [low, high] = [quantile(probed, 0.25), quantile(probed, 0.75)]
  const [small, large] = [probe.filter((index) => sizes[index] <= low), probe.filter((index) => sizes[index] >= high)]
  const typical = (indices: Int32Array, values: Float64Array): number =>
    median(Float64Array.from(indices, (index) => Math.abs(values[index])))
  const ratio = typical(large, residuals) / typical(small, residuals)
  // The log of a median of m absolute normal values has a standard deviation of about 1.17 / √m.
  const chance = 1.17 * Math.sqrt(1 / small.length + 1 / large.length)
  if (!(ratio > leastRatio && ratio < Infinity && Math.log(ratio) > 3 * chance)) return []
  return [{ size, ratio, power: Math.log(ratio) / Math.log(typical(large, sizes) / typical(small, sizes)) }]
}

/** The headline's standard error with each customer weighted by one over a power of their size. */
function errorWith(study: Study, size: Variable, power: number): number {
  const weights = sampleValues(study, size).map((value) => value ** -power)
  return fitOf(study.regression, weights).headlineError('hc3')
}

/** The power that the growth suggests, or a gentler one. A few tiny customers can make either worse than none. */
function helpfulPower(study: Study, { size, power }: Growth): number | undefined {
  const unweighted = errorWith(study, size, 0)
  return (power > 0.6 ? [2, 1] : [1]).find((tried) => errorWith(study, size, tried) < mostLoss * unweighted)
}

/** Offers weights where the residuals grow with the customer's size, unless they would blur the headline. */
export function sizeWeights(study: Study, plan: Plan, choices: Choices): Advice[] {
  const [roles, { size, answer, terms = [] }] = [rolesOf(plan), optionsIn(choices)]
  if (size !== undefined || study.sample.rows.length < leastCustomers) return []
  const others = [roles.claimed, ...[answer, ...terms].map((term) => variableOf(term, roles))].filter(
    (term) => typeof term === 'string'
  )
  const probe = probeOf(study)
  const growths = [roles.pre ?? [], others.slice(0, 5)].flat().flatMap((column) => growthWith(study, column, probe))
  const growth = growths.toSorted((a, b) => b.ratio - a.ratio).at(0)
  if (!growth) return []
  const grows = `Residuals grow with ${variableLabel(growth.size)}: those of the largest quarter of customers are ${fixed(growth.ratio, 1)} times those of the smallest. Screens would mostly remove large customers for being large`
  const power = helpfulPower(study, growth)
  if (power === undefined) {
    const harm =
      'Size weights would make the answer less precise here, so first check the smallest values of that column.'
    return [{ finding: `${grows}. ${harm}` }]
  }
  const remedy = { size: power === 2 ? { power: [growth.size, 2] } : growth.size } satisfies Remedy
  return [{ finding: `${grows}, so try weights before any screen.`, remedy }]
}

import type { CustomerFit } from '@main/regression/fit'
import { fitUnder, type Regression } from '@main/regression/regression'
import {
  type Buffers,
  copiedWeighting,
  freshBuffers,
  reusedBuffers,
  startingWeighting,
  type Weighting
} from '@main/stats/weighting'
import { checkpoint } from '@main/work/job'
import { type Problem, problem } from '@shared/problems'
import { orNull, type PassResult, type RuleLimits } from '@shared/result'
import { applyRule, type PreparedRule, type RuleContext } from './rules'

export interface HeadlineTerm {
  column: number
  scale: number
  name: string
}

export interface PreparedStep {
  rules: PreparedRule[]
  atLeast: number
  weight: number
  passes: number
}

/** A scenario's steps as plain data, which a pool thread can be sent as it is. */
export interface PreparedSteps {
  regression: Regression
  headline: HeadlineTerm
  steps: PreparedStep[]
}

export interface AfterSteps {
  weighting: Weighting
  /** Least squares on what is left. */
  fit: CustomerFit
  passes: PassResult[]
  /** Why what is left cannot be fitted. The steps stop there. */
  problem?: Problem
}

export interface StepOptions {
  /** A bootstrap draw: the copies of each customer. */
  counts?: Float64Array
  /** Pass the same ones for every draw. The weighting that is returned lives in them. */
  buffers?: Buffers
  /** The fit before any step, under the same counts, where it is at hand. It must have buffers of its own. */
  start?: CustomerFit
  /** Is told the indices that each pass treats. */
  onPass?(treated: Float64Array): void
}

/** Why a fit gives no headline. */
export function unfittable(fit: CustomerFit, headline: HeadlineTerm): Problem | undefined {
  if (fit.freedom <= 1) return problem('tooFewLeft', { n: fit.weighting.n })
  return Number.isNaN(fit.coefficients[headline.column]) ? problem('headlineGone', headline) : undefined
}

/** Runs a scenario's steps, on the sample or on a draw from it. */
export function runSteps({ regression, headline, steps }: PreparedSteps, options: StepOptions = {}): AfterSteps {
  const { counts, buffers = reusedBuffers(freshBuffers(regression.customers)), onPass } = options
  // Copying is quicker than counting, but a sample's own weights are not the steps' to change.
  const known = counts && !regression.sampling ? options.start?.weighting : undefined
  const weighting = known ? copiedWeighting(known, buffers) : startingWeighting(buffers, counts)
  let fit = options.start ?? fitUnder(regression, weighting, buffers)
  let problem = unfittable(fit, headline)
  const passes: PassResult[] = []
  for (const [place, step] of steps.entries()) {
    for (let pass = 0; pass < step.passes && !problem; pass++) {
      checkpoint()
      const { treated, limits } = whomToTreat(step, { weighting, buffers, diagnostics: () => fit.diagnostics })
      const changes = buffers('changes')
      const flagged = treat(weighting, treated, step.weight, changes)
      if (flagged > 0) {
        fit = fit.changed(weighting, buffers, { indices: treated, amounts: changes })
        problem = unfittable(fit, headline)
      }
      const estimate = problem ? null : orNull(headline.scale * fit.coefficients[headline.column])
      passes.push({ step: place, flagged, n: weighting.n, estimate, limits })
      onPass?.(treated)
      if (flagged === 0) break
    }
  }
  return { weighting, fit, passes, problem }
}

/** The indices that are still in and that enough of a step's rules would treat, ascending. */
function whomToTreat(
  { rules, atLeast }: PreparedStep,
  context: RuleContext
): { treated: Float64Array; limits: RuleLimits[] } {
  const { buffers, weighting } = context
  const list = buffers('treated')
  const limits: RuleLimits[] = []
  const treatableBy = (rule: PreparedRule): Float64Array => {
    const applied = applyRule(rule, context, list)
    limits.push(applied.limits)
    let size = 0
    for (const index of applied.flagged) if (weighting.weights[index] > 0 && !rule.exempt?.[index]) list[size++] = index
    return list.subarray(0, size)
  }
  if (rules.length === 1 && atLeast === 1) return { treated: treatableBy(rules[0]), limits }
  const votes = buffers('votes').fill(0)
  for (const rule of rules) for (const index of treatableBy(rule)) votes[index]++
  let size = 0
  for (let i = 0; i < votes.length; i++) if (votes[i] >= atLeast) list[size++] = i
  return { treated: list.subarray(0, size), limits }
}

/** Multiplies the rows' weights, notes the change in each total, and returns how many copies that touches. */
function treat(weighting: Weighting, indices: Float64Array, multiplier: number, changes: Float64Array): number {
  const { weights, counts, totals } = weighting
  let touched = 0
  for (let k = 0; k < indices.length; k++) {
    const i = indices[k]
    const copies = counts ? counts[i] : 1
    changes[k] = totals[i] * (multiplier - 1)
    weights[i] *= multiplier
    totals[i] = weights[i] * copies
    touched += copies
    if (weights[i] === 0) weighting.n -= copies
  }
  return touched
}

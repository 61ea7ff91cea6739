import type { Basis } from '@main/stats/basis'
import { Diagnostics } from '@main/stats/diagnostics'
import { influenceOf } from '@main/stats/influence'
import { type Fit, refit, refitChanged } from '@main/stats/refit'
import { type Buffers, reusedBuffers, startingWeighting, type Weighting } from '@main/stats/weighting'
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
  basis: Basis
  headline: HeadlineTerm
  /** The indices that the evaluator decided to keep. */
  kept: Int32Array
  steps: PreparedStep[]
}

export interface AfterSteps {
  weighting: Weighting
  /** Least squares on what is left. */
  fit: Fit
  passes: PassResult[]
  /** Why what is left cannot be fitted. The steps stop there. */
  problem?: Problem
}

export interface StepOptions {
  /** A bootstrap draw: the copies of each row. They add up to at most the number of rows. */
  counts?: Float64Array
  /** Pass the same ones for every draw. The weighting that is returned lives in them. */
  buffers?: Buffers
  /** The fit to every row, where it is at hand. */
  start?: Diagnostics
  /** Is told the indices that each pass treats. */
  onPass?(treated: Float64Array): void
}

/** Why a fit gives no headline. */
export function unfittable(fit: Fit, n: number, headline: HeadlineTerm): Problem | undefined {
  if (n <= fit.rank + 1) return problem('tooFewLeft', { n })
  return Number.isNaN(fit.coefficients[headline.column]) ? problem('headlineGone', headline) : undefined
}

/** Runs a scenario's steps, on the sample or on a draw from it. */
export function runSteps({ basis, headline, kept, steps }: PreparedSteps, options: StepOptions = {}): AfterSteps {
  const { counts, buffers = reusedBuffers(basis.design.rows.length), onPass } = options
  const weighting = startingWeighting(buffers, counts)
  let diagnosed = options.start
  let fit = diagnosed?.influence.fit ?? refit(basis, weighting.totals)
  let problem = unfittable(fit, weighting.n, headline)
  const diagnostics = (): Diagnostics => (diagnosed ??= new Diagnostics(influenceOf(fit, weighting, buffers)))
  const passes: PassResult[] = []
  for (const [place, step] of steps.entries()) {
    for (let pass = 0; pass < step.passes && !problem; pass++) {
      checkpoint()
      const { votes, limits } = vote(step, { weighting, buffers, diagnostics })
      for (const index of kept) votes[index] = 0
      const treated = votes.subarray(0, choose(votes, step.atLeast, weighting))
      const changes = buffers('flags')
      const flagged = treat(weighting, treated, step.weight, changes)
      if (flagged > 0) {
        fit = refitChanged(basis, weighting.totals, fit, treated, changes)
        diagnosed = undefined
        problem = unfittable(fit, weighting.n, headline)
      }
      const estimate = problem ? null : orNull(headline.scale * fit.coefficients[headline.column])
      passes.push({ step: place, flagged, n: weighting.n, estimate, limits })
      onPass?.(treated)
      if (flagged === 0) break
    }
  }
  return { weighting, fit, passes, problem }
}

/** For each row, how many of the step's rules would treat it. */
function vote({ rules }: PreparedStep, context: RuleContext): { votes: Float64Array; limits: RuleLimits[] } {
  const votes = context.buffers('votes')
  const limits = rules.map((rule, place) => {
    const flags = place === 0 ? votes : context.buffers('flags')
    const limit = applyRule(rule, context, flags)
    if ('spared' in rule) for (const index of rule.spared) flags[index] = 0
    if (place > 0) for (let i = 0; i < votes.length; i++) votes[i] += flags[i]
    return limit
  })
  return { votes, limits }
}

/** Writes the indices with enough votes over the front of `votes`, and returns how many there are. */
function choose(votes: Float64Array, atLeast: number, { weights }: Weighting): number {
  let size = 0
  for (let i = 0; i < votes.length; i++) {
    const enough = +(votes[i] >= atLeast) & +(weights[i] > 0)
    votes[size] = i
    size += enough
  }
  return size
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

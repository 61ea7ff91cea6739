import { drawCases, drawSubsample } from '@main/stats/draw'
import { randomStreams } from '@main/stats/random'
import type { RobustOptions } from '@main/stats/robust/robust-fit'
import { scratchFor } from '@main/stats/weighting'
import { attempt } from '@main/work/attempt'
import { checkpoint } from '@main/work/job'
import type { Task } from '@main/work/task'
import type { ProblemCode } from '@shared/problems'
import { runSteps, type PreparedSteps, type StepOptions } from '../scenarios/run-steps'

/** A scenario as each draw reruns it. */
export interface Rerun {
  prepared: PreparedSteps
  robust?: RobustOptions
}

/** A run of a bootstrap's draws. Each has the random stream of its own number, whichever thread makes it. */
export interface DrawsPart extends Rerun {
  seed: number
  first: number
  count: number
  /** The size of a subsample; without it, cases are drawn. */
  size?: number
}

/** A draw's headline with the columns that nobody in it carried, or why it has none. */
export type Draw = { estimate: number; vanished: number[] } | { failure: ProblemCode }

/** The whole scenario, screens included, on these copies of the customers. */
export function rerun({ prepared, robust }: Rerun, options: Pick<StepOptions, 'counts' | 'start'>): Draw {
  const { regression, headline } = prepared
  const { fit, problem } = runSteps(prepared, { ...options, buffers: scratchFor(regression.customers) })
  if (problem) return { failure: problem.code }
  const fitted = attempt(() => (robust ? fit.robustCoefficients(robust) : fit.coefficients))
  if (!fitted.ok) return { failure: fitted.problem.code }
  const coefficients = fitted.value
  const vanished = [...coefficients.keys()].filter((j) => Number.isNaN(coefficients[j]) && !regression.redundant[j])
  if (vanished.includes(headline.column)) return { failure: 'headlineGone' }
  return { estimate: headline.scale * coefficients[headline.column], vanished }
}

export const drawsTask: Task<DrawsPart, Draw[]> = {
  name: 'bootstrapDraws',
  run({ seed, first, count, size, ...scenario }) {
    const counts = scratchFor(scenario.prepared.regression.customers)('counts')
    const streams = randomStreams(seed, first)
    return Array.from({ length: count }, () => {
      checkpoint()
      const random = streams.next().value
      if (size === undefined) drawCases(random, counts)
      else drawSubsample(random, counts, size)
      return rerun(scenario, { counts })
    })
  }
}

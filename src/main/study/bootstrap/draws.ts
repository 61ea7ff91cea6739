import { fitUnder } from '@main/regression/regression'
import { draw, type Resampling } from '@main/stats/draw'
import { streamsFrom } from '@main/stats/random'
import type { RobustOptions } from '@main/stats/robust/robust-fit'
import { scratchFor, startingWeighting } from '@main/stats/weighting'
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

/** A run of draws, for scenarios of one regression. Each draw has a random stream of its own, whichever thread makes it. */
export interface DrawsPart extends Resampling {
  scenarios: Rerun[]
  /** The state of the first draw's stream. */
  stream: readonly number[]
  count: number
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

/** For each draw, what each scenario gives. They share its first fit, and that fit's diagnostics. */
export const drawsTask: Task<DrawsPart, Draw[][]> = {
  name: 'bootstrapDraws',
  run({ scenarios, stream, count, ...resampling }) {
    const { regression } = scenarios[0].prepared
    const buffers = scratchFor(regression.customers, 'draw')
    const counts = buffers('counts')
    const streams = streamsFrom(stream)
    return Array.from({ length: count }, () => {
      checkpoint()
      draw(streams.next().value, counts, resampling)
      const start = fitUnder(regression, startingWeighting(buffers, counts), buffers)
      return scenarios.map((scenario) => rerun(scenario, { counts, start }))
    })
  }
}

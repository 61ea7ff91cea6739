import type { Sampling } from './plan/program'
import { variableLabel } from './plan/variable'

const weighted =
  'The fit, its centring, the share of claims removed and the program’s results are weighted by it. Residuals are ' +
  'judged without it, and a robust estimate is what it would be with each customer repeated that often.'

/** How a sample's design enters the figures, in a paragraph. */
export function samplingWords(sampling: Sampling): string {
  if ('weights' in sampling) {
    return `Each customer stands for as many as ${variableLabel(sampling.weights)} says. ${weighted} Standard errors count each customer once.`
  }
  return (
    `The sample is stratified by ${sampling.stratum}. Each customer stands for their stratum’s population (${sampling.population}) ` +
    `over its customers in the fit, which is worked out again after a screen. ${weighted} Standard errors are linearized ` +
    'within strata, with the finite population correction, so a stratum that was taken whole adds none. A bootstrap ' +
    'draws within strata, and allows for that correction.'
  )
}

export const errorRatioWords =
  'The error ratio is the sites’ spread about the realization rate, as a share of their savings, taking spread to grow ' +
  'with the claim to the power 0.8. It is what the size of the next sample is worked out from.'

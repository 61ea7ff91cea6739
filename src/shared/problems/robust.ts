import { type RobustEstimator, robustEstimators, usualTuning } from '../estimators'
import { count, counted, listed, quoted } from '../format'
import { wayOut } from './audience'

/** Why a bootstrap's draw had no headline, by the code of its problem. */
const drawFailures: Record<string, string> = {
  tooFewLeft: 'too few customers were left',
  headlineGone:
    'the term that gives the answer did not vary among the customers left (a small group vanished from the draw)',
  robustScaleZero: 'the robust scale was zero',
  robustUnsettled: 'the robust fit did not converge'
}

interface FailedDraws {
  name: string
  replicates: number
  failures: [code: string, draws: number][]
}

export const robustProblems = {
  robustScaleZero: (): string =>
    'The robust scale is zero: about half of the customers or more lie exactly on one line (often because their outcome is 0), so everyone else would count as an outlier. Use least squares, or mark those values as missing if they mean “no data”.',
  robustUnsettled: ({ iterations }: { iterations: number }): string =>
    `The robust fit did not converge: its coefficients and scale were still moving after ${count(iterations)} rounds of reweighting. Try another estimator, or larger tuning constants.`,
  mapFlat: (): string =>
    'The outlier map cannot be drawn: in half of the customers or more, one term is an exact combination of the others, so distances from them have no scale. The MM fit itself is not affected.',
  mapByGroup: ({ names }: { names: string[] }): string =>
    `So many customers share one value of ${listed(names.map(quoted))} that the MCD distance of all terms has no scale. In the window and the workbook, ${names.length > 1 ? 'each such' : 'that'} term is measured only among the customers who differ in it, such as participants.`,
  notRobust: (): string => 'This scenario is fitted by least squares, so it has no robust weights.',
  noSuchScenario: ({ name }: { name: string }): string =>
    `The plan has no scenario named ${quoted(name)}. Check the “scenario” of each of its “bootstraps”.`,
  bootstrapNoFit: ({ name }: { name: string }): string =>
    `${quoted(name)} cannot be fitted to the sample itself, so it has no bootstrap.`,
  subsampleIsAll: ({ name, fraction, n }: { name: string; fraction: number; n: number }): string =>
    `The subsample bootstrap of ${quoted(name)} cannot vary: a ${wayOut({ window: 'share', plan: '“fraction”' })} of ${fraction} rounds to all ${count(n)} customers. Use a smaller one.`,
  tooFewDraws: ({ name, fitted, least }: { name: string; fitted: number; least: number }): string =>
    `The bootstrap of ${quoted(name)} has ${counted(fitted, 'fitted draw')}, too few for an interval. It needs at least ${count(least)}.`,
  cutoffUnitsChanged: ({ diagnostic, cutoff }: { diagnostic: string; cutoff: string }): string =>
    `Its cutoff of ${cutoff} on the ${diagnostic} was set for another outcome or other weights, so it no longer means what it did. Set the cutoff anew.`,
  drawsFailed: ({ name, replicates, failures }: FailedDraws): string =>
    `In the bootstrap of ${quoted(name)}, ${count(failures.reduce((sum, [, draws]) => sum + draws, 0))} of ${counted(replicates, 'draw')} could not be fitted: ` +
    `${failures.map(([code, draws]) => `in ${count(draws)}, ${drawFailures[code]}`).join('; ')}. They are left out, so any interval from the rest may be too narrow.`,
  drawsLostColumn: ({ name, lost }: { name: string; lost: { column: string; draws: number }[] }): string =>
    `In the bootstrap of ${quoted(name)}, a small category vanished from some draws, which were fitted without its coefficient: ` +
    `${listed(lost.map(({ column, draws }) => `${quoted(column)} in ${counted(draws, 'draw')}`))}. Their headlines still count.`,
  robustTuning: ({ estimator }: { estimator: RobustEstimator }): string =>
    `The ${wayOut({ window: 'tuning', plan: '“tuning”' })} of ${robustEstimators[estimator].name} must be ${estimator === 'hampel' ? 'three positive numbers in rising order' : 'one positive number'}, such as ${usualTuning(estimator).join(', ')}.`
}

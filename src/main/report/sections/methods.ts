import { reproductionOf } from '@main/study/monthly/reproduce'
import { programCounts } from '@main/study/results/program'
import { programScaling } from '@shared/compare/rows'
import { ownRules } from '@shared/design/derive'
import { capitalized, count, counted, figure, listed, lowered } from '@shared/format'
import { confidenceLabel } from '@shared/headline'
import { laterSentence } from '@shared/comparison-group/balance-words'
import { matchDefaults, matchPlanOf } from '@shared/plan/match'
import { monthlyMethodWords } from '@shared/monthly-words'
import type { Model } from '@shared/plan/model'
import type { Eligibility, Plan } from '@shared/plan/plan'
import { variableLabel } from '@shared/plan/variable'
import { rolesInWords } from '@shared/report/column-words'
import { resultsBasis } from '@shared/results/basis'
import { samplingWords } from '@shared/sampling-words'
import { diagnosticWords, isRobust, isScreened, typed } from '@shared/scenarios/words'
import { allRules } from '@shared/plan/all-rules'
import { robustEstimators } from '@shared/estimators'
import { note, paragraph, part, sentences, type Block, type Sheet } from '../content'
import type { Context } from './context'
import { formulaSheets } from './formulas'
import { billWords } from './methods-bills'

const valueWords = (values: unknown): string => listed([values].flat().map(String), 12)

function eligibilityWords(rule: Eligibility): string {
  const label = variableLabel(rule.variable)
  if ('among' in rule) return `${label} is ${rule.among.length > 1 ? 'one of ' : ''}${valueWords(rule.among)}`
  // A bound on the column of ids is withheld, and so is no number.
  const bound = (value: number | string): string => (typeof value === 'number' ? typed(value) : value)
  const sides = [
    rule.min !== undefined && `at least ${bound(rule.min)}`,
    rule.max !== undefined && `at most ${bound(rule.max)}`
  ]
  return `${label} is ${sides.filter(Boolean).join(' and ') || 'known'}`
}

function columnWords({ printedPlan: plan }: Context): string[] {
  const isCombined = (plan.combine ?? plan.join?.combine) !== undefined
  return [
    sentences(
      isCombined &&
        'The tracking data has a row for each measure installed, and each account’s rows were combined into one customer.'
    ),
    sentences(...rolesInWords(plan).map(([column, words]) => `${capitalized(words)} came from the column ${column}.`))
  ]
}

function sampleWords({ words: { plan }, study }: Context): string[] {
  const { missing = {}, fill = {}, decisions = [] } = plan
  const isOfMonths = plan.design?.kind === 'monthlyLagged'
  const include = isOfMonths ? ownRules(plan) : (plan.include ?? [])
  const { sides, rows } = study.sample
  const who = sides?.comparison
    ? `${counted(sides.participants, 'participant')} and a comparison group of ${count(sides.comparison)}`
    : counted(rows.length, sides ? 'participant' : 'customer')
  return [
    sentences(
      `The full sample has ${who}: those who are eligible and have every value that the model needs.`,
      isOfMonths && 'Only months after the start are fitted.',
      include.length > 0 && `A customer is eligible if ${include.map(eligibilityWords).join(', and ')}.`,
      ...Object.entries(missing).map(
        ([column, values]) => `In ${column}, ${valueWords(values)} was taken to mean no data.`
      ),
      ...Object.entries(fill).map(([column, value]) => `A missing value of ${column} was taken as ${value}.`),
      decisions.length > 0 &&
        `The evaluator made ${counted(decisions.length, 'decision')} about single customers, and the fit before them is shown too.`
    )
  ]
}

function matchWords(plan: Plan): string[] {
  const [match, laterFrom] = [matchPlanOf(plan), plan.bills?.laterFrom]
  const { neighbours = matchDefaults.neighbours, within = [] } = match ?? {}
  const distance = plan.bills
    ? 'the root mean square difference in usage per day over the months before the work'
    : 'usage before'
  return [
    sentences(
      laterFrom && laterSentence(laterFrom),
      match &&
        `Each participant was matched to the ${neighbours === 1 ? 'nearest candidate' : `${neighbours} nearest candidates`} not yet taken, by ${distance}${within.length ? `, among those with the same ${listed(within)}` : ''}. The largest users chose first.`,
      match && plan.bills && 'A match took their participant’s dates.'
    )
  ]
}

const errorWords = {
  classical: 'Standard errors are the classical ones, which take the noise to be equal for all.',
  hc1: 'Standard errors allow for unequal noise (HC1).',
  hc3: 'Standard errors allow for unequal noise (HC3).'
}

function modelWords({ words: { plan }, meaning }: Context): string[] {
  const { outcome, terms, weights, intercept = true, errors = 'hc3' } = plan.model as Model
  const regressors = listed([...terms.map(variableLabel), ...(intercept && !plan.panel ? ['a constant'] : [])], 20)
  return [
    `The answer is the ${lowered(meaning.name)} (${meaning.method}). ${meaning.definition}`,
    `The model regresses ${variableLabel(outcome)} on ${regressors}, by least squares${weights === undefined ? '' : ` weighted by ${variableLabel(weights)}`}. ` +
      `${plan.panel || (plan.sampling && 'stratum' in plan.sampling) ? '' : `${errorWords[errors]} `}Intervals are at ${confidenceLabel(plan)} confidence.`,
    ...(plan.panel ? monthlyMethodWords(plan).slice(0, 2) : [])
  ]
}

/** For a plan that does not say who took part, but gives the program's size. */
function statedSizeWords(plan: Plan): string[] {
  const scaling = programScaling(plan)
  const size = scaling && plan.program?.[scaling.size]
  if (!scaling || size === undefined) return []
  const rate = scaling.rate === 'ratioOfSums' ? 'the ratio of sums' : 'the answer'
  const whole = scaling.size === 'participants' ? counted(size, 'participant') : `claimed total of ${figure(size)}`
  return [`Program savings are ${rate} times the program’s ${whole}.`]
}

function savingsWords({ inputs: { plan }, study }: Context): string[] {
  const { sample } = study
  const basis = sample.sides && resultsBasis(plan, sample.sides)
  if (!basis) return statedSizeWords(plan)
  const whom = plan.program?.eligibleOnly ? 'every eligible participant' : 'every participant'
  const total = {
    rate: `Evaluated savings are the realization rate times the claims of ${whom}, analysed or not.`,
    ratioOfSums: `A slope does not scale to a total, so the realization rate is the ratio of participants’ measured savings to their claims. Evaluated savings are that rate times the claims of ${whom}, analysed or not.`,
    perParticipant: `Evaluated savings are the savings per participant, counted for ${whom}, analysed or not${programCounts(study).tracked.openYears === undefined ? '' : ', for as long as their account was open in the months studied'}.`
  }[basis]
  const isStated = plan.program?.claimedTotal !== undefined || plan.program?.participants !== undefined
  return [
    sentences(
      total,
      isStated && 'The program’s size is as the evaluator stated it.',
      'The interval is scaled in the same way.',
      Boolean(plan.subgroups?.length) &&
        `For a group, the model was refitted to its participants${sample.sides?.comparison ? ' and the whole comparison group' : ''}.`
    )
  ]
}

function scenarioWords({ printedPlan: plan, study }: Context): string[] {
  const { scenarios = [] } = plan
  const [screens, robust] = [scenarios.filter(isScreened), scenarios.filter(isRobust)]
  if (screens.length + robust.length === 0) return []
  const diagnostics = new Set(
    allRules(plan).flatMap((rule) => ('measure' in rule ? diagnosticWords({ measure: rule.measure }) : []))
  )
  const estimators = new Set(
    robust.flatMap(({ estimator = 'ols' }) => (estimator === 'ols' ? [] : robustEstimators[estimator].name))
  )
  return [
    sentences(
      'A few unusual customers can move the answer, so it was worked out under several scenarios.',
      screens.length > 0 &&
        `A screen removes or downweights the customers who are beyond a cutoff, and refits the model.`,
      diagnostics.size > 0 && `The diagnostics screened on were ${listed([...diagnostics], 12)}.`,
      estimators.size > 0 &&
        `A robust fit (${listed([...estimators])}) gives less weight to customers far from the fit.`,
      study.regression.lopsided &&
        'One side of the sample is much the smaller, so participants and the comparison group were each judged by cutoffs of their own.',
      'Each scenario’s interval comes from a bootstrap that redraws the customers and repeats the whole scenario, cutoffs included.',
      'A cutoff curve shows the answer at every cutoff of one diagnostic.',
      plan.rehearsal &&
        'A rehearsal planted a known answer in the study’s own customers, to show how well each scenario finds it.'
    )
  ]
}

function reproduction({ study }: Context): Block[] {
  if (study.regression.kind !== 'monthly') return []
  const { lead, r, stata } = reproductionOf(study)
  return [paragraph(lead), note('In R:'), { kind: 'code', lines: r }, note('In Stata:'), { kind: 'code', lines: stata }]
}

export async function methodSheets(context: Context): Promise<Sheet[]> {
  const { report, sampling } = context.printedPlan
  const blocks = [
    ...part('Data', [...columnWords(context), ...billWords(context)]),
    ...part('Sample', [...sampleWords(context), sampling ? samplingWords(sampling) : '']),
    ...part('Comparison group', matchWords(context.printedPlan)),
    ...part('Model', modelWords(context)),
    ...part('From the model to the program’s savings', savingsWords(context)),
    ...part('Unusual customers', scenarioWords(context)),
    ...part('Repeating the fit in R or Stata', reproduction(context))
  ]
  const methods = { name: 'Methods', title: 'Methods', lead: 'How the figures were worked out.', prose: true, blocks }
  return [methods, ...(report?.appendix === false ? [] : await formulaSheets(context))]
}

import { cutoffsOf } from '@main/study/diagnostics'
import { sparedGroups } from '@main/study/scenarios/spared'
import { bootstrapDefaults, methodOf } from '@shared/bootstrap'
import { targetWords } from '@shared/compare/fragility-words'
import type { ComparisonRow } from '@shared/compare/rows'
import { bySideWords, isScreened, ruleName, typed } from '@shared/scenarios/words'
import { robustEstimators, usualTuning, type RobustEstimator } from '@shared/estimators'
import { counted, figure, listed } from '@shared/format'
import { cutoffFormula, diagnosticCatalogue, notation, sideNotation, type DiagnosticKey } from '@shared/diagnostics'
import type { Plan } from '@shared/plan/plan'
import { defaultSeed } from '@shared/plan/seed'
import type { RuleLimits } from '@shared/result'
import { monthlyMethodWords } from '@shared/monthly-words'
import { diagnosticsOf } from '@shared/scenarios/standard-set'
import { entry, part, sentences, tableOf, type Block, type Sheet } from '../content'
import { isOnIds } from '../privacy/id-column'
import type { Context } from './context'
import { fittedRowsOf } from './fits'
import { levels } from './diagnostic-flags'
import { modelFormulas } from './model-formulas'

function diagnosticWords({ study }: Context, diagnostic: DiagnosticKey): Block {
  const { statisticalName, formula, explanation, cutoffs } = diagnosticCatalogue[diagnostic]
  const cutoffWords = (cutoffs ? levels : []).map((level) => {
    const {
      values: [other, value],
      bySide
    } = cutoffsOf(study, { measure: diagnostic, cutoff: level })
    const words = cutoffFormula(diagnostic, level, bySide)
    if (bySide) return `the ${level} cutoff, ${words}, is ${bySideWords(figure(value), figure(other))}`
    if (Number.isNaN(value)) return `the ${level} cutoff, ${words}, is undefined here`
    return `the ${level} cutoff is ${words === String(value) ? words : `${words} = ${figure(value)}`}`
  })
  const named = cutoffs ? ` In the full sample ${cutoffWords.join(', and ')}.` : ''
  return entry(statisticalName, `${explanation} It is ${formula}.${named}`)
}

function sparedWords({ study, gate }: Context): string {
  if (study.plan.spareGroups === false) return 'No group of customers is spared from screening.'
  const spared = new Map<string, string[]>()
  for (const measure of diagnosticsOf(study.plan)) {
    for (const { name, level, why, indices } of sparedGroups(study, measure)) {
      const group = `${name} = ${gate.label(name, level)} (${counted(indices.length, 'customer')})`
      spared.set(
        group,
        why === 'small'
          ? ['every diagnostic']
          : [...(spared.get(group) ?? []), diagnosticCatalogue[measure].statisticalName]
      )
    }
  }
  const groups = [...spared].map(([group, from]) => `${group} from ${listed(from, 12)}`)
  return (
    'A small group can look influential only because it alone carries a coefficient. So a group is spared from every diagnostic if it has at most 10 customers ' +
    'and under 5% of the sample, and from one diagnostic if the low cutoff flags more than half of it. ' +
    (groups.length ? `Spared here: ${groups.join('; ')}.` : 'No group is spared here.')
  )
}

const weightWords: Record<RobustEstimator, (constants: string[]) => string> = {
  huber: ([k]) => `The weight is min(1, ${k}/|u|), starting from least squares.`,
  bisquare: ([c]) => `The weight is (1 − (u/${c})²)² up to |u| = ${c} and 0 beyond, starting from Huber’s fit.`,
  hampel: ([a, b, c]) =>
    `The weight is 1 up to |u| = ${a}, ${a}/|u| up to ${b}, ${a}(${c} − |u|)/((${c} − ${b})|u|) up to ${c} and 0 beyond, starting from Huber’s fit.`,
  mm: ([c]) =>
    `A bisquare S-estimate (c = 1.54764, 50% breakdown) gives the scale and the start, and the weight is then (1 − (u/${c})²)² up to |u| = ${c} and 0 beyond.`
}

function robustWords({ scenarios = [] }: Plan): (string | Block)[] {
  const used = scenarios.flatMap(({ estimator = 'ols', tuning }) => {
    if (estimator === 'ols') return []
    const constants = usualTuning(estimator).map((usual, place) => String(tuning?.[place] ?? usual))
    const scale =
      estimator === 'mm' ? '' : ' The scale is median|residual| / 0.6745, worked out anew in each iteration.'
    return [[weightWords[estimator](constants) + scale, robustEstimators[estimator].name] as const]
  })
  const common =
    'A robust fit reweights the customers until its coefficients settle. With u a customer’s residual divided by a robust scale, and ψ(u) = u·weight, ' +
    'the covariance of the coefficients is A⁻¹BA⁻¹, where A = Σψ′(u)xxᵀ and B = scale²·Σψ(u)²xxᵀ.'
  return used.length ? [common, ...[...new Map(used)].map(([text, name]) => entry(name, text))] : []
}

function bootstrapWords({ bootstraps = [], seed = defaultSeed }: Plan): string[] {
  if (bootstraps.length === 0) return []
  const among = (values: number[]): string => listed([...new Set(values)].map(typed)).replace(' and ', ' or ')
  const draws = among(bootstraps.map(({ replicates = bootstrapDefaults.replicates }) => replicates))
  const has = (method: string): boolean => bootstraps.some((bootstrap) => methodOf(bootstrap) === method)
  return [
    sentences(
      `Each bootstrap redraws the customers ${draws} times (seed ${among(bootstraps.map((bootstrap) => bootstrap.seed ?? seed))}) and repeats the whole scenario, cutoffs included, so that its interval carries the uncertainty of screening.`,
      has('cases') && 'A draw takes n customers with replacement, and the interval is the percentiles of the draws.',
      has('subsample') &&
        'A subsample takes m customers without replacement; its standard error is the draws’ standard deviation times √(m / (n − m)), and its interval the estimate ± t·se.',
      'Draws that cannot be fitted are counted and left out. The interval given for a screen or a robust fit is that of its bootstrap with replacement.'
    )
  ]
}

const limitsBySide = ({ comparison, ...own }: RuleLimits): [RuleLimits, string][] =>
  comparison
    ? [
        [own, ' (participants)'],
        [comparison, ' (comparison group)']
      ]
    : [[own, '']]

function cutoffSheets({ inputs, gate, printedPlan }: Context, rows: ComparisonRow[]): Sheet[] {
  const lines = rows.flatMap(({ name, scenario, passes }) => {
    const printed = printedPlan.scenarios?.[inputs.plan.scenarios?.indexOf(scenario) ?? -1]
    return passes.flatMap(({ step, limits }, place) =>
      (printed?.steps?.[step].rules ?? []).flatMap((rule, at) => {
        const isLeftOut = 'ids' in rule || (!gate.identify && isOnIds(inputs.plan, rule))
        return isLeftOut
          ? []
          : limitsBySide(limits[at]).map(([own, whose]) => ({
              ...own,
              name,
              round: place + 1,
              rule: ruleName(rule) + whose,
              onDiagnostic: 'measure' in rule
            }))
      })
    )
  })
  const bounded = lines.some(({ onDiagnostic }) => !onDiagnostic)
  const table = tableOf('Cutoffs used', lines, [
    ['Scenario', 'prose', ({ name }) => name],
    ['Rule', 'prose', ({ rule }) => rule],
    ['Round', 0, ({ round }) => round],
    ['Cutoff', 'figure', ({ cutoff }) => cutoff],
    bounded && ['Lower bound', 'figure', ({ min }) => min],
    bounded && ['Upper bound', 'figure', ({ max }) => max]
  ])
  const lead = `The number that each rule came to in each round.${bounded ? ' A diagnostic has a cutoff, and a variable has one bound or two.' : ''}`
  return lines.length ? [{ name: 'Cutoffs used', title: 'Cutoffs used', lead, appendix: true, blocks: [table] }] : []
}

export async function formulaSheets(context: Context): Promise<Sheet[]> {
  const plan = context.printedPlan
  const screens = await fittedRowsOf(context, ({ scenario }) => isScreened(scenario))
  const blocks = [
    ...part('Model', modelFormulas(context)),
    ...part('Diagnostics of influence', [
      ...(plan.panel ? monthlyMethodWords(plan).slice(2) : []),
      `${notation} A customer is flagged where the size of a diagnostic is above its cutoff.${context.study.regression.lopsided ? ` ${sideNotation}` : ''}`,
      ...diagnosticsOf(plan).map((diagnostic) => diagnosticWords(context, diagnostic)),
      entry('Spared groups', sparedWords(context))
    ]),
    ...part(
      'Screens',
      screens.map(({ name, words }) => entry(name, words))
    ),
    ...part('Robust fits', robustWords(plan)),
    ...part('Bootstrap', bootstrapWords(plan)),
    ...part('Cutoff curves and fragility', [
      'A cutoff curve ranks the customers once, by their scores in the full sample, and refits by least squares without the worst one, the worst two, and so on up to half of them.',
      ...(plan.fragility?.length
        ? [
            `The fragility search removes the customer who moves the answer furthest toward a target (${listed(plan.fragility.map(targetWords))}), refits and repeats, ` +
              'until it is reached or a tenth of the customers are gone. It gives an upper bound: not reaching a target proves nothing.'
          ]
        : [])
    ])
  ]
  const lead = 'Every formula and constant, to work the figures out again.'
  return [{ name: 'Formulas', title: 'Formulas', lead, appendix: true, blocks }, ...cutoffSheets(context, screens)]
}

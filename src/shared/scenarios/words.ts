import { robustEstimators } from '../estimators'
import { counted, figure, fixed, listed, percent } from '../format'
import { cutoffFormula, diagnosticCatalogue } from '../diagnostics'
import type { Cutoff, DiagnosticRule, Rule, Step, ScenarioMethod } from '../plan/scenario'
import { variableLabel } from '../plan/variable'
import type { RuleLimits } from '../result'

export const isRobust = ({ estimator = 'ols' }: ScenarioMethod): boolean => estimator !== 'ols'
export const isScreened = ({ steps }: ScenarioMethod): boolean => Boolean(steps?.length)
export const isUntreated = (scenario: ScenarioMethod): boolean => !isScreened(scenario) && !isRobust(scenario)

/** A number that the user typed, without the zeros or the rounding of a result. */
export const typed = (value: number): string =>
  fixed(value, Math.max(0, Math.min(20, 9 - Math.floor(Math.log10(Math.abs(value) || 1))))).replace(
    /\.0*$|(\.\d*?)0+$/,
    '$1'
  )

/** A diagnostic's name inside a sentence. */
export const diagnosticWords = ({ measure, coefficient }: Omit<DiagnosticRule, 'cutoff'>): string =>
  diagnosticCatalogue[measure].statisticalName.replace(/^[A-Z](?![A-Z]|\w+’s)/, (initial) => initial.toLowerCase()) +
  (coefficient === undefined ? '' : ` of ${coefficient}`)

function cutoffWords(cutoff: Cutoff): string {
  if (typeof cutoff !== 'object') return typeof cutoff === 'number' ? typed(cutoff) : cutoff
  if ('timesLow' in cutoff) return `${typed(cutoff.timesLow)} × low`
  if ('alpha' in cutoff) return `α = ${typed(cutoff.alpha)}${cutoff.bonferroni ? '/n' : ''}`
  return `${cutoff.centre} + ${typed(cutoff.c)}·${cutoff.centre === 'mean' ? 'sd' : 'MAD'}`
}

/** What something comes to for each side. */
export const bySideWords = (participants: string, comparison: string): string =>
  `${participants} for participants and ${comparison} for the comparison group`

function diagnosticRuleWords(rule: DiagnosticRule, { cutoff: value, comparison }: RuleLimits): string {
  const { cutoff } = rule
  const { neutral, signed } = diagnosticCatalogue[rule.measure]
  const beyond = (limit: string): string =>
    `${diagnosticWords(rule)} ${neutral ? `differs from ${neutral} by more than` : signed ? 'is beyond' : 'is above'} ${limit}`
  if (typeof cutoff === 'number') return beyond((signed && !neutral ? '±' : '') + typed(cutoff))
  const formula =
    typeof cutoff === 'string' ? (cutoffFormula(rule.measure, cutoff, Boolean(comparison)) ?? '') : cutoffWords(cutoff)
  const here = comparison ? bySideWords(figure(value), figure(comparison.cutoff)) : figure(value)
  const worked = comparison || (typeof value === 'number' && String(value) !== formula) ? `, here ${here}` : ''
  return beyond(`the ${typeof cutoff === 'string' ? `${cutoff} ` : ''}cutoff (${formula}${worked})`)
}

function boundsWords(min: number | undefined, max: number | undefined, text: (value: number) => string): string {
  const sides = [min === undefined ? [] : `below ${text(min)}`, max === undefined ? [] : `above ${text(max)}`].flat()
  return sides.join(' or ') || 'outside no bounds'
}

/** What is true of a customer whom the rule flags. With a pass's `limits`, it gives their numbers too. It names no id. */
export function ruleWords(rule: Rule, limits: RuleLimits = {}): string {
  if ('measure' in rule) return diagnosticRuleWords(rule, limits)
  if ('ids' in rule) return `id is among the ${counted(rule.ids.length, 'customer')} picked by hand`
  const label = variableLabel(rule.variable)
  const boundsIn = ({ min, max }: RuleLimits): string => boundsWords(min ?? undefined, max ?? undefined, figure)
  const here = limits.comparison ? bySideWords(boundsIn(limits), boundsIn(limits.comparison)) : boundsIn(limits)
  const worked = typeof limits.min === 'number' && typeof limits.max === 'number' ? ` (here ${here})` : ''
  if ('sd' in rule) return `${label} is more than ${typed(rule.sd)} standard deviations from its mean${worked}`
  if ('percentile' in rule)
    return `${label} is in the lowest or highest ${typed(rule.percentile)}%${rule.bySide ? ' of their side' : ''}${worked}`
  return `${label} is ${boundsWords(rule.min, rule.max, typed)}`
}

const weightWords = (weight: number): string => percent(weight, Number.isInteger(100 * weight) ? 0 : 1)

function stepWords({ rules, atLeast = 1, weight = 0, passes = 1 }: Step, limits: RuleLimits[] = []): string {
  const tests = rules.map((rule, place) => ruleWords(rule, limits[place]))
  const needed = atLeast === 1 ? 'any' : atLeast === rules.length ? 'all' : `at least ${atLeast}`
  const who =
    rules.length === 1 ? `whose ${tests[0]}` : `who meet ${needed} of ${rules.length} rules: ${tests.join('; ')}`
  const action = weight === 0 ? 'Removes customers' : `Gives ${weightWords(weight)} of their weight to customers`
  return `${action} ${who}.${passes > 1 ? ` Refits and repeats, for up to ${passes} rounds.` : ''}`
}

/** A scenario in full sentences. `limits` are, for each step, those of its first pass. */
export function scenarioWords(scenario: ScenarioMethod, limits: RuleLimits[][] = []): string {
  if (isUntreated(scenario)) return 'Least squares, with no customer screened out.'
  const { steps = [], estimator = 'ols', tuning } = scenario
  const tuned = tuning ? `, tuned to ${listed(tuning.map(typed))}` : ''
  const robustFit =
    estimator === 'ols'
      ? []
      : [
          `Fits by the ${robustEstimators[estimator].name} estimator${tuned}, which gives less weight to customers far from the fit.`
        ]
  return [...steps.map((step, place) => stepWords(step, limits[place])), ...robustFit]
    .map((text, place) => (place === 0 ? text : `Then ${text[0].toLowerCase()}${text.slice(1)}`))
    .join(' ')
}

/** A rule in a few words, for a heading or a name. */
export function ruleName(rule: Rule): string {
  if ('ids' in rule) return `${counted(rule.ids.length, 'customer')} picked by hand`
  if ('measure' in rule) {
    const name = diagnosticCatalogue[rule.measure].statisticalName + (rule.coefficient ? ` of ${rule.coefficient}` : '')
    return `${name}${typeof rule.cutoff === 'number' ? ' beyond' : ','} ${cutoffWords(rule.cutoff)}`
  }
  const label = variableLabel(rule.variable)
  if ('sd' in rule) return `${label} beyond ${typed(rule.sd)} sd`
  if ('percentile' in rule) return `${label}, outer ${typed(rule.percentile)}%${rule.bySide ? ' of each side' : ''}`
  return `${label} ${boundsWords(rule.min, rule.max, typed)}`
}

export function stepName({ rules, atLeast = 1, weight = 0, passes = 1 }: Step): string {
  const battery = `Battery, ${atLeast === 1 ? 'any' : atLeast} of ${rules.length}`
  return [
    rules.length === 1 ? ruleName(rules[0]) : battery,
    ...(weight > 0 ? [`${weightWords(weight)} weight`] : []),
    ...(passes > 1 ? [`${passes} rounds`] : [])
  ].join(', ')
}

export function suggestedName(scenario: ScenarioMethod): string {
  const { steps = [], estimator = 'ols', tuning } = scenario
  const tuned = tuning ? ` (${tuning.map(typed).join(', ')})` : ''
  const robustFit = estimator === 'ols' ? [] : [`Robust, ${robustEstimators[estimator].name}${tuned}`]
  return [...steps.map(stepName), ...robustFit].join(', then ') || 'Full sample'
}

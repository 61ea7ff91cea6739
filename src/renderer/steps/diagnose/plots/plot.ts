import type { DiagnosticChoice, Plotted, VariableRule } from '@shared/diagnose/scatter'
import type { RobustEstimator } from '@shared/estimators'
import { diagnosticCatalogue, type DiagnosticKey } from '@shared/diagnostics'
import type { Plan } from '@shared/plan/plan'
import type { Cutoff, DiagnosticRule } from '@shared/plan/scenario'
import type { Variable } from '@shared/plan/variable'
import type { FitOutline } from '@shared/queries/diagnose'
import type { ScatterStyle } from '../../../charts/scatter-drawing'

export type Level = 'low' | 'high'

/** What the user has set. Each plot reads the part that concerns it. */
export interface Choices {
  level: Level
  /** The diagnostics whose cutoff is not that of `level`. */
  cutoffs: Partial<Record<DiagnosticKey, Cutoff>>
  /** By the variable that is plotted, as JSON. */
  screens: Record<string, VariableRule>
  measure: DiagnosticKey
  xDiagnostic: DiagnosticKey
  yDiagnostic: DiagnosticKey
  residual: DiagnosticKey
  /** Without one, the headline's. */
  coefficient?: string
  against?: Variable
  variable?: Variable
  estimator: RobustEstimator
  signs: boolean
}

export const firstChoices: Choices = {
  level: 'low',
  cutoffs: {},
  screens: {},
  measure: 'dfbetas',
  xDiagnostic: 'leverage',
  yDiagnostic: 'dfbetas',
  residual: 'residual',
  estimator: 'mm',
  signs: false
}

export interface Setting {
  plan: Plan
  outline: FitOutline
  choices: Choices
}

export type Control = Exclude<keyof Choices, 'level' | 'cutoffs' | 'screens'>

export interface Plot extends Plotted, ScatterStyle {
  /** One sentence on how to read it. */
  reading: string
  controls?: Control[]
  /** The variable whose simple screen the plot shows. */
  screened?: Variable
}

export interface PlotKind {
  name: string
  /** Undefined where the study lacks the columns for it. */
  plot(setting: Setting): Plot | undefined
}

/** The chosen coefficient, unless it is the headline's or the model no longer has it. */
export const otherCoefficient = ({ outline, choices }: Setting): string | undefined =>
  outline.coefficients.slice(1).find(({ name }) => name === choices.coefficient)?.name

export function diagnosticChoice(setting: Setting, diagnostic: DiagnosticKey): DiagnosticChoice {
  const coefficient = diagnostic === 'dfbetas' ? otherCoefficient(setting) : undefined
  return coefficient === undefined ? { measure: diagnostic } : { measure: diagnostic, coefficient }
}

/** A diagnostic in the outcome's units has no named cutoffs; two and three residual standard deviations stand in. */
export const cutoffAt = (level: Level, diagnostic: DiagnosticKey, { sigma }: FitOutline): Cutoff =>
  diagnosticCatalogue[diagnostic].cutoffs ? level : Number(((level === 'low' ? 2 : 3) * sigma).toPrecision(4))

export function ruleOn({ choices, outline }: Setting, choice: DiagnosticChoice): DiagnosticRule {
  return { ...choice, cutoff: choices.cutoffs[choice.measure] ?? cutoffAt(choices.level, choice.measure, outline) }
}

export const diagnosticName = ({ measure, coefficient }: DiagnosticChoice): string =>
  diagnosticCatalogue[measure].statisticalName + (coefficient === undefined ? '' : ` of ${coefficient}`)

export function scoreName(choice: DiagnosticChoice): string {
  const { signed, neutral } = diagnosticCatalogue[choice.measure]
  if (neutral) return `${diagnosticName(choice)}’s distance from ${neutral}`
  return signed ? `± ${diagnosticName(choice)}` : diagnosticName(choice)
}

/** The part of a plot that the engine needs. */
export const plottedOf = ({ x, y, flags, stretched, zoom }: Plot): Plotted => ({ x, y, flags, stretched, zoom })

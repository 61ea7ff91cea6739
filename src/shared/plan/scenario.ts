import { z } from 'zod'
import { diagnosticKeys } from '../diagnostics'
import { variableSchema } from './variable'

const cutoffSchema = z.union([
  z.enum(['low', 'high']),
  z.number().min(0),
  /** A multiple of the low cutoff, and so of each side's own where the sample is lopsided. */
  z.strictObject({ timesLow: z.number().min(0) }),
  /** For `rstudent`: a two-sided t test at this level, divided by n if `bonferroni`. */
  z.strictObject({ alpha: z.number().gt(0).lt(1), bonferroni: z.boolean().optional() }),
  /** Hadi's rule on the scores: mean + c·sd, or median + c·MAD. */
  z.strictObject({ centre: z.enum(['mean', 'median']), c: z.number().positive() })
])
export type Cutoff = z.infer<typeof cutoffSchema>

const diagnosticRuleSchema = z.strictObject({
  measure: z.enum(diagnosticKeys),
  cutoff: cutoffSchema,
  /** For `dfbetas`: the name of a coefficient other than the headline's. */
  coefficient: z.string().optional(),
  /** For a fixed cutoff in the outcome's units: the outcome and weights that it was set for. */
  setFor: z.strictObject({ outcome: variableSchema, weights: variableSchema.optional() }).optional()
})
export type DiagnosticRule = z.infer<typeof diagnosticRuleSchema>

const ruleSchema = z.union([
  diagnosticRuleSchema,
  z.strictObject({ ids: z.array(z.string()) }),
  z.strictObject({ variable: variableSchema, sd: z.number().positive() }),
  /** With `bySide`, participants and the comparison group each have their own percentiles. */
  z.strictObject({ variable: variableSchema, percentile: z.number().min(0).max(50), bySide: z.boolean().optional() }),
  z.strictObject({ variable: variableSchema, min: z.number().optional(), max: z.number().optional() })
])
export type Rule = z.infer<typeof ruleSchema>

const stepSchema = z.strictObject({
  rules: z.array(ruleSchema).min(1),
  atLeast: z.int().min(1).optional(),
  weight: z.number().min(0).max(1).optional(),
  passes: z.int().min(1).max(1000).optional()
})
export type Step = z.infer<typeof stepSchema>

export const estimators = ['ols', 'huber', 'bisquare', 'hampel', 'mm'] as const
export type Estimator = (typeof estimators)[number]

export const scenarioSchema = z.strictObject({
  name: z.string(),
  steps: z.array(stepSchema).optional(),
  estimator: z.enum(estimators).optional(),
  /** The estimator's constants: three for Hampel, otherwise one (MM's is that of its M-step). */
  tuning: z.array(z.number().positive()).min(1).max(3).optional()
})
export type Scenario = z.infer<typeof scenarioSchema>

/** What a scenario does, whatever it is called. */
export type ScenarioMethod = Omit<Scenario, 'name'>

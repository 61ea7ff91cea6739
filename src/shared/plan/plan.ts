import { z } from 'zod'
import { diagnosticKeys } from '../diagnostics'
import { billsDraftSchema, billsSchema } from './bills'
import { bootstrapSchema } from './bootstrap'
import { choicesSchema } from './choices'
import { decisionSchema } from './decision'
import { matchSchema } from './match'
import { designSchema, modelSchema, savedModelSchema } from './model'
import { participantSchema, programSizeSchema, samplingSchema } from './program'
import { panelSchema } from './panel'
import { rehearsalSchema } from './rehearsal'
import { reportSchema } from './report'
import { scenarioSchema } from './scenario'
import { combineSchema, joinSchema, sourceSchema } from './source'
import { variableSchema } from './variable'
import { planVersion } from './version'

const cell = z.union([z.number(), z.string()])

export const eligibilitySchema = z.union([
  z.strictObject({ variable: variableSchema, among: z.array(z.union([cell, z.boolean()])) }),
  z.strictObject({ variable: variableSchema, min: z.number().optional(), max: z.number().optional() })
])
export type Eligibility = z.infer<typeof eligibilitySchema>

/** The whole of an analysis as data. Defaults are left out, and applied where each key is read. */
export const planSchema = z.strictObject({
  version: z.literal(planVersion),
  id: z.string().optional(),
  source: sourceSchema.optional(),
  combine: combineSchema.optional(),
  join: joinSchema.optional(),
  /** One date of work for every customer, as in a randomized trial. */
  startDate: z.iso.date().optional(),
  bills: billsSchema.optional(),
  billsDraft: billsDraftSchema.optional(),
  panel: panelSchema.optional(),
  missing: z.record(z.string(), z.array(cell)).optional(),
  fill: z.record(z.string(), cell).optional(),
  /** The window's questions about the data that the user has answered. */
  answered: z.array(z.string()).optional(),
  include: z.array(eligibilitySchema).optional(),
  participant: participantSchema.optional(),
  claimed: variableSchema.optional(),
  /** Of usage and claims. */
  unit: z.string().min(1).max(40).optional(),
  /** A year's usage before the work. */
  usageBefore: variableSchema.optional(),
  /** Matches a table without bills on `usageBefore`. */
  match: matchSchema.optional(),
  /** Repeats a study from bills where there is nothing to find. */
  placebo: z.boolean().optional(),
  sampling: samplingSchema.optional(),
  ratio: z.strictObject({ measured: variableSchema, weights: variableSchema.optional() }).optional(),
  confidence: z.number().gt(0).lt(1).optional(),
  spareGroups: z.boolean().optional(),
  choices: choicesSchema.optional(),
  design: designSchema.optional(),
  model: modelSchema.optional(),
  savedModels: z.array(savedModelSchema).optional(),
  decisions: z.array(decisionSchema).optional(),
  scenarios: z.array(scenarioSchema).optional(),
  curves: z.array(z.enum(diagnosticKeys)).optional(),
  /** A target is a number, or an end of the full sample’s interval, wherever that now lies. */
  fragility: z.array(z.union([z.number(), z.enum(['lower', 'upper'])])).optional(),
  bootstraps: z.array(bootstrapSchema).optional(),
  /** Fixes every random draw that has no seed of its own. */
  seed: z.int().optional(),
  rehearsal: rehearsalSchema.optional(),
  outlierMap: z.boolean().optional(),
  subgroups: z.array(variableSchema).optional(),
  program: programSizeSchema.optional(),
  /** The columns that were renamed when a saved plan was applied, so that its fingerprint holds: now, then. */
  agreedNames: z.record(z.string(), z.string()).optional(),
  reported: z.strictObject({ scenario: z.string(), reason: z.string() }).optional(),
  report: reportSchema.optional()
})
export type Plan = z.infer<typeof planSchema>
export type FragilityTarget = NonNullable<Plan['fragility']>[number]

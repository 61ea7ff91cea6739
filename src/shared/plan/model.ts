import { z } from 'zod'
import { choicesSchema, designKinds } from './choices'
import { variableSchema } from './variable'

export { designKinds, type DesignKind } from './choices'

export const modelSchema = z.strictObject({
  outcome: variableSchema,
  terms: z.array(variableSchema).min(1),
  headline: z.strictObject({
    term: variableSchema,
    scale: z
      .number()
      .refine((scale) => scale !== 0, 'must not be zero')
      .optional(),
    /** The headline is divided by this variable's mean over the participants of the full sample. */
    per: variableSchema.optional()
  }),
  intercept: z.boolean().optional(),
  weights: variableSchema.optional(),
  errors: z.enum(['classical', 'hc1', 'hc3']).optional()
})
export type Model = z.infer<typeof modelSchema>

/** The design of a model, and the columns in its roles. It names the headline, and no result depends on it. */
export const designSchema = z.strictObject({
  kind: z.enum(designKinds),
  pre: z.string().optional(),
  post: z.string().optional(),
  measured: z.string().optional(),
  claimed: z.string().optional(),
  participant: z.string().optional(),
  usage: z.string().optional(),
  appliance: z.string().optional(),
  after: z.string().optional()
})
export type Design = z.infer<typeof designSchema>

export const savedModelSchema = z.strictObject({
  name: z.string(),
  model: modelSchema,
  design: designSchema.optional(),
  choices: choicesSchema.optional(),
  unit: z.string().optional()
})
export type SavedModel = z.infer<typeof savedModelSchema>

import { z } from 'zod'

export const mostDraws = 100_000

export const bootstrapSchema = z.strictObject({
  scenario: z.string(),
  method: z.enum(['cases', 'subsample']).optional(),
  replicates: z.int().min(2).max(mostDraws).optional(),
  fraction: z.number().gt(0).lt(1).optional(),
  seed: z.int().optional()
})
export type Bootstrap = z.infer<typeof bootstrapSchema>

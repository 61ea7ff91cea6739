import { z } from 'zod'

export const rehearsalSchema = z.strictObject({
  /** The answer to plant, in the headline's units. */
  rate: z.number(),
  /** For each condition, the coefficient of variation of customers' savings around the planted ones. */
  unevenness: z.array(z.number().min(0).max(10)).min(1).max(10).optional(),
  /** Adds a last condition, in which the rate falls with size. */
  bySize: z.boolean().optional(),
  runs: z.int().min(2).max(10_000).optional()
})
export type RehearsalPlan = z.infer<typeof rehearsalSchema>

export const rehearsalDefaults = { unevenness: [0, 0.5, 1], runs: 500 }

/** How customers' savings differ around the planted ones. */
export interface Condition {
  unevenness: number
  bySize?: true
}

export const conditionsOf = ({ unevenness = rehearsalDefaults.unevenness, bySize }: RehearsalPlan): Condition[] => [
  ...unevenness.map((value) => ({ unevenness: value })),
  ...(bySize ? [{ unevenness: 0, bySize: true as const }] : [])
]

import { z } from 'zod'
import type { Plan } from './plan'

/** Chooses the comparison group from a pool: each participant's nearest neighbours in usage before. */
export const matchSchema = z.strictObject({
  neighbours: z.int().min(1).max(20).optional(),
  /** Columns in which a match must equal its participant. */
  within: z.array(z.string()).optional(),
  /** A match is poor where its distance is over this share of the participant's usage. */
  poorAbove: z.number().positive().optional(),
  /** Sets aside the participants whose nearest match is poor, with their matches. */
  leaveOutPoor: z.boolean().optional(),
  /** Sets aside the participants who found nobody. */
  leaveOutUnmatched: z.boolean().optional()
})
export type MatchPlan = z.infer<typeof matchSchema>

export const matchDefaults = { neighbours: 1, poorAbove: 0.2 } as const

/** Why the choice of a comparison group leaves a customer out. */
export const comparisonCauseLabels = {
  neverTookPart: 'Never took part, so not a later participant',
  notChosen: 'In the pool, and not chosen as a match',
  noMatch: 'Participant with no match',
  poorMatch: 'Participant with a poor match',
  matchOfPoor: 'Match of a participant with a poor match'
}
export type ComparisonCause = keyof typeof comparisonCauseLabels
export const isComparisonCause = (cause: string | undefined): cause is ComparisonCause =>
  cause !== undefined && cause in comparisonCauseLabels

/** With bills, matching is one of their steps. A table that was matched stays so when it gains bills. */
export const matchPlanOf = ({ bills, match }: Plan): MatchPlan | undefined => bills?.match ?? match

export const withMatch = ({ bills }: Plan, match: MatchPlan | undefined): Partial<Plan> =>
  bills ? { bills: { ...bills, match }, match: undefined } : { match }

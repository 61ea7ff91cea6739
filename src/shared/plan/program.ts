import { z } from 'zod'
import { columnsOf, type Variable, variableSchema } from './variable'

/** The 0/1 column that `participant` gives the study. */
export const participantColumn = 'participant'
/** The date column that `startDate` gives every customer. */
export const startDateColumn = 'start_date'

/** Those for whom a variable is neither zero nor missing, or those with one of a column's values. */
export const participantSchema = z.union([
  z.strictObject({ column: z.string(), among: z.array(z.union([z.string(), z.number(), z.boolean()])).min(1) }),
  variableSchema
])
export type Participant = z.infer<typeof participantSchema>

export const isByValue = (participant: Participant): participant is Exclude<Participant, Variable> =>
  typeof participant === 'object' && 'among' in participant

export const participantColumnsOf = (participant: Participant): string[] =>
  isByValue(participant) ? [participant.column] : columnsOf(participant)

/** How many customers each one stands for: given outright, or a stratum's population over its customers in the fit. */
export const samplingSchema = z.union([
  z.strictObject({ weights: variableSchema }),
  z.strictObject({ stratum: z.string(), population: z.string() })
])
export type Sampling = z.infer<typeof samplingSchema>

/** The size of the whole program, where it is not what the table adds up to. */
export const programSizeSchema = z.strictObject({
  claimedTotal: z.number().optional(),
  participants: z.number().positive().optional(),
  /** Whether totals leave out the participants who fail an eligibility rule. The window asks; the default is false. */
  eligibleOnly: z.boolean().optional()
})
export type ProgramSize = z.infer<typeof programSizeSchema>

import { z } from 'zod'
import { panelSchema } from './panel'
import { type Formula, formulaSchema } from './variable'

export const designKinds = [
  'comparisonRatio',
  'ratioOfSums',
  'realization',
  'measuredOnClaimed',
  'comparison',
  'conditionalDemand',
  'custom',
  'monthlyEffects',
  'monthlyLagged',
  'monthlyCustom'
] as const
export type DesignKind = (typeof designKinds)[number]

/** The parts that columns play, besides the claim and usage before, which are facts of the program. */
export const chosenRoles = [
  'post',
  'measured',
  'usage',
  'appliance',
  'monthUsage',
  'after',
  'calendarMonth',
  'sameMonthBefore',
  'heating',
  'cooling',
  'heatingAboveNormal',
  'coolingAboveNormal'
] as const
export const roles = ['claimed', 'pre', ...chosenRoles] as const
export type Role = (typeof roles)[number]

/** A variable that may name a role in place of a column, and so follows it. `answer` is the headline's term. */
export type Term = Formula<{ role: Role | 'answer' }>

const termSchema = formulaSchema(z.strictObject({ role: z.enum([...roles, 'answer']) }))

/** Designs of one family share their added terms and weights. Those of the others wait, unused. */
export const families = ['savings', 'demand', 'custom', 'monthly', 'monthlyCustom'] as const
export type Family = (typeof families)[number]

const optionsSchema = z.strictObject({
  terms: z.array(termSchema).optional(),
  /** What the noise's variance grows with; the weights are one over it. */
  size: termSchema.optional(),
  logged: z.boolean().optional(),
  /** The rest are for the user's own model. */
  outcome: termSchema.optional(),
  answer: termSchema.optional(),
  scale: z.number().optional(),
  per: termSchema.optional(),
  intercept: z.boolean().optional(),
  effects: z.enum(['customer', 'calendarMonth', 'none']).optional()
})
export type Options = z.infer<typeof optionsSchema>

/** What the user chose in the window, which derives `model` from it. No result reads it. */
export const choicesSchema = z.strictObject({
  kind: z.enum(designKinds),
  /** The user has not picked a design, so it stays the one that suits the program. */
  recommended: z.boolean().optional(),
  columns: z.partialRecord(z.enum(chosenRoles), z.string().optional()).optional(),
  options: z.partialRecord(z.enum(families), optionsSchema).optional(),
  errors: z.enum(['classical', 'hc1', 'hc3']).optional(),
  /** A monthly design gives savings per participant, although there is a claim. */
  perParticipant: z.boolean().optional(),
  /** A monthly table's usage is the month's total, and not a day's. Absent until that is known. */
  monthTotals: z.boolean().optional(),
  /** The months that a monthly design takes from bills. */
  months: panelSchema.pick({ monthsBefore: true, monthsAfter: true, leastMonths: true }).optional()
})
export type Choices = z.infer<typeof choicesSchema>

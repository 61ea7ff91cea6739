import { z } from 'zod'
import { sectionKeys } from '../report/sections'

/** The user's answer about a word of their own text that may or may not name a customer. */
const settledWordSchema = z.strictObject({ text: z.string(), word: z.string(), namesCustomer: z.boolean() })
export type SettledWord = z.infer<typeof settledWordSchema>

/** Whether real ids are shown is left out on purpose: it is chosen anew for each export. */
export const reportSchema = z.strictObject({
  title: z.string().optional(),
  preparedBy: z.string().optional(),
  omit: z.array(z.enum(sectionKeys)).optional(),
  /** False leaves out the long tables and the diagnostics. */
  appendix: z.boolean().optional(),
  /** Lists the whole sample on the Flags sheet, flagged or not. */
  everyCustomer: z.boolean().optional(),
  settled: z.array(settledWordSchema).optional()
})
export type ReportPlan = z.infer<typeof reportSchema>

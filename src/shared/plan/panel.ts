import { z } from 'zod'

/** Lets a customer have a row for each period. With bills, the rows are made from them. */
export const panelSchema = z.strictObject({
  /** The column of periods; with bills, `month`. */
  period: z.string().optional(),
  effects: z.union([z.enum(['customer', 'none']), z.strictObject({ customerBy: z.string() })]).optional(),
  monthsBefore: z.int().min(1).optional(),
  monthsAfter: z.int().min(1).optional(),
  /** The rows that a customer needs on each side of the work. */
  leastMonths: z.int().min(0).optional()
})
export type Panel = z.infer<typeof panelSchema>

export const panelDefaults = {
  period: 'month',
  effects: 'customer',
  monthsBefore: 12,
  monthsAfter: 12,
  leastMonths: 6
} as const satisfies Required<Panel>

import { z } from 'zod'

const sheetRow = z.int().min(1)

/** What a file leaves ambiguous, or the user corrected in the preview. Rows are numbered as a spreadsheet shows them. */
export const sourceSchema = z.strictObject({
  sheet: z.string().optional(),
  decimal: z.enum(['.', ',']).optional(),
  dates: z.enum(['dmy', 'mdy']).optional(),
  separator: z.enum([',', ';', '\t', '|', ' ']).optional(),
  /** 0 where the columns have no names. */
  headerRow: z.int().min(0).optional(),
  /** Data rows that look like totals or notes. */
  keepRows: z.array(sheetRow).optional(),
  /** Totals or notes that look like data rows. */
  skipRows: z.array(sheetRow).optional(),
  types: z.record(z.string(), z.enum(['number', 'yesNo', 'date', 'text'])).optional()
})
export type Source = z.infer<typeof sourceSchema>
export type DecimalMark = NonNullable<Source['decimal']>
export type DateOrder = NonNullable<Source['dates']>
export type Separator = NonNullable<Source['separator']>
export type ColumnType = NonNullable<Source['types']>[string] | 'empty'

/** Makes one customer of the rows that share an id. `sum` columns are added up, in all and for each level of `by`. */
export const combineSchema = z.strictObject({ sum: z.array(z.string()).optional(), by: z.string().optional() })
export type Combine = z.infer<typeof combineSchema>

/** The columns that combining adds: one level's part of a sum, and the latest of a customer's dates. */
export const partColumn = (column: string, level: string): string => `${column}: ${level}`
export const lastDateColumn = (column: string): string => `${column} (last)`

/** A second table whose columns are added to the customers, matched on its `id` column. */
export const joinSchema = z.strictObject({
  id: z.string(),
  source: sourceSchema.optional(),
  combine: combineSchema.optional()
})
export type Join = z.infer<typeof joinSchema>

import { z } from 'zod'
import { fileSummarySchema } from './file-summary'

export const formatName = 'leverpoint'
export const formatVersion = 2
export const firstPlanEntry = 'plan.json'

export const headerSchema = z.looseObject({ format: z.literal(formatName), version: z.int() })

const filesSchema = z.array(fileSummarySchema.extend({ entry: z.string() }))

const secondVersion = z
  .object({
    format: z.literal(formatName),
    version: z.literal(2),
    open: z.int().min(0),
    studies: z.array(z.object({ name: z.string(), planEntry: z.string(), planSha256: z.string(), files: filesSchema }))
  })
  .refine(({ open, studies }) => open < studies.length)
export type Manifest = z.infer<typeof secondVersion>

/** Version 1 held one study, which had no name. */
const firstVersion = z
  .object({ version: z.literal(1), planSha256: z.string(), files: filesSchema.min(1) })
  .transform(({ planSha256, files }): Manifest => ({
    format: formatName,
    version: formatVersion,
    open: 0,
    studies: [{ name: '', planEntry: firstPlanEntry, planSha256, files }]
  }))

/** Reads a manifest of any version so far as one of the latest. */
export const manifestSchema = z.union([secondVersion, firstVersion])

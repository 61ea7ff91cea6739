import type { Inputs, SourceFile } from '@main/import/inputs'
import { tableOf } from '@main/import/read'
import { fileOf } from '@main/import/source-file'
import type { Table } from '@main/import/table'
import type { Source } from '@shared/plan/source'
import { problem, Refusal, type Problem, type ProblemCode } from '@shared/problems'
import type { FileRole } from '@shared/workspace'
import { group } from 'd3-array'

const conventions: Partial<Record<ProblemCode, 'dates' | 'decimal'>> = {
  dateOrderUnsettled: 'dates',
  decimalUnsettled: 'decimal'
}

/** Every file of a role, of which there must be one at least. */
export function filesOf(inputs: Inputs, role: FileRole): SourceFile[] {
  const first = fileOf(inputs, role)
  return inputs.files.filter((file) => file.role === first.role)
}

/**
 * Reads a file of bills or weather with `convert`. `fallback` settles only what the file leaves ambiguous: the customer
 * table's date order must not overrule a file that plainly has the other.
 */
export function readWithConventions<Value>(
  file: SourceFile,
  source: Source | undefined,
  wanted: string[],
  convert: (table: Table) => Value,
  fallback: (convention: 'dates' | 'decimal') => Source | undefined
): Value {
  try {
    return convert(tableOf(file, source, wanted))
  } catch (error) {
    const key = error instanceof Refusal ? conventions[error.problem.code] : undefined
    const settled = key && !source?.[key] && fallback(key)?.[key]
    if (!settled) throw error
    return readWithConventions(file, { ...source, [key]: settled }, wanted, convert, fallback)
  }
}

const mostAlike = 3

/** Thousands of files from one portal would otherwise give the same warning thousands of times. */
export const condensed = (warnings: Problem[]): Problem[] =>
  [...group(warnings, ({ code }) => code).values()].flatMap((alike) =>
    alike.length > mostAlike ? problem('warningRepeats', { first: alike[0].message, others: alike.length - 1 }) : alike
  )

import type { Column, Table } from '@main/import/table'
import { categoriesOf } from '@main/import/values/categories'
import { typeOf } from '@main/import/values/column-type'
import { distinctOf } from '@main/import/values/distinct'
import type { ColumnType } from '@shared/plan/source'
import { wordsOf } from '@shared/units'
import { sampledTexts } from '../reading/views'

export type Test = (column: Column) => boolean

export const ofType =
  (...types: ColumnType[]): Test =>
  (column) =>
    types.includes(typeOf(column))

/** Gives columns their roles, no column twice. Where several fit a role equally well, it gives none, and notes them. */
export class Picker {
  /** By role. */
  readonly doubts: Record<string, string[]> = {}
  private readonly left: Set<Column>

  constructor(table: Table) {
    this.left = new Set(table.columns)
  }

  /** The column that passes the test and whose header fits the first pattern that any does. */
  pick(role: string, test: Test, ...patterns: RegExp[]): Column | undefined {
    for (const pattern of role in this.doubts ? [] : patterns) {
      const fitting = [...this.left].filter((column) => pattern.test(wordsOf(column.name)) && test(column))
      if (fitting.length > 1) this.doubts[role] = fitting.map(({ name }) => name)
      for (const column of fitting) this.left.delete(column)
      if (fitting.length > 0) return fitting.length === 1 ? fitting[0] : undefined
    }
    return undefined
  }

  /** The first that fits, for a role that any of them would serve. */
  first(test: Test, ...patterns: RegExp[]): Column | undefined {
    for (const pattern of patterns)
      for (const column of this.left) if (pattern.test(wordsOf(column.name)) && test(column)) return this.take(column)
    return undefined
  }

  take(column: Column): Column {
    this.left.delete(column)
    return column
  }

  get remaining(): Column[] {
    return [...this.left]
  }
}

export const anything = /(?:)/
const fewValues = 12

/** The values of a column that has only a few, judged first from a sample so that a long file is not read for nothing. */
export function fewValuesOf(column: Column, most = fewValues): string[] | undefined {
  if (sampledTexts(column).length > most || distinctOf(column).index.count > 4 * most) return undefined
  const { labels } = categoriesOf(column)
  return labels.length <= most ? labels : undefined
}

/** What a column of the first table holds in any of them: all of its values if they are few, or else a sample. */
export function valuesAcross(tables: Table[], name: string): string[] {
  const columns = tables.flatMap(({ columns }) => columns.find((column) => column.name === name) ?? [])
  return [...new Set(columns.flatMap((column) => fewValuesOf(column) ?? sampledTexts(column)))]
}

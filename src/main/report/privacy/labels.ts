import { fileTable } from '@main/import/data-table'
import type { Inputs } from '@main/import/inputs'
import { tableOf } from '@main/import/read'
import { fileOf } from '@main/import/source-file'
import { findColumn, hasColumn, type Column, type Table } from '@main/import/table'
import { categoriesOf, type Categories } from '@main/import/values/categories'
import { typeOf } from '@main/import/values/column-type'
import { distinctOf } from '@main/import/values/distinct'
import { yesOrNo } from '@main/import/values/words'
import { billsOf, type Customers } from '@main/study/sample/customers'
import { matchKey } from '@shared/plan/variable'
import { fewestToLabel } from '@shared/report/privacy'
import { isIdColumn } from './id-column'

export interface Label {
  text: string
  /** Whether it covers too few customers to be printed. */
  isRare: boolean
}

/** Whose each row is, in a table that may have several to a customer. Without it, each row is a customer. */
const ownersIn = (table: Table, id: string | undefined): Int32Array | undefined =>
  id !== undefined && hasColumn(table, id) ? distinctOf(findColumn(table, id)).codes : undefined

/** How many customers have each code, counted no further than matters. */
function sizesOf(codes: Int32Array, levels: number, owners: Int32Array | undefined): Uint8Array {
  const sizes = new Uint8Array(levels)
  const seen = new Int32Array(levels * fewestToLabel)
  for (let row = 0; row < codes.length; row++) {
    const code = codes[row]
    if (code < 0 || sizes[code] === fewestToLabel) continue
    const owner = owners && owners[row] >= 0 ? owners[row] : -1 - row
    const start = code * fewestToLabel
    if (!seen.subarray(start, start + sizes[code]).includes(owner)) seen[start + sizes[code]++] = owner
  }
  return sizes
}

/** A plan may write 1 for "1.0", and true for "Yes". */
function valueKey(value: string | number | boolean): string {
  const key = matchKey(String(value))
  const number = yesOrNo(key) >= 0 ? yesOrNo(key) : Number(key)
  return key !== '' && Number.isFinite(number) && Math.abs(number) < 2 ** 53 ? String(number) : key
}

const spellings = (phrase: string): Set<string> => {
  const lower = phrase.toLowerCase()
  return new Set([
    phrase,
    lower,
    phrase.toUpperCase(),
    lower.replace(/(?<!\p{L})\p{L}/gu, (first) => first.toUpperCase())
  ])
}

/** The values of the data's columns, and which of them cover too few customers to be printed. */
export class Labels {
  private readonly read = new Map<string, { all: Label[]; byValue: Map<string, Label> }>()
  private readonly textSizes = new Map<Column, Uint8Array>()
  private textColumns?: Column[]

  constructor(
    private readonly inputs: Inputs,
    private readonly customers: Customers
  ) {}

  of(column: string): Label[] {
    return this.labelsIn(column).all
  }

  /** Undefined where nobody has that value. */
  find(column: string, value: string | number | boolean): Label | undefined {
    return this.labelsIn(column).byValue.get(valueKey(value))
  }

  /** Whether some column of text, used or not, has this for only a few customers, as it would a name or an address. */
  isRareText(phrase: string): boolean {
    const { plan } = this.inputs
    const { table } = this.customers
    this.textColumns ??= table.columns.filter((column) => !isIdColumn(plan, column.name) && typeOf(column) === 'text')
    const written = [...spellings(phrase)].map((text) => Buffer.from(text))
    const found = this.textColumns.flatMap((column) => {
      const { index, codes } = distinctOf(column)
      const matches = written.map((bytes) => index.find(bytes)).filter((code) => code >= 0)
      if (matches.length === 0) return []
      const sizes = this.textSizes.get(column) ?? sizesOf(codes, index.count, ownersIn(table, plan.id))
      this.textSizes.set(column, sizes)
      return matches.map((code) => sizes[code])
    })
    return found.length > 0 && Math.max(...found) < fewestToLabel
  }

  /** Each table that has the column, with its column of ids. Combining rows hides a measure's name from the customers' own. */
  private sourcesOf(column: string): [Categories, Int32Array | undefined][] {
    const { inputs, customers } = this
    const { id, combine, join } = inputs.plan
    const from = (table: Table, id: string | undefined): [Categories, Int32Array | undefined][] =>
      hasColumn(table, column) ? [[categoriesOf(findColumn(table, column)), ownersIn(table, id)]] : []
    const isColumn = (name: string | undefined): boolean => name !== undefined && matchKey(name) === matchKey(column)
    if (isColumn(combine?.by)) return from(fileTable(inputs), id)
    if (join && isColumn(join.combine?.by))
      return from(tableOf(fileOf(inputs, 'join'), join.source, [join.id]), join.id)
    const { months } = customers
    if (months?.owns(column)) return [[months.rows.categories(column), months.customerOf]]
    if (hasColumn(customers.table, column)) return [[customers.categories(column), ownersIn(customers.table, id)]]
    return billsOf(inputs)?.cleaning.tables.flatMap((table) => from(table, table.layout.account)) ?? []
  }

  private labelsIn(column: string): { all: Label[]; byValue: Map<string, Label> } {
    const known = this.read.get(matchKey(column))
    if (known) return known
    const totals = new Map<string, number>()
    for (const [{ codes, labels }, owners] of this.sourcesOf(column)) {
      const sizes = sizesOf(codes, labels.length, owners)
      labels.forEach((text, code) => totals.set(text, (totals.get(text) ?? 0) + sizes[code]))
    }
    const all = [...totals].map(([text, size]) => ({ text, isRare: size < fewestToLabel }))
    // Where two spellings have one key, the rare one is entered last and decides.
    const ordered = [...all.filter(({ isRare }) => !isRare), ...all.filter(({ isRare }) => isRare)]
    const labels = { all, byValue: new Map(ordered.map((label) => [valueKey(label.text), label])) }
    this.read.set(matchKey(column), labels)
    return labels
  }
}

import { categoryOf } from '@main/stats/absorb'
import type { Category, DesignColumn } from '@main/stats/design'
import { checkpoint } from '@main/work/job'
import { sharedArray } from '@main/work/shared-array'
import type { Model } from '@shared/plan/model'
import { isCategory, matchKey, type Variable, variableLabel } from '@shared/plan/variable'
import { refuse } from '@shared/problems'
import type { Customers } from './customers'
import { varies } from './months/months'
import { participantsOnly } from './participants-only'
import type { Sample } from './sample'
import { centreOf, factorsOf, valuesOf } from './variables'

/** The intercept is not counted. */
export const modelLimits = { columns: 200, cells: 60_000_000 }

/** One column of the model, and so one coefficient. */
export interface ModelColumn {
  name: string
  /** Its term's place in the model; −1 for the intercept. */
  term: number
  /** The category levels that it stands for, if any. */
  levels: string[]
  /** By row of the table. */
  values: DesignColumn
}

export interface Level {
  label: string
  code: number
  /** Every row's code. */
  codes: Int32Array
}

/** The levels of a category that the sample has, in order. */
export function levelsOf(customers: Customers, column: string, rows: Int32Array): Level[] {
  const { codes, labels } = customers.categories(column)
  const present = new Uint8Array(labels.length)
  for (let i = 0; i < rows.length; i++) present[codes[rows[i]]] = 1
  return labels.flatMap((label, code) => (present[code] ? [{ label, code, codes }] : []))
}

/** A column whose values are worked out anew whenever they are read. */
export interface UnreadColumn extends Omit<ModelColumn, 'values'> {
  read(): DesignColumn
  /** Where it is nothing but the 0/1 column of a level. */
  level?: Level
}

export function columnsOfModel(customers: Customers, sample: Sample, model: Model): ModelColumn[] {
  const unread = unreadColumnsOf(customers, sample, model)
  const [n, columns] = [sample.rows.length, unread.filter(({ term }) => term >= 0).length]
  if (n * columns > modelLimits.cells) refuse('modelTooLarge', { n, columns, limit: modelLimits.cells })
  return unread.map(({ name, term, levels, read }) => ({ name, term, levels, values: read() }))
}

export function unreadColumnsOf(customers: Customers, sample: Sample, model: Model): UnreadColumn[] {
  const { terms, intercept = true } = model
  const adjustments = terms.map((term) => participantsOnly(customers, sample, model, term))
  const keepsAll = intercept ? -1 : terms.findIndex((term, k) => isCategory(term) && !adjustments[k])
  const factors = terms.map(factorsOf)
  const levels = factors.map(({ categories }, term) =>
    categories.map((column) => levelsOf(customers, column, sample.rows).slice(term === keepsAll ? 0 : 1))
  )
  const widths = levels.map((lists) => lists.reduce((width, { length }) => width * length, 1))
  checkWidth(terms, widths)
  const read = (variable: Variable): Float64Array => valuesOf(customers, variable, sample.centring)
  const columns = factors.flatMap(({ categories, centredAmong, rest }, term) => {
    const amounts = rest === undefined ? [] : [{ name: variableLabel(rest), read: () => read(rest) }]
    return combinations(levels[term]).map((combination): UnreadColumn => {
      const dummies = combination.map((level, k) => {
        const [name, among] = [`${categories[k]}: ${level.label}`, centredAmong[k]]
        if (among === undefined) return { name, read: () => dummyOf(level) }
        const centred = (values: Uint8Array): Float64Array =>
          less(values, centreOf(values, read(among), sample.centring))
        return { name: `${name} (centred)`, read: () => centred(dummyOf(level)) }
      })
      const parts = [...dummies, ...amounts]
      const adjust = adjustments[term] ?? ((values: DesignColumn) => values)
      return {
        name: parts.map(({ name }) => name).join(' × '),
        term,
        levels: combination.map(({ label }) => label),
        read: () => adjust(parts.map((part): DesignColumn => part.read()).reduce(product)),
        level: isCategory(terms[term]) && !adjustments[term] ? combination[0] : undefined
      }
    })
  })
  const ones = (): Uint8Array => sharedArray(Uint8Array, customers.table.rowCount).fill(1)
  return intercept ? [{ name: 'Intercept', term: -1, levels: [], read: ones }, ...columns] : columns
}

/** The model's category with the most levels, where it has enough to be worth holding as one 1 to a row. */
export function largestCategory({ terms, intercept = true }: Model, columns: ModelColumn[]): Category | undefined {
  // Without an intercept, only the first category has a column for every level.
  const places = [...terms.keys()].filter((term) => isCategory(terms[term])).slice(0, intercept ? undefined : 1)
  const [largest = []] = places
    .map((term) => [...columns.keys()].filter((j) => columns[j].term === term))
    .filter((own) => own.every((j) => columns[j].values instanceof Uint8Array))
    .sort((a, b) => b.length - a.length)
  const all = columns.map(({ values }) => values)
  return categoryOf(all, intercept ? [0, ...largest] : largest, intercept)
}

/** The model's categories that describe whole customers, as a month does not. */
export function customerCategoriesOf(customers: Customers, { terms }: Model): string[] {
  const names = terms.flatMap((term) => factorsOf(term).categories)
  return [...new Map(names.map((name) => [matchKey(name), name])).values()].filter((name) => !varies(customers, name))
}

/** Every way of taking one item from each list. */
const combinations = <Item>(lists: Item[][]): Item[][] =>
  lists.reduce<Item[][]>((all, list) => all.flatMap((taken) => list.map((item) => [...taken, item])), [[]])

function checkWidth(terms: Variable[], widths: number[]): void {
  const columns = widths.reduce((sum, width) => sum + width, 0)
  if (columns > modelLimits.columns) {
    const widest = variableLabel(terms[widths.indexOf(widths.reduce((a, b) => Math.max(a, b)))])
    refuse('tooManyColumns', { columns, limit: modelLimits.columns, widest })
  }
}

function dummyOf({ code, codes }: Level): Uint8Array {
  checkpoint()
  const dummy = sharedArray(Uint8Array, codes.length)
  for (let row = 0; row < codes.length; row++) dummy[row] = +(codes[row] === code)
  return dummy
}

function less(values: DesignColumn, centre: number): Float64Array {
  const out = sharedArray(Float64Array, values.length)
  for (let row = 0; row < out.length; row++) out[row] = values[row] - centre
  return out
}

function product(a: DesignColumn, b: DesignColumn): Float64Array {
  const out = sharedArray(Float64Array, a.length)
  for (let row = 0; row < out.length; row++) out[row] = a[row] * b[row]
  return out
}

import { typeOf } from '@main/import/values/column-type'
import { textAt } from '@main/import/values/text'
import { csvFile } from '@main/work/csv-file'
import { matchKey, variableLabel } from '@shared/plan/variable'
import { refuse } from '@shared/problems'
import type { Cell } from '@shared/table-text'
import type { Study } from '../study'
import { monthlyRegressionOf } from './by-month'
import { modelColumnsOf } from './monthly-model'

/** The file is put together in memory. */
const mostCells = 60_000_000
/** Stata allows 32, and a repeated name needs room for its number. */
const longestName = 28

/** The headings of the columns that the fit is made of, in the saved table. R and Stata both take them as they are. */
export interface FitNames {
  outcome: string
  /** By column of the model; none for the intercept, a redundant column, or a level of `level`. */
  terms: (string | undefined)[]
  /** The column that numbers the levels of the period, or of whichever category is held as levels. */
  level?: string
  effect?: 'customer_number' | 'effect_number'
  weight?: 'fit_weight'
}

const fixedNames = ['customer', 'in_fit', 'customer_number', 'effect_number', 'fit_weight']
/** Words that R or Stata keep for themselves. */
const reservedWords = 'if in else for function next break repeat while using with byte int long float double'.split(' ')

export function fitNamesOf(study: Study): FitNames {
  const { rows, columnAt, redundant } = monthlyRegressionOf(study)
  const { model, columns } = study
  const taken = new Set([...fixedNames, ...reservedWords])
  const safe = (label: string): string => {
    const words = label
      .replaceAll('×', 'x')
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? ['x']
    const stem = words.join('_').replace(/^\d/, 'x$&').slice(0, longestName)
    let name = stem
    for (let k = 2; taken.has(name); k++) name = `${stem}_${k}`
    taken.add(name)
    return name
  }
  const levelColumns = columnAt.slice(1, rows.levels)
  // A level's label stays out of a name, which the report prints.
  const labelOf = (column: number): string => variableLabel(model.terms[columns[column].term])
  return {
    outcome: safe(variableLabel(model.outcome)),
    terms: columns.map(({ term }, column) =>
      term < 0 || redundant[column] || levelColumns.includes(column) ? undefined : safe(labelOf(column))
    ),
    level: levelColumns.length > 0 ? safe(`${labelOf(levelColumns[0])} number`) : undefined,
    effect: rows.cells && (rows.cells.starts.length > rows.cells.first.length ? 'effect_number' : 'customer_number'),
    weight: rows.rootWeights && 'fit_weight'
  }
}

/** Every customer's every period: the columns that are given row by row, and those of the fit as it reads them. */
export function monthlyTableCsv(study: Study): Uint8Array {
  const { rows: fitted, source } = monthlyRegressionOf(study)
  const { plan, customers, sample, model } = study
  const months = customers.months ?? refuse('notMonthly')
  const { table } = months.rows
  const names = fitNamesOf(study)
  const fitNames = [names.outcome, ...names.terms, names.level, ...fixedNames].filter((name) => name !== undefined)
  const given = table.columns.filter(
    ({ name }) => months.owns(name) && matchKey(name) !== matchKey(plan.id ?? '') && !fitNames.includes(matchKey(name))
  )
  const width = given.length + fitNames.length
  if (table.rowCount * width > mostCells) {
    refuse('monthlyTableTooLarge', { rows: table.rowCount, columns: width, limit: mostCells })
  }

  const placeOf = new Int32Array(table.rowCount).fill(-1)
  source.rows.forEach((row, place) => (placeOf[row] = place))
  const cellOf = new Int32Array(source.rows.length)
  fitted.cells?.starts.forEach((start, cell, starts) => cellOf.fill(cell + 1, start, starts[cell + 1]))
  const inFit = (cellAt: (place: number) => number) => (row: number) => (placeOf[row] < 0 ? '' : cellAt(placeOf[row]))
  const unread = modelColumnsOf(months, sample, model)
  const columns: [string | undefined, (row: number) => Cell][] = [
    ['customer', months.rows.ids.idAt],
    ...given.map((column): (typeof columns)[number] => {
      const numbers = typeOf(column) === 'number' ? months.rows.numbers(column.name) : undefined
      return [column.name, (row) => numbers?.[row] ?? textAt(column, row)]
    }),
    ['in_fit', (row) => Number(placeOf[row] >= 0)],
    [names.outcome, (row) => source.outcome[row]],
    ...names.terms.map((name, column): (typeof columns)[number] => {
      const values = name === undefined ? [] : unread[column].read()
      return [name, (row) => values[row]]
    }),
    ['customer_number', (row) => months.customerOf[row] + 1],
    [names.level, inFit((place) => fitted.levelOf[place] + 1)],
    [names.effect === 'effect_number' ? names.effect : undefined, inFit((place) => cellOf[place])],
    [names.weight, inFit((place) => (fitted.rootWeights?.[place] ?? 1) ** 2)]
  ]
  const written = columns.filter(([name]) => name !== undefined)
  const header = written.map(([name]) => name)
  return csvFile(header, table.rowCount, (k) => written.map(([, cellAt]) => cellAt(months.order[k])))
}

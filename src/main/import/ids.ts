import { oncePer } from '@main/work/once-per'
import { refuse } from '@shared/problems'
import { distinctOf } from './values/distinct'
import { type Column, findColumn, type Table } from './table'
import { refuseUncalculated } from './values/formulas'
import { placeOf, quoteAt, textAt } from './values/text'

const [plus] = Buffer.from('+')

export interface Ids {
  idAt(row: number): string
  /** −1 for an id that the table lacks. */
  rowOf(id: string): number
}

export interface Repeat {
  id: string
  /** As a spreadsheet numbers them. */
  rows: [number, number]
}

/** The first row of each of a column's different texts, and the first text to come twice. */
export const firstRowsOf = oncePer((column: Column): { firstRows: Int32Array; repeat?: Repeat } => {
  const { index, codes } = distinctOf(column)
  const firstRows = new Int32Array(index.count).fill(-1)
  let repeat: Repeat | undefined
  for (let row = 0; row < codes.length; row++) {
    const code = codes[row]
    if (code < 0) continue
    if (firstRows[code] < 0) firstRows[code] = row
    else repeat ??= { id: textAt(column, row), rows: [column.rows[firstRows[code]], column.rows[row]] }
  }
  return { firstRows, repeat }
})

/** An id is the same once a spreadsheet has dropped its leading zeros. */
export const withoutZeros = (id: string): string => id.replace(/^0+(?=\d+$)/, '')

/** Excel's way with a long number. R writes a round 100000 as 1e+05, and loses nothing by it. */
function isRounded(id: string): boolean {
  const [, decimals = '', letter, power] = /^\d(?:[.,](\d+))?(e)\+(\d\d)$/i.exec(id) ?? []
  return decimals.length < Number(power) && (letter === 'E' || Number(power) > 10)
}

/** Refuses a column whose ids no longer tell accounts apart. */
export const checkIds = oncePer((column: Column): true => {
  refuseUncalculated(column)
  const { index, codes } = distinctOf(column)
  for (let code = 0; code < index.count; code++)
    if (index.text[index.endOf(code) - 3] === plus && isRounded(index.textOf(code)))
      refuse('idRounded', { ...placeOf(column), ...quoteAt(column, codes.indexOf(code)) })
  return true
})

const positions = (rowCount: number): Ids => ({
  idAt: (row) => String(row + 1),
  rowOf: (id) => (/^[1-9]\d*$/.test(id.trim()) && Number(id) <= rowCount ? Number(id) - 1 : -1)
})

/** Without an id column, customers are numbered from 1. One with a blank id is named for its row in a spreadsheet. */
export function customerIds(table: Table, idColumn: string | undefined): Ids {
  if (idColumn === undefined) return positions(table.rowCount)
  const column = findColumn(table, idColumn)
  checkIds(column)
  const { index, codes } = distinctOf(column)
  const { firstRows, repeat } = firstRowsOf(column)
  if (repeat) refuse('idRepeated', { ...placeOf(column), ...repeat })
  return {
    idAt: (row) => (codes[row] < 0 ? `row ${table.sheetRows[row]}` : index.textOf(codes[row])),
    rowOf(id) {
      const code = index.find(Buffer.from(id.trim()))
      if (code >= 0) return firstRows[code]
      const named = /^row (\d+)$/.exec(id)
      const row = named ? table.sheetRows.indexOf(Number(named[1])) : -1
      return row >= 0 && codes[row] < 0 ? row : -1
    }
  }
}

import { findColumn, type Column, type Table } from '@main/import/table'
import { categoriesOf } from '@main/import/values/categories'
import { refuse } from '@shared/problems'
import { conversion, fuelIn, unitIn, wordsOf, type Unit } from '@shared/units'
import { group } from 'd3-array'
import type { BillsTable } from './tables'
import { otherColumns, sampledTexts } from './views'

/** Whether a column's values are units of usage: "CCF", or "kWh (thousand Watt-hours)". */
export function holdsUnits(column: Column): boolean {
  const texts = sampledTexts(column)
  const isNamedSo = /\b(units?|uom|measure)\b/.test(wordsOf(column.name))
  const isUnit = (text: string): boolean =>
    (unitIn(text)?.kind ?? 'other') !== 'other' && (isNamedSo || !wordsOf(text.replace(/\(.*\)/, '')).includes(' '))
  return texts.length <= 12 && texts.some(isUnit) && (isNamedSo || texts.every((text) => unitIn(text)))
}

/** The units that a file's rows name, and each row's among them: −1 where it names none. */
interface Stated {
  table: Table
  /** Where they are stated: a column of units, or the header of the usage. */
  column: string
  units: Unit[]
  codes?: Int32Array
}

function statedIn(table: BillsTable): Stated {
  const { unit, usage = '', account } = table.layout
  const column = unit === undefined ? otherColumns(table, [usage, account]).find(holdsUnits) : findColumn(table, unit)
  if (!column) return { table, column: usage, units: [unitIn(usage) ?? []].flat() }
  const { codes, labels } = categoriesOf(column)
  const units = labels.map((name): Unit => unitIn(name) ?? { name, kind: 'other', size: 1 })
  return { table, column: column.name, units, codes }
}

export interface UsageUnits {
  /** The unit of the converted usage, where the plan or the files tell. */
  unit?: string
  /** The units that were converted from. */
  converted: string[]
  /** Converts a file's usage, row by row and in place. */
  convert(file: number, usage: Float64Array): void
}

/** Bills in several units are converted to the study's where the column is named and that is exact, or else refused. */
export function usageUnits(tables: BillsTable[], studyUnit: string | undefined): UsageUnits {
  const { unit: namedColumn, thermsPerCcf, rows = [], fuel } = tables[0].layout
  const stated = tables.map(statedIn)
  const found = [
    ...group(
      stated.flatMap(({ units }) => units),
      ({ name }) => name
    ).values()
  ].map(([unit]) => unit)
  const names = found.map(({ name }) => name)
  const { table, column } = stated.findLast(({ units }) => units.length > 0) ?? stated[0]
  const place = { file: table.fileName, column }
  if (namedColumn !== undefined && found.length === 0) refuse('billsColumnEmpty', { ...place, kind: 'units' })
  const target = unitIn(studyUnit)
  if (found.length > 1) {
    const fuels = new Set(found.map(({ kind }) => (kind === 'electricity' || kind === 'other' ? kind : 'gas')))
    if (fuels.size > 1 || fuels.has('other')) refuse('unitsOfSeveralKinds', { ...place, units: names })
    if (namedColumn === undefined || !target) refuse('unitsMixed', { ...place, units: names })
  }
  const chosen = rows.flatMap(({ among }) => among.map(String)).find((value) => fuelIn(value))
  if (found.length === 0 && chosen && !fuel && fuelIn(studyUnit) && fuelIn(chosen) !== fuelIn(studyUnit))
    refuse('unitOfOtherFuel', { ...place, from: chosen, to: studyUnit as string })
  const factorOf = (unit: Unit): number => {
    // One unit that is not known, such as a code of the utility's own, is taken to be the study's.
    if (!target || !unitIn(unit.name)) return 1
    const details = { ...place, from: unit.name, to: target.name }
    return (
      conversion(unit, target, thermsPerCcf) ??
      refuse(conversion(unit, target, 1) ? 'heatContentNeeded' : 'unitOfOtherFuel', details)
    )
  }
  const factors = stated.map(({ units }) => units.map(factorOf))
  return {
    unit: studyUnit ?? names[0],
    converted: found.filter((unit) => factorOf(unit) !== 1).map(({ name }) => name),
    convert(file, usage) {
      const { table, column, codes } = stated[file]
      const own = factors[file]
      const usual = new Set(own.length > 0 ? own : factors.flat())
      if (usual.size <= 1 && (usual.size === 0 || usual.has(1))) return
      const [whereBlank] = usual.size === 1 ? usual : [NaN]
      for (let row = 0; row < usage.length; row++) {
        if (!usage[row]) continue
        usage[row] *= codes && codes[row] >= 0 ? own[codes[row]] : whereBlank
        if (Number.isNaN(usage[row]))
          refuse('unitMissing', { file: table.fileName, row: table.sheetRows[row], column, units: names })
      }
    }
  }
}

import { findColumn, type Column, type Table } from '@main/import/table'
import { spreadRows } from '@main/import/values/conventions'
import { textAt } from '@main/import/values/text'
import { attempt } from '@main/work/attempt'
import type { BillsLayout, ColumnValues } from '@shared/plan/bills'
import { fuelIn, unitIn, wordsOf, type Fuel } from '@shared/units'
import { extent, greatest } from 'd3-array'
import { accountsInNames } from '../reading/file-names'
import { holdsFuels, serviceIn } from '../reading/fuels'
import { isTimeOfUse } from '../reading/split-periods'
import { monthHeadersByStem } from '../reading/month-headers'
import { holdsMonths } from '../reading/months'
import { areReadings, daysColumnOf, hasUsualLengths } from '../reading/reads'
import { holdsUnits } from '../reading/usage-units'
import { rowsAmong, sampledTexts } from '../reading/views'
import { anything, fewValuesOf, ofType, Picker, valuesAcross, type Test } from './picker'

/** What the study already knows. */
export interface Known {
  /** The fuel of the study's unit. */
  fuel?: Fuel
  isTracked?: (account: string) => boolean
  fileNames?: string[]
}

export interface BillsSuggestion {
  suggested: BillsLayout
  doubts: Record<string, string[]>
  /** The fuel of the suggested usage, where the files tell. */
  fuel?: Fuel
}

export const accountPatterns = [
  /\b(account|acct)\b(?! (name|type|status|class|holder))/,
  /^(customer|cust|premises?|site|household|property|building|portfolio manager|sa|service point)( (id|no|num|number|key))?$/,
  /^id$/
]

const meterPatterns = [/^(.* )?(meter|mtr|device)( (id|no|num|number|serial|serial number))?$/, /^meter name$/]

export const monthStemsOf = (table: Table): string[] =>
  [...monthHeadersByStem(table.columns.map(({ name }) => name))]
    .filter(([, months]) => months.length >= 6)
    .map(([stem]) => stem)

const usageWords = /\b([km]?wh|therms?|dth|[mch]cf|m3|kbtu|mmbtu|gj|usage|consumption|use|quantity|qty|import)\b/
const notUsage =
  /\b(id|key|no|number|code|cost|charges?|amount|price|rate|demand|per|avg|average|reading|export|intensity)\b|\$/

/** Ids are all different and all of a size, as usage never is. */
function isUsage(column: Column): boolean {
  if (notUsage.test(wordsOf(column.name)) || column.name.includes('$') || !ofType('number')(column)) return false
  const texts = sampledTexts(column)
  const [least = 0, most = 0] = extent(texts, Number)
  const areAllDifferent = texts.length > 5 && texts.length === Math.min(column.rows.length, 200)
  return !(areAllDifferent && texts.every((text) => /^\d{6,}$/.test(text)) && most < 1.05 * least)
}

/** The account, meter, dates and usage: enough to tell bills from other tables, without reading any column whole. */
export function mainColumns(tables: Table[], picker: Picker, known: Known = {}): BillsLayout {
  const isWanted = (name: string): boolean => !known.fuel || (fuelIn(name) ?? known.fuel) === known.fuel
  const stems = monthStemsOf(tables[0])
  const meter = picker.first(() => true, ...meterPatterns)?.name
  if (stems.length > 0) {
    const fitting = stems.filter((stem) => usageWords.test(stem) && isWanted(stem))
    if (fitting.length > 1) picker.doubts.usage = fitting
    const usage = fitting.length > 1 ? undefined : (fitting[0] ?? stems[0])
    return { wide: true, usage, meter, ...account(tables, picker, known) }
  }
  const patterns = [/^(usage|consumption)$/, new RegExp(`^total .*${usageWords.source}`), usageWords]
  const usage =
    picker.pick('usage', (column) => isWanted(column.name) && isUsage(column), ...patterns) ??
    picker.pick('usage', isUsage, ...patterns)
  return { ...datesOf(picker), usage: usage?.name, meter, ...account(tables, picker, known) }
}

/** The layout of files of bills, from their headers and values. The first table's columns stand for all. */
export function suggestBills(tables: Table[], known: Known = {}): BillsSuggestion {
  const [table] = tables
  const picker = new Picker(table)
  const main = mainColumns(tables, picker, known)
  const layout = main.wide ? main : { ...withLengths(table, main), estimated: estimatedOf(tables, picker) }
  const { rows, fuel = fuelIn(layout.usage), ...columns } = rowChoicesOf(tables, picker, known.fuel)
  const stated = statedUnits(table, { ...layout, rows, ...columns })
  // The study's unit says what the fuel is, unless that is gas billed in kWh, or there is none yet.
  const isUntold = !known.fuel || (stated.length > 0 && stated.every((unit) => fuelIn(unit) === 'electricity'))
  const isImplied = stated.some((unit) => fuelIn(unit) === 'gas')
  const suggested = { ...layout, rows, ...columns }
  return {
    suggested: { ...suggested, fuel: fuel === 'gas' && isUntold && !isImplied ? fuel : undefined },
    doubts: picker.doubts,
    fuel
  }
}

/** The units of a sample of the chosen rows, or that of the usage's header. */
export function statedUnits(table: Table, { usage, unit, rows = [] }: BillsLayout): string[] {
  const marks = rows.map((condition) => rowsAmong(table, condition))
  const chosen = spreadRows(table.rowCount, 997).filter((row) => marks.every((one) => one[row]))
  const texts = unit === undefined ? [usage] : chosen.map((row) => textAt(findColumn(table, unit), row))
  return [...new Set(texts)].flatMap((text) => unitIn(text)?.name ?? [])
}

/** The column that holds the tracking table's accounts, if any does; or else the files' names; or else by its header. */
function account(tables: Table[], picker: Picker, { isTracked, fileNames = [] }: Known): BillsLayout {
  const byHeader = (): BillsLayout => ({ account: picker.pick('account', () => true, ...accountPatterns)?.name })
  if (!isTracked) return byHeader()
  const tracked = ({ name }: Column): string[] => valuesAcross(tables, name).filter(isTracked)
  const isNamedSo = ({ name }: Column): boolean => accountPatterns.some((pattern) => pattern.test(wordsOf(name)))
  const best = (columns: Column[]): Column | undefined =>
    greatest(
      columns.filter((column) => tracked(column).length > 0),
      (column) => tracked(column).length
    )
  // Small numbers, such as days or degrees, may be among the ids by chance. Long ones are not, so a few tell,
  // as they must where most accounts are those of a pool of non-participants.
  const isPlainlySo = (column: Column): boolean =>
    tracked(column).some((text) => text.length >= 7) ||
    2 * tracked(column).filter((text) => !/^\d{1,3}$/.test(text)).length > valuesAcross(tables, column.name).length
  const found = best(picker.remaining.filter(isNamedSo)) ?? best(picker.remaining.filter(isPlainlySo))
  if (found) return { account: picker.take(found).name }
  const inNames = !picker.remaining.some(isNamedSo) && accountsInNames(fileNames, isTracked).some(isTracked)
  return inNames ? { accountInFileName: true } : byHeader()
}

function datesOf(picker: Picker): BillsLayout {
  const isDay: Test = (column) => ofType('date')(column) && !holdsMonths(column)
  // A date that lost its format, or is written 20210131, is a number.
  const isNumbered: Test = (column) =>
    isDay(column) || sampledTexts(column).some((text) => /^([2-6]\d{4}|\d{8})$/.test(text))
  const start =
    picker.pick('start', isNumbered, /\b(start|from|begin|prev|previous|prior)\b.*\b(date|dt)\b/) ??
    picker.pick('start', isDay, /\b(start|from|begin|prev|previous|prior)/)
  const end =
    picker.pick('end', isNumbered, /\b(end|to)\b.*\b(date|dt)\b/, /\bread\b.*\b(date|dt)\b/) ??
    picker.pick('end', isDay, /\b(end|to|thru|through)\b/, /\bread/)
  if (end || picker.doubts.end) return { start: start?.name, end: end?.name }
  const month = picker.pick('month', holdsMonths, /\b(month|period)\b/, anything)
  if (month) return { month: month.name }
  const year = picker.first(ofType('number'), /\b(year|yr)$/)
  const ofYear = year && picker.first(() => true, /\b(month|mo|mon)$/)
  if (year && ofYear) return { month: ofYear.name, year: year.name }
  return { start: start?.name, end: picker.pick('end', isDay, /\bbill/, /^(?!.*\b(install|modif|due))/)?.name }
}

/** What the time between an account's rows shows: that they are readings, or which column counts a bill's days. */
function withLengths(table: Table, layout: BillsLayout): BillsLayout {
  const { start, end } = layout
  const first = start ?? end
  if (first === undefined) return layout
  // The order of the dates may be unsettled. Reading the bills then finds the days, if there are any.
  const shown = attempt((): BillsLayout => {
    if (start !== undefined && end !== undefined && hasUsualLengths(table, { ...layout, end })) return {}
    if (areReadings(table, { ...layout, start: undefined, end: first }))
      return { start: undefined, end: undefined, readings: first }
    return start === undefined ? { days: daysColumnOf(table, { ...layout, end: first })?.name } : {}
  })
  return { ...layout, ...(shown.ok && shown.value) }
}

function estimatedOf(tables: Table[], picker: Picker): ColumnValues | undefined {
  for (const column of picker.remaining.filter((column) => fewValuesOf(column))) {
    const [words, values] = [wordsOf(column.name), valuesAcross(tables, column.name)]
    const hasLetters = /\b(read|reading|rd)\b|^type$/.test(words) || ['A', 'E'].every((code) => values.includes(code))
    const isFlag = /\best(imat.*)?\b/.test(words)
    const among = values.filter(
      (value) =>
        /(?<!not |non-?)\bestimat|^est$/i.test(value) ||
        ((isFlag || (hasLetters && values.length <= 5)) && /^e$/i.test(value)) ||
        (isFlag && /^(y|yes|true|1)$/i.test(value))
    )
    if (among.length > 0) return { column: picker.take(column).name, among }
  }
  return undefined
}

/** The columns of units and of parts, and the rows of the fuel that is wanted. Until one is, no rows are chosen. */
function rowChoicesOf(
  tables: Table[],
  picker: Picker,
  wanted?: Fuel
): Pick<BillsLayout, 'rows' | 'unit' | 'parts' | 'fuel'> {
  const valuesOf = (column?: Column): string[] => (column ? valuesAcross(tables, column.name) : [])
  const unit = picker.first(holdsUnits, anything)
  const service = picker.first(holdsFuels, /\b(type|fuel|service|commodity)\b/, anything)
  const parts = picker.first((column) => (fewValuesOf(column) ?? []).some(isTimeOfUse), /^(?!.*\b(rate|tariff|plan)\b)/)
  const rows: ColumnValues[] = []
  const fuels = new Set<string | undefined>()
  const choose = (column: Column, fuelOf: (value: string) => string | undefined): void => {
    const own = new Set(valuesOf(column).map(fuelOf))
    const usable = (['electricity', 'gas'] as const).filter((fuel) => own.has(fuel))
    const fuel = usable.length === 1 ? usable[0] : wanted
    fuels.add(fuel)
    if (own.size > 1)
      rows.push({ column: column.name, among: valuesOf(column).filter((value) => fuel && fuelOf(value) === fuel) })
  }
  if (service) choose(service, (value) => serviceIn(value, service.name))
  if (unit && (!service || valuesOf(unit).some((value) => unitIn(value)?.name === 'kW'))) choose(unit, fuelIn)
  const withoutTotal = valuesOf(parts).filter((value) => !/\btotal\b/i.test(value))
  if (parts && withoutTotal.length < valuesOf(parts).length)
    rows.push({ column: parts.name, among: [...withoutTotal, ''] })
  return {
    rows: rows.length > 0 ? rows : undefined,
    unit: unit?.name,
    parts: parts?.name,
    fuel: [...fuels][0] as Fuel | undefined
  }
}

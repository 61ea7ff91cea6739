import { findColumn, type Column } from '@main/import/table'
import { categoriesOf } from '@main/import/values/categories'
import { textAt } from '@main/import/values/text'
import { matchKey } from '@shared/plan/variable'
import { refuse } from '@shared/problems'
import { fuelIn, unitIn, wordsOf } from '@shared/units'
import { max, sum } from 'd3-array'
import { Fate } from '../fates'
import { membersOf, type Groups } from '../group'
import { samePeriod, type Bills } from '../periods'
import { placeOfBill } from './read-bills'
import { holdsTimes, mostRepeats } from './readings'
import type { BillsTable } from './tables'
import { otherColumns, sampledTexts } from './views'

const serviceCodes: Record<string, string> = { e: 'electricity', g: 'gas', w: 'water' }

/** What a row is of, by its value in a column: "Electric - Grid", "Natural gas usage", or "G" under "Fuel". */
export function serviceIn(text: string, header: string): string | undefined {
  const [words, headerWords] = [text, header].map(wordsOf)
  // How a home is heated says nothing of what its rows are.
  if (/heat/.test(`${words} ${headerWords}`)) return undefined
  if (words.length === 1) return /fuel|service|commodity|utility/.test(headerWords) ? serviceCodes[words] : undefined
  if (/^(natural |nat )?gas\b|^elec|\b(gas|elec\w*)$/.test(words)) return fuelIn(text)
  return /^(?:\w+ )?(water|sewer|steam|oil|propane)\b/.exec(words)?.[1]
}

/** Whether a column says which fuel each row is of. */
export function holdsFuels(column: Column): boolean {
  const texts = sampledTexts(column)
  return texts.length <= 12 && 2 * texts.filter((text) => serviceIn(text, column.name)).length > texts.length
}

export const isTimeOfUse = (text: string): boolean => /peak|shoulder|\btier|\bblock|^(day|night)$/i.test(text)

/** Rows of two fuels are never added, nor taken for each other's rebills, unless the plan chooses among them. */
export function refuseSeveralFuels(tables: BillsTable[], bills: Bills): void {
  const { rows = [], usage, account } = tables[0].layout
  const [fuelOfAccount, found] = [new Map<string, (string | undefined)[]>(), new Map<string, Map<string, string>>()]
  tables.forEach((table, file) => {
    for (const column of otherColumns(table, [usage, account, ...rows.map(({ column }) => column)]).filter(
      holdsFuels
    )) {
      const key = matchKey(column.name)
      const { codes, labels } = categoriesOf(column)
      const fuels = labels.map((label) => serviceIn(label, column.name))
      const labelOfFuel = found.get(key) ?? new Map<string, string>()
      fuels.forEach((fuel, code) => fuel && labelOfFuel.set(fuel, labels[code]))
      const own = fuelOfAccount.get(key) ?? new Array<string | undefined>(bills.accounts)
      found.set(key, labelOfFuel)
      fuelOfAccount.set(key, own)
      // Under a header that names its unit, a fuel that never changes within an account is a fact about the customer.
      let isMixed = labelOfFuel.size > 1 && !unitIn(usage)
      for (let row = 0; row < codes.length && !isMixed; row++) {
        const [fuel, billed] = [fuels[codes[row]], bills.account[bills.fileStarts[file] + row]]
        isMixed = fuel !== undefined && billed >= 0 && (own[billed] ??= fuel) !== fuel
      }
      if (isMixed)
        refuse('severalFuels', { file: table.fileName, column: column.name, values: [...labelOfFuel.values()] })
    }
  })
}

const fewestRepeats = 3
/** A customer who moved to a time-of-use rate has parts in only some periods. */
const fewestRepeatsOfParts = 6
const sampledAccounts = 200
const sampledPeriods = 24
const billStatus = /origin|rebill|re-bill|cancel|correct|revers|adjust|revis|estimat/i

interface Received {
  bills: Bills
  tables: BillsTable[]
}

/**
 * Rows of one meter and period are rebills, of which the last stands. Where most of an account's periods have several,
 * and a column tells them apart, they are more likely parts, meters or readings, and only the user knows which.
 */
export function refuseSplitPeriods(received: Received, byAccount: Groups, fates: Uint8Array): void {
  const { bills, tables } = received
  if (tables[0].layout.rebills) return
  const superseded = new Int32Array(bills.accounts)
  for (let bill = fates.indexOf(Fate.superseded); bill >= 0; bill = fates.indexOf(Fate.superseded, bill + 1))
    superseded[bills.account[bill]]++
  let [examined, copiesExamined] = [0, 0]
  for (let account = 0; account < bills.accounts && examined < sampledAccounts; account++) {
    if (superseded[account] < fewestRepeats) continue
    const periods: number[][] = []
    for (const bill of membersOf(byAccount, account)) {
      if (fates[bill] === Fate.cancelled || Number.isNaN(bills.usage[bill])) continue
      const last = periods.at(-1)
      if (last && samePeriod(bills, last[0], bill) && bills.part?.[last[0]] === bills.part?.[bill]) last.push(bill)
      else periods.push([bill])
    }
    // Rows of equal usage are copies from overlapping exports, unless a time of use tells them apart.
    const differing = periods.filter(
      (same) => same.length > mostRepeats || same.some((bill) => bills.usage[bill] !== bills.usage[same[0]])
    )
    const areMost = 2 * differing.length > periods.length
    const hasDiffering = differing.length >= (areMost ? fewestRepeats : fewestRepeatsOfParts)
    const repeated = hasDiffering ? differing : periods.filter((same) => same.length > 1)
    if (hasDiffering) examined++
    else if (repeated.length < fewestRepeatsOfParts || copiesExamined++ >= sampledAccounts) continue
    refuseIfToldApart(received, repeated.slice(0, sampledPeriods), hasDiffering && areMost)
  }
}

function refuseIfToldApart(received: Received, periods: number[][], areMost: boolean): void {
  const { table } = placeOfBill(received, periods[0][0])
  const { usage, account, estimated, start, end, month } = table.layout
  const rowsToPeriod = max(periods, (same) => same.length) as number
  const telling = otherColumns(table, [usage, account, estimated?.column]).flatMap((column) => {
    const texts = periods.map((same) =>
      same.map((bill) => {
        const place = placeOfBill(received, bill)
        const own = place.table.columns.find(({ name }) => name === column.name)
        return own ? textAt(own, place.row) : ''
      })
    )
    if (2 * texts.filter((same) => new Set(same).size > 1).length <= periods.length) return []
    const values = [...new Set(texts.flat())]
    // A cost or a bill's number differs too, but its values do not come round again.
    const recurs = 3 * values.length <= sum(periods, (same) => same.length)
    const isPeriod = [start, end, month].some((name) => name !== undefined && findColumn(table, name) === column)
    const isKnown = values.some(isTimeOfUse) || (rowsToPeriod > mostRepeats && holdsTimes(column))
    const tells =
      (recurs && !values.some((value) => billStatus.test(value))) || (isPeriod && values.length > periods.length)
    return tells && (areMost || isKnown) ? [{ column, values, isKnown }] : []
  })
  const { column, values } = telling.find(({ isKnown }) => isKnown) ?? telling[0] ?? {}
  if (column)
    refuse(holdsTimes(column) ? 'rowsAreReadings' : 'periodsSplit', {
      file: table.fileName,
      column: column.name,
      values
    })
}

import { findColumn } from '@main/import/table'
import { textAt } from '@main/import/values/text'
import { refuse } from '@shared/problems'
import { max, sum } from 'd3-array'
import { Fate } from '../fates'
import { membersOf, type Groups } from '../group'
import { samePeriod, type Bills } from '../periods'
import { placeOfBill } from './read-bills'
import { holdsTimes, mostRepeats } from './readings'
import type { BillsTable } from './tables'
import { otherColumns } from './views'

const fewestRepeats = 3
/** A customer who moved to a time-of-use rate has parts in only some periods. */
const fewestRepeatsOfParts = 6
const sampledAccounts = 200
const sampledPeriods = 24
const billStatus = /origin|rebill|re-bill|cancel|correct|revers|adjust|revis|estimat/i

export const isTimeOfUse = (text: string): boolean => /peak|shoulder|\btier|\bblock|^(day|night)$/i.test(text)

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

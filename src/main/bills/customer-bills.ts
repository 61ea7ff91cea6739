import { isoDate } from '@main/import/values/dates'
import { findColumn } from '@main/import/table'
import { textAt } from '@main/import/values/text'
import { billFates } from '@shared/bills'
import type { BillsPlan } from '@shared/plan/bills'
import type { CleanBill, CustomerBill, CustomerBills } from '@shared/queries/bills'
import { orNull } from '@shared/result'
import { RecordedDays } from './degree-days'
import { membersOf } from './group'
import { outOfLine } from './out-of-line'
import { noDay } from './periods'
import { placeOfBill } from './reading/read-bills'
import type { BillsStage } from './stage'

/** One customer's bills, as received and as cleaned. */
export function customerBills(stage: BillsStage, plan: BillsPlan, row: number): CustomerBills {
  const { installed, completed, participant } = stage.normalized.installations
  const blackoutDays = plan.blackoutDays ?? 0
  const dates: CustomerBills['dates'] = Number.isNaN(installed[row])
    ? null
    : {
        installed: isoDate(installed[row]),
        blackout: [isoDate(installed[row] - blackoutDays), isoDate(completed[row] + blackoutDays)],
        borrowed: participant[row] === 0
      }
  return { ...stage.customerAt(row), dates, received: received(stage, plan, row), cleaned: cleanedBills(stage, row) }
}

function received({ cleaning, fates }: BillsStage, plan: BillsPlan, account: number): CustomerBill[] {
  const { start, end, usage, estimated } = cleaning.bills
  const unusual = new Set(outOfLine(cleaning.clean, account).map((bill) => cleaning.clean.source[bill]))
  const dateOf = (day: number): string | null => (day === noDay ? null : isoDate(day))
  return Array.from(membersOf(cleaning.byAccount, account))
    .sort((a, b) => end[a] - end[b])
    .map((bill) => {
      const { table, row } = placeOfBill(cleaning, bill)
      return {
        meter: plan.meter === undefined ? '' : textAt(findColumn(table, plan.meter), row),
        start: dateOf(start[bill]),
        end: dateOf(end[bill]),
        usage: orNull(usage[bill]),
        estimated: estimated[bill] === 1,
        fate: billFates[fates[bill]],
        outOfLine: unusual.has(bill),
        file: table.fileName,
        sheetRow: table.sheetRows[row]
      }
    })
}

export function cleanedBills(
  { cleaning: { clean }, normalized: { climate }, fates }: BillsStage,
  account: number
): CleanBill[] {
  const station = climate?.stations[climate.stationOf[account]]
  const record = station && new RecordedDays(station.weather)
  const unusual = new Set(outOfLine(clean, account))
  const bills: CleanBill[] = []
  for (let series = clean.firstSeries[account]; series < clean.firstSeries[account + 1]; series++)
    for (let bill = clean.firstBill[series]; bill < clean.firstBill[series + 1]; bill++) {
      const [start, end] = [clean.start[bill], clean.end[bill]]
      bills.push({
        series: series - clean.firstSeries[account],
        start: isoDate(start),
        end: isoDate(end),
        perDay: clean.usage[bill] / (end - start || 1),
        fate: billFates[fates[clean.source[bill]]],
        outOfLine: unusual.has(bill),
        temperature: record?.covers(start, end) ? record.meanTemperature(start, end) : null
      })
    }
  return bills
}

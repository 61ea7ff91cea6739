import { customerBills } from '@main/bills/customer-bills'
import { billsFiles, looksLikeBills } from '@main/bills/suggest/files'
import { billsForFuel } from '@main/bills/suggest/other-fuel'
import type { BillsStage } from '@main/bills/stage'
import { fewValuesOf } from '@main/bills/suggest/picker'
import { accountsWithFate, billsSummary } from '@main/bills/summary'
import { customerTableCsv } from '@main/bills/table-csv'
import type { Inputs } from '@main/import/inputs'
import { accountsBehind, attritionOf } from '@main/study/attrition'
import { billsOf, customersOf, customerTable } from '@main/study/sample/customers'
import { csvFile } from '@main/work/csv-file'
import type { BillsPlan } from '@shared/plan/bills'
import { participantColumn } from '@shared/plan/program'
import { refuse } from '@shared/problems'
import type { BillsQueries, CountOfCustomers } from '@shared/queries/bills'
import type { Handlers } from '../handlers'

const stageOf = (inputs: Inputs): BillsStage => billsOf(inputs) ?? refuse('noBills')

async function accountsOf(inputs: Inputs, count: CountOfCustomers): Promise<number[]> {
  if ('key' in count) return accountsBehind(inputs, count)
  if ('fate' in count) return accountsWithFate(stageOf(inputs), count.fate)
  const { outOfLine } = stageOf(inputs).normalized
  return [...outOfLine.keys()].filter((row) => outOfLine[row] > 0)
}

const namer = (inputs: Inputs): ((account: number) => string) =>
  billsOf(inputs)?.cleaning.idAt ?? customersOf(inputs).ids.idAt

export const billsHandlers: Handlers<BillsQueries> = {
  looksLikeBills,
  billsFiles,
  billsForFuel: (inputs, { fuel }) => billsForFuel(inputs, fuel),
  billsSummary: (inputs) => billsSummary(stageOf(inputs), inputs.plan),
  customerBills: (inputs, { row }) => customerBills(stageOf(inputs), inputs.plan.bills as BillsPlan, row),
  customerTableCsv: (inputs) => customerTableCsv(stageOf(inputs)),
  attrition: attritionOf,
  attritionGroupings: (inputs) =>
    customerTable(inputs)
      // The attrition is split by participation unless another column is chosen.
      .columns.filter((column) => column.name !== participantColumn && (fewValuesOf(column)?.length ?? 0) > 1)
      .map(({ name }) => name),
  async customersBehind(inputs, { of, first, count }) {
    const accounts = await accountsOf(inputs, of)
    const [idAt, { rowCount }] = [namer(inputs), customerTable(inputs)]
    const customers = accounts
      .slice(first, first + count)
      .map((account) => ({ id: idAt(account), row: account < rowCount ? account : null }))
    return { total: accounts.length, first, customers }
  },
  async customersBehindCsv(inputs, of) {
    const [accounts, idAt] = [await accountsOf(inputs, of), namer(inputs)]
    return csvFile(['Account'], accounts.length, (place) => [idAt(accounts[place])])
  }
}

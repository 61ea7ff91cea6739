import { monthsOf } from '@main/bills/months/months'
import { type BillsStage, billsStage } from '@main/bills/stage'
import { partsOf } from '@main/import/combine'
import { ownersOf } from '@main/import/customer-rows'
import { dataTable, fileTable, holdsMonths } from '@main/import/data-table'
import { customerIds, type Ids } from '@main/import/ids'
import type { Inputs } from '@main/import/inputs'
import { findColumn, hasColumn, numberColumn, type Table, withColumns } from '@main/import/table'
import { keyOf } from '@main/work/key'
import { oncePer } from '@main/work/once-per'
import { Cache } from '@main/work/cache'
import { panelDefaults } from '@shared/plan/panel'
import type { Plan } from '@shared/plan/plan'
import { type Participant, participantColumn, participantColumnsOf } from '@shared/plan/program'
import { lastDateColumn } from '@shared/plan/source'
import { matchKey, columnsOf } from '@shared/plan/variable'
import { refuse } from '@shared/problems'
import { withLaterAsComparison } from './later-participants'
import { type Months, type MonthTable, withMonths } from './months/months'
import { whoTookPart, zeroForComparison } from './participants'
import { type ColumnReader, readerFor, type Recoding } from './recode'
import { valuesOf } from './variables'

/** The customer table as the plan reads it: after its `missing`, `fill` and corrections. Arrays go by row. */
export interface Customers extends ColumnReader {
  key: string
  table: Table
  ids: Ids
  /** 1 for a participant and 0 for the comparison group, where the plan says who took part. */
  tookPart?: Uint8Array
  /** The rows of a monthly study, in which a customer's number is their mean. */
  months?: Months
  /** Among those rows, whether a column is only the customer's value repeated. */
  isRepeated?(column: string): boolean
}

/** The bills stage, where the plan has one. It reads the tracking table with the corrections that concern it. */
export function billsOf(inputs: Inputs): BillsStage | undefined {
  const { bills, participant, claimed, combine, join, id, decisions = [] } = inputs.plan
  if (!bills) return undefined
  const table = dataTable(inputs)
  const ids = customerIds(table, id)
  const corrections = decisions.filter(
    (decision) => decision.action === 'correct' && hasColumn(table, decision.column) && ids.rowOf(decision.id) >= 0
  )
  const tracking = read(table, { ...inputs.plan, decisions: corrections })
  const areTracked = (columns: string[]): boolean => columns.every((column) => hasColumn(table, column))
  const isStated = participant !== undefined && areTracked(participantColumnsOf(participant))
  const tookPart = isStated ? whoTookPart(tracking, participant) : undefined
  const claims = claimed !== undefined && areTracked(columnsOf(claimed)) ? valuesOf(tracking, claimed) : undefined
  // Where a customer's rows were combined, their work ends with the last of them.
  const last = lastDateColumn(bills.completed ?? bills.installed)
  const isCombined = (combine ?? join?.combine) !== undefined && hasColumn(table, last)
  const plan = isCombined ? { ...inputs.plan, bills: { ...bills, completed: last } } : inputs.plan
  return billsStage({ ...inputs, plan }, { ...tracking, tookPart }, claims)
}

/** One row for each customer: the data, with what the join and the bills add. */
export const customerTable = (inputs: Inputs): Table => billsOf(inputs)?.table ?? dataTable(inputs)

export function customersOf(inputs: Inputs): Customers {
  const { plan } = inputs
  const { participant, panel, missing = {}, fill = {} } = plan
  const table = customerTable(inputs)
  const months = monthTableOf(inputs)
  for (const column of [...Object.keys(missing), ...Object.keys(fill)]) {
    if (!months || !hasColumn(months.table, column)) findColumn(table, column)
  }
  const customers = read(table, plan)
  const { later, matches, installations } = billsOf(inputs)?.normalized ?? {}
  if (participant === undefined && !months && !later && !matches) return customers
  const claims = claimColumnsOf(table, plan)
  const add = (stated: Customers): Customers => {
    const program =
      participant === undefined
        ? withClaimsFilled(stated, installations?.participant, claims)
        : withProgram(stated, participant, claims, dataTable(inputs).rowCount, later)
    if (!later) return program
    // A claim may be worked out from usage, which a later participant keeps.
    const tracked = claims.filter((name) => hasColumn(dataTable(inputs), name))
    const marks = [participantColumn, ...(typeof participant === 'string' ? [matchKey(participant)] : [])]
    return withLaterAsComparison(program, later, [...tracked, ...marks])
  }
  return programs(table).get([customers.key, participant, claims, panel], () =>
    months
      ? withMonths({ ...customers, key: keyOf(customers.key, panel) }, months, plan, { add, claims })
      : add(customers)
  )
}

/** The rows of a monthly study: those of the data, or the calendar months of the bills. */
function monthTableOf(inputs: Inputs): MonthTable | undefined {
  const { id = '', panel } = inputs.plan
  const stage = panel && billsOf(inputs)
  if (stage) return { ...monthsOf(stage, inputs.plan), period: panelDefaults.period }
  if (!holdsMonths(inputs.plan)) return undefined
  const table = fileTable(inputs)
  return {
    table,
    customerOf: ownersOf(findColumn(table, id)).customerOf,
    period: panel?.period ?? panelDefaults.period
  }
}

const programs = oncePer((_: Table) => new Cache<Customers>(2))

/** The columns that hold claims, by their match keys. */
export const claimColumnsOf = (table: Table, { claimed = 0 }: Plan): string[] =>
  columnsOf(claimed).flatMap((column) => [column, ...partsOf(table, column).map(({ name }) => name)].map(matchKey))

/** The same customers with no claim missing in the comparison group, where it is known who that is. */
function withClaimsFilled(stated: Customers, tookPart: ArrayLike<number> | undefined, claims: string[]): Customers {
  if (!tookPart) return stated
  const filled = oncePer((values: Float64Array) => zeroForComparison(values, tookPart))
  return {
    ...stated,
    key: keyOf(stated.key, claims),
    numbers: (name) => (claims.includes(matchKey(name)) ? filled(stated.numbers(name)) : stated.numbers(name))
  }
}

/**
 * The same customers with a 0/1 column of who took part, and with no claim missing in the comparison group.
 * Rows from `tracked` on are accounts that only the bills have.
 */
function withProgram(
  stated: Customers,
  participant: Participant,
  claims: string[],
  tracked: number,
  later?: Uint8Array
): Customers {
  const tookPart = whoTookPart(stated, participant).fill(0, tracked)
  later?.forEach((isLater, row) => isLater && (tookPart[row] = 0))
  const key = keyOf(stated.key, participant, claims)
  const column = numberColumn(participantColumn, tookPart)
  const filled = withClaimsFilled(stated, tookPart, claims)
  const isOwn = (name: string): boolean => matchKey(name) === participantColumn
  const table = withColumns(stated.table, key, [column])
  const asGiven = readerFor(table, () => ({ missing: [], corrections: [] }))
  return {
    ...stated,
    key,
    table,
    tookPart,
    recoding: (name) => (isOwn(name) ? asGiven : stated).recoding(name),
    categories: (name) => (isOwn(name) ? asGiven : stated).categories(name),
    numbers: (name) => (isOwn(name) ? asGiven : filled).numbers(name)
  }
}

/** The rows of these customers. An id that the data lacks is refused. */
export function rowsOfIds({ ids }: Pick<Customers, 'ids'>, wanted: string[], where: string): number[] {
  const rows = wanted.map((id) => ids.rowOf(id))
  if (rows.includes(-1)) refuse('unknownCustomers', { ids: wanted.filter((_, k) => rows[k] < 0), where })
  return rows
}

function read(table: Table, { id, missing = {}, fill = {}, decisions = [] }: Plan): Customers {
  const ids = customerIds(table, id)
  const corrections = decisions.filter((decision) => decision.action === 'correct')
  const correctedIds = corrections.map(({ id }) => id)
  const rows = rowsOfIds({ ids }, correctedIds, 'the decisions')
  const changes = corrections.map(({ column, value }, k) => ({
    column: findColumn(table, column),
    row: rows[k],
    value
  }))
  const entriesFor = <Value>(byColumn: Record<string, Value>, name: string): Value[] =>
    Object.entries(byColumn).flatMap(([column, value]) => (matchKey(column) === matchKey(name) ? [value] : []))
  const recoding = (name: string): Recoding => ({
    missing: entriesFor(missing, name).flat(),
    fill: entriesFor(fill, name).at(-1),
    corrections: changes.flatMap(({ column, ...change }) => (column === findColumn(table, name) ? [change] : []))
  })
  return {
    key: keyOf(
      table.key,
      id,
      missing,
      fill,
      rows,
      corrections.map(({ column, value }) => [column, value])
    ),
    table,
    ids,
    ...readerFor(table, recoding)
  }
}

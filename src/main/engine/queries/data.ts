import { carriedIds } from '@main/import/carried-ids'
import { typeOf } from '@main/import/values/column-type'
import { dataTable, fileTable, joinOf, ownTable, wantedColumns } from '@main/import/data-table'
import { customerIds, firstRowsOf } from '@main/import/ids'
import type { Inputs } from '@main/import/inputs'
import { checkFile, previewOf } from '@main/import/preview'
import { profileOf } from '@main/import/profile'
import { openQuestions } from '@main/import/questions'
import { locate, sheetsOf, tableOf } from '@main/import/read'
import { fileOf } from '@main/import/source-file'
import { suggestId, suggestJoinId } from '@main/import/suggestions'
import { findColumn, type Table } from '@main/import/table'
import { textAt } from '@main/import/values/text'
import { customerTable } from '@main/study/sample/customers'
import { attempt } from '@main/work/attempt'
import { csvFile } from '@main/work/csv-file'
import { checkpoint } from '@main/work/job'
import { refuse } from '@shared/problems'
import type { DataQueries } from '@shared/queries/data'
import type { Handlers } from '../handlers'

const listedIds = 20
const shownLength = 200

/** A join or a combining of rows that is refused must not hide the customers' own rows. */
function shownTable(inputs: Inputs): Table {
  const joined = attempt(() => dataTable(inputs))
  const own = joined.ok ? joined : attempt(() => ownTable(inputs))
  return own.ok ? own.value : fileTable(inputs)
}

function unmatchedIds(inputs: Inputs, most = Infinity): { customers: string[]; others: string[] } {
  const { table, match, otherRows } = joinOf(inputs) ?? refuse('joinNeedsId')
  const ids = customerIds(table, inputs.plan.id)
  const customers: string[] = []
  for (let row = 0; row < otherRows.length && customers.length < most; row++)
    if (otherRows[row] === 0) customers.push(ids.idAt(row))
  return { customers, others: match.unmatched.slice(0, most).map(({ id }) => id) }
}

export const dataHandlers: Handlers<DataQueries> = {
  checkFiles({ files, plan }, { role }) {
    for (const [place, file] of files.filter((file) => file.role === role).entries()) {
      checkpoint('Checking files', place / files.length)
      if (role === 'data') checkFile(file, plan.source ?? {}, wantedColumns(plan))
      else checkFile(file, {}, [])
    }
    return null
  },

  filePreview: (inputs, { role, source, wanted = [] }) =>
    previewOf(fileOf(inputs, role), source, role === 'data' ? wantedColumns(inputs.plan) : wanted),

  dataSuggestions(inputs) {
    const suggestions = attempt(() => {
      const file = fileOf(inputs, 'data')
      const { source = {} } = inputs.plan
      const id = suggestId(fileTable(inputs))
      const sheet =
        sheetsOf(file, source).length > 1 ? locate(file, source, wantedColumns(inputs.plan)).sheet.name : undefined
      return { id: id?.name, isRepeated: id && firstRowsOf(id).repeat !== undefined, sheet }
    })
    return suggestions.ok ? suggestions.value : {}
  },

  dataColumns(inputs) {
    const table = shownTable(inputs)
    const { id, panel, bills } = inputs.plan
    // A monthly table repeats its ids by design.
    const ids = attempt(() => (panel && !bills && id ? findColumn(table, id) : customerIds(table, id)))
    return {
      rowCount: table.rowCount,
      columns: table.columns.map((column) => ({ name: column.name, type: typeOf(column) })),
      idProblem: ids.ok ? undefined : ids.problem
    }
  },

  dataRows(inputs, { first, count }) {
    const { columns, sheetRows } = shownTable(inputs)
    const rows = Array.from(sheetRows.subarray(first, first + count), (row, offset) => ({
      row,
      cells: columns.map((column) => textAt(column, first + offset).slice(0, shownLength))
    }))
    return { first, rows }
  },

  columnProfiles(inputs, { first, count }) {
    const ownCount = shownTable({ ...inputs, plan: { ...inputs.plan, join: undefined } }).columns.length
    return shownTable(inputs)
      .columns.slice(first, first + count)
      .map((column, offset) => ({
        name: column.name,
        type: typeOf(column),
        joined: first + offset >= ownCount,
        ...profileOf(column)
      }))
  },

  dataQuestions: (inputs, { usage, claimed }) => openQuestions(customerTable(inputs), inputs.plan, usage, claimed),

  suggestedJoinId(inputs, { source }) {
    const id = inputs.plan.id ?? refuse('joinNeedsId')
    const other = attempt(() => tableOf(fileOf(inputs, 'join'), source, [id]))
    return (other.ok && suggestJoinId(findColumn(ownTable(inputs), id), other.value)?.name) || null
  },

  joinSummary(inputs) {
    const { table, match, matched, unused } = joinOf(inputs) ?? refuse('joinNeedsId')
    const { customers, others } = unmatchedIds(inputs, listedIds)
    return {
      matched,
      byLeadingZeros: match.byLeadingZeros,
      ambiguous: match.ambiguous,
      customers: { count: table.rowCount - matched, ids: customers },
      others: { count: unused, ids: others }
    }
  },

  unmatchedIdsFile(inputs) {
    const { customers, others } = unmatchedIds(inputs)
    const onlyIn = (role: 'data' | 'join', ids: string[]): string[][] =>
      ids.map((id) => [id, fileOf(inputs, role).name])
    const rows = [...onlyIn('data', customers), ...onlyIn('join', others)]
    return csvFile(['Id', 'Only in'], rows.length, (place) => rows[place])
  },

  unknownIds(inputs, { ids }) {
    const customers = customerIds(customerTable(inputs), inputs.plan.id)
    return ids.filter((id) => customers.rowOf(id) < 0)
  },

  carriedIds: (inputs, { ids, next }) => carriedIds(inputs, ids, next)
}

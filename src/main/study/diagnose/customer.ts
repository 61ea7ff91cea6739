import { typeOf } from '@main/import/values/column-type'
import { distinctOf } from '@main/import/values/distinct'
import type { Inputs } from '@main/import/inputs'
import { findColumn, type Column } from '@main/import/table'
import { textAt } from '@main/import/values/text'
import { checkpoint } from '@main/work/job'
import type { FlagRule } from '@shared/diagnose/scatter'
import { diagnosticCatalogue, scoreOf } from '@shared/diagnostics'
import { figure } from '@shared/format'
import type { CustomerInfluence, CustomerRecord, SourceValue } from '@shared/queries/customer'
import { orNull } from '@shared/result'
import { customersOf, rowsOfIds, type Customers } from '../sample/customers'
import { limitsOnSide } from '../scenarios/rules'
import { diagnosticOf } from '../diagnostics'
import { withoutDecisions, type Study } from '../study'
import { flagsBy } from './flags'
import { quantityOf } from './quantities'
import { reasonsBy } from './reasons'
import { outlineOf } from './viewed'

/** The share of the values that lie below `own`, with ties counted as half. */
function percentileRankOf(values: Float64Array, own: number): number {
  let [lower, present] = [0, 0]
  for (let i = 0; i < values.length; i++) {
    lower += +(values[i] < own) + +(values[i] === own) / 2
    present += +!Number.isNaN(values[i])
  }
  return Number.isNaN(own) ? NaN : lower / present
}

function shareWithCode(codes: Int32Array, own: number): number {
  let same = 0
  for (let i = 0; i < codes.length; i++) same += +(codes[i] === own)
  return own < 0 ? NaN : same / codes.length
}

/** A column with more different texts holds names or addresses, not categories. */
const mostLevels = 200

function sourceValue(customers: Customers, column: Column, row: number): SourceValue {
  checkpoint()
  const [type, { name }] = [typeOf(column), column]
  const value = { column: name, text: textAt(column, row), numeric: type === 'number' || type === 'yesNo' }
  if (type === 'number') {
    const numbers = customers.numbers(name)
    return { ...value, number: orNull(numbers[row]), percentileRank: orNull(percentileRankOf(numbers, numbers[row])) }
  }
  if (type === 'date' || type === 'empty' || distinctOf(column).index.count > mostLevels) return value
  const { codes } = customers.categories(name)
  return { ...value, sharedBy: orNull(shareWithCode(codes, codes[row])) }
}

/** Whether a column of a monthly table differs among a customer's rows. */
function changesFor({ months }: Customers, name: string, customer: number): boolean {
  if (!months?.owns(name)) return false
  const column = findColumn(months.rows.table, name)
  const rows = months.order.subarray(months.first[customer], months.first[customer + 1])
  return rows.some((row) => textAt(column, row) !== textAt(column, rows[0]))
}

/** It is no cell, so it cannot be corrected. */
function meanValue(customers: Customers, column: Column, row: number): SourceValue {
  const value = sourceValue(customers, column, row)
  return { ...value, text: figure(value.number), isMean: true }
}

export function customerRecord(inputs: Inputs, row: number): CustomerRecord | null {
  const customers = customersOf(withoutDecisions(inputs))
  const { table, ids } = customers
  if (row >= table.rowCount) return null
  const idColumn = inputs.plan.id === undefined ? undefined : findColumn(table, inputs.plan.id)
  return {
    id: ids.idAt(row),
    fileName: table.fileName,
    sheetRow: table.sheetRows[row] || null,
    values: table.columns.flatMap((column) => {
      if (column === idColumn) return []
      if (!changesFor(customers, column.name, row)) return [sourceValue(customers, column, row)]
      return typeOf(column) === 'number' ? [meanValue(customers, column, row)] : []
    })
  }
}

/** From 1, for the highest score. */
function rankOf(values: Float64Array, neutral: number, own: number): number | null {
  const score = scoreOf(own, neutral)
  let rank = 1
  for (let i = 0; i < values.length; i++) rank += +(scoreOf(values[i], neutral) > score)
  return Number.isNaN(own) ? null : rank
}

export async function customerInfluence(study: Study, index: number, rules: FlagRule[]): Promise<CustomerInfluence> {
  const diagnostics: CustomerInfluence['diagnostics'] = []
  for (const rule of rules) {
    if (!('measure' in rule)) continue
    const values = diagnosticOf(study, rule.measure, rule.coefficient)
    const { states, limits } = await flagsBy(study, rule)
    const rank = rankOf(values, diagnosticCatalogue[rule.measure].neutral, values[index])
    const { cutoff = null } = limitsOnSide(limits, study.sample.sides?.tookPart[index])
    diagnostics.push({ rule, value: values[index], cutoff, flagged: states[index] > 0, rank })
  }
  const { n, headline } = outlineOf(study)
  const { design } = study.fit.points
  return {
    n,
    headline,
    headlineWithout: orNull((await quantityOf(study, { kind: 'headlineWithout' }))[index]),
    outcome: design.outcome[design.rows[index]],
    fitted: (await quantityOf(study, { kind: 'fitted' }))[index],
    diagnostics,
    why: (await reasonsBy(study, rules))(index)
  }
}

export function customerDfbetas(study: Study, index: number): { coefficient: string; dfbetas: number }[] {
  return outlineOf(study).coefficients.map(({ name }) => {
    checkpoint()
    return { coefficient: name, dfbetas: diagnosticOf(study, 'dfbetas', name)[index] ?? NaN }
  })
}

export function decidedCustomers(inputs: Inputs): { row: number; original?: string }[] {
  const { decisions = [] } = inputs.plan
  const { ids, table } = customersOf(withoutDecisions(inputs))
  return decisions.map((decision) => {
    const [row] = rowsOfIds({ ids }, [decision.id], 'the decisions')
    return decision.action === 'correct' ? { row, original: textAt(findColumn(table, decision.column), row) } : { row }
  })
}

import type { Inputs } from '@main/import/inputs'
import { fileOf } from '@main/import/source-file'
import { customersOf } from '@main/study/sample/customers'
import type { Report, Table } from './content'
import { standInsOf } from './privacy/stand-ins'

/** Every customer's stand-in beside their real id, in data order. */
export function keyTable(inputs: Inputs): Table {
  const { table, ids } = customersOf(inputs)
  const { nameOf } = standInsOf(inputs)
  return {
    kind: 'table',
    title: 'Key',
    rowCount: table.rowCount,
    columns: [
      { label: 'Stand-in', format: 'text', value: (row) => nameOf(ids.idAt(row)) },
      { label: inputs.plan.id === undefined ? 'Place among the data rows' : 'Real id', format: 'text', value: ids.idAt }
    ]
  }
}

export function keyReport(inputs: Inputs): Report {
  const { name, sha256 } = fileOf(inputs, 'data')
  const title = 'Key to the stand-ins'
  const lead = `Confidential: do not send this with the report. It fits every report made from ${name} (SHA-256 ${sha256.slice(0, 16)}…).`
  return {
    title,
    author: '',
    footer: `CONFIDENTIAL · ${title}`,
    sheets: [{ name: 'Key', title, lead, blocks: [keyTable(inputs)] }]
  }
}

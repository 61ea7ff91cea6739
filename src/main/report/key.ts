import type { Inputs } from '@main/import/inputs'
import { fileOf } from '@main/import/source-file'
import { customersOf } from '@main/study/sample/customers'
import { attempt } from '@main/work/attempt'
import { checkpoint } from '@main/work/job'
import { listed } from '@shared/format'
import { tableOf, type Report, type Table } from './content'
import { standInsOf } from './privacy/stand-ins'

/** Every customer's stand-in beside their real id, in data order. A customer of several studies is listed once. */
export function keyTable(studies: Inputs[]): Table {
  const readable = studies.filter((inputs) => studies.length === 1 || attempt(() => customersOf(inputs)).ok)
  const idsByStandIn = new Map<string, string>()
  for (const inputs of readable) {
    const [{ table, ids }, { nameOf }] = [customersOf(inputs), standInsOf(inputs)]
    for (let row = 0; row < table.rowCount; row++) {
      if (row % 16_384 === 0) checkpoint('Making the key', row / table.rowCount)
      idsByStandIn.set(nameOf(ids.idAt(row)), ids.idAt(row))
    }
  }
  return tableOf(
    'Key',
    [...idsByStandIn],
    [
      ['Stand-in', 'text', ([standIn]) => standIn],
      [
        studies.every(({ plan }) => plan.id === undefined) ? 'Place among the data rows' : 'Real id',
        'text',
        ([, id]) => id
      ]
    ]
  )
}

export function keyReport(studies: Inputs[]): Report {
  const files = studies
    .map((inputs) => fileOf(inputs, 'data'))
    .map(({ name, sha256 }) => `${name} (SHA-256 ${sha256.slice(0, 16)}…)`)
  const title = 'Key to the stand-ins'
  const lead = `Confidential: do not send this with the report. It fits every report made from ${listed([...new Set(files)])}.`
  return {
    title,
    author: '',
    footer: `CONFIDENTIAL · ${title}`,
    sheets: [{ name: 'Key', title, lead, blocks: [keyTable(studies)] }]
  }
}

import type { Inputs } from '@main/import/inputs'
import { fileOf } from '@main/import/source-file'
import { customersOf } from '@main/study/sample/customers'
import { attempt } from '@main/work/attempt'
import { checkpoint } from '@main/work/job'
import { listed } from '@shared/format'
import { groups } from 'd3-array'
import { tableOf, type Report, type Table } from './content'
import { sheetOf, standInsOf } from './privacy/stand-ins'

type Line = [standIn: string, id: string, table: string]

/**
 * Every customer's stand-in beside their real id, in data order. A customer of several studies is listed once. Each
 * table of customers has stand-ins of its own, and two tables may use the same one, so a key to several says which.
 */
export function keyTable(studies: Inputs[]): Table {
  const readable = studies.filter((inputs) => studies.length === 1 || attempt(() => customersOf(inputs)).ok)
  const byTable = groups(readable, (inputs) => `${fileOf(inputs, 'data').sha256} ${sheetOf(inputs)}`)
  const lines: Line[] = []
  for (const [, sharing] of byTable) {
    const name = [fileOf(sharing[0], 'data').name, sheetOf(sharing[0])].filter(Boolean).join(', ')
    const idsByStandIn = new Map<string, string>()
    for (const inputs of sharing) {
      const [{ table, ids }, { nameOf }] = [customersOf(inputs), standInsOf(inputs)]
      for (let row = 0; row < table.rowCount; row++) {
        if (row % 16_384 === 0) checkpoint('Making the key', row / table.rowCount)
        const id = ids.idAt(row)
        const standIn = nameOf(id)
        if (idsByStandIn.get(standIn) !== id) lines.push([standIn, id, name])
        idsByStandIn.set(standIn, id)
      }
    }
  }
  const hasIds = studies.some(({ plan }) => plan.id !== undefined)
  return tableOf('Key', lines, [
    ['Stand-in', 'text', ([standIn]) => standIn],
    [hasIds ? 'Real id' : 'Place among the data rows', 'text', ([, id]) => id],
    byTable.length > 1 && ['Table', 'text', ([, , table]) => table]
  ])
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

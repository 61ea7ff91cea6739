import type { Inputs, NamedInputs } from '@main/import/inputs'
import type { Table } from '@main/report/content'
import { keyBytes, pageText, workbookBytes } from '@main/report/export'
import { previewOf } from '@main/report/preview'
import { disclosureOf } from '@main/report/privacy/disclosure'
import { ClosedGate } from '@main/report/privacy/gate'
import { savedPlanOf } from '@main/report/privacy/saved-plan'
import { sectionOf } from '@main/report/report'
import { codesOf } from '@main/report/study-codes'
import { cellsOf, csvOf } from '@main/report/table-text'
import { refuse } from '@shared/problems'
import type { ReportQueries, TableRequest } from '@shared/queries/report'
import type { Handlers } from '../handlers'

const rowsCopied = 20_000

async function tableAt(inputs: Inputs, request: TableRequest, studies: NamedInputs[]): Promise<Table> {
  const block = (await sectionOf(inputs, request, studies))[request.sheet]?.blocks[request.block]
  return block?.kind === 'table' ? block : refuse('tableGone')
}

export const reportHandlers: Handlers<ReportQueries> = {
  studyCodes: codesOf,
  reportPreview: async (inputs, request, studies) => (await sectionOf(inputs, request, studies)).map(previewOf),
  reportDisclosure: (_inputs, _argument, studies) => disclosureOf(studies),
  throughGate(inputs, { texts, ids = [], splitBy }) {
    const gate = new ClosedGate(inputs, splitBy)
    return { texts: texts.map(gate.text), standIns: ids.map(gate.customerById) }
  },
  savedPlan: savedPlanOf,
  async reportTableCells(inputs, request, studies) {
    const table = await tableAt(inputs, request, studies)
    return table.rowCount > rowsCopied
      ? refuse('tooManyToCopy', { rows: table.rowCount, limit: rowsCopied })
      : cellsOf(table)
  },
  reportTableCsv: async (inputs, request, studies) => csvOf(await tableAt(inputs, request, studies)),
  reportWorkbook: workbookBytes,
  reportPage: pageText,
  reportKey: (inputs, _argument, studies) => keyBytes(inputs, '', studies)
}

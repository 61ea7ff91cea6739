import type { Inputs, NamedInputs } from '@main/import/inputs'
import type { ReportOptions } from '@shared/queries/report'
import type { Report } from './content'
import { keyReport, keyTable } from './key'
import { pageOf } from './page/page'
import { identified, type Cleared } from './privacy/cleared'
import { reportOf } from './report'
import { csvOf } from './table-text'

/** The writer's WebAssembly is loaded only for a workbook. */
const written = async (report: Cleared<Report>): Promise<Uint8Array> =>
  (await import('./workbook/workbook')).workbookOf(report)

/** `studies` are all that the report covers, and `inputs`, which is one of them, has its options. */
export const workbookBytes = async (
  inputs: Inputs,
  options: ReportOptions,
  studies?: NamedInputs[]
): Promise<Uint8Array> => written(await reportOf(inputs, options, studies))

export const pageText = async (inputs: Inputs, options: ReportOptions, studies?: NamedInputs[]): Promise<string> =>
  pageOf(await reportOf(inputs, options, studies))

/** As CSV if the file's name asks for that, and otherwise as a workbook, which keeps ids' leading zeros in Excel. */
export const keyBytes = async (inputs: Inputs, fileName = '', studies: Inputs[] = [inputs]): Promise<Uint8Array> =>
  /\.csv$/i.test(fileName) ? csvOf(keyTable(studies)) : written(identified(keyReport(studies)))

import { isUtf8 } from 'node:buffer'
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import type { Separator } from '@shared/plan/source'
import { refuse } from '@shared/problems'
import { pageContainer, xmlContainer } from './containers'
import { foreignFormat, foreignMarkup, isMarkup, isXmlWorkbook } from './formats'
import { checkLineCount, delimitedGrid, sharedLines } from './delimited'
import { decode } from './grid'
import type { SourceFile } from '../inputs'
import { limitsOf } from '../limits'
import { guessSeparator } from './separator'
import { isWorkbook, readWorkbook, type Sheet, workbookContainer } from './workbook'

const headBytes = 65_536

/** UTF-8 is what a grid holds, so it only loses its byte order mark. */
const linesOf = (bytes: Uint8Array): Uint8Array =>
  sharedLines(
    isUtf8(bytes) ? bytes.subarray(getBOMEncoding(bytes) ? 3 : 0) : Buffer.from(legacyHookDecode(bytes, 'windows-1252'))
  )

function readMarkup(file: SourceFile, markup: string, head: string): Sheet[] {
  if (isXmlWorkbook(head)) return readWorkbook(file, () => xmlContainer(markup))
  if (/<table[\s>]/i.test(markup) && /<t[dh][\s>]/i.test(markup)) return readWorkbook(file, () => pageContainer(markup))
  return refuse('formatNotRead', { file: file.name, format: foreignMarkup(head) })
}

/** A workbook's sheets, or the one sheet of a text file. */
export function readSheets(file: SourceFile, separator: Separator | undefined): Sheet[] {
  if (isWorkbook(file.bytes)) return readWorkbook(file, () => workbookContainer(file.bytes))
  const format = foreignFormat(file.bytes)
  if (format) refuse('formatNotRead', { file: file.name, format })
  checkLineCount(file.bytes, file.name, limitsOf(file.role))
  const text = linesOf(file.bytes)
  const head = decode(text, 0, headBytes)
  if (/(\0+[^\0]+){4}/.test(head.slice(0, 4096))) refuse('fileNotTable', { file: file.name })
  // The lines are closed by a line end, so the file's last character comes before that.
  if (text.at(-2) === 0) refuse('fileCutShort', { file: file.name })
  if (isMarkup(head)) return readMarkup(file, decode(text, 0, text.length), head)
  const grid = delimitedGrid(text, separator ?? guessSeparator(head), file.name, limitsOf(file.role))
  return [{ grid: { ...grid, opensLikeR: /^".*\r?\n"/.test(head) } }]
}

import { strFromU8, unzipSync } from 'fflate'
import * as XLSX from 'xlsx'

/** A workbook as another library reads it. */
export function readBack(bytes: Uint8Array) {
  const book = XLSX.read(bytes)
  const rows = (name: string) => XLSX.utils.sheet_to_json(book.Sheets[name], { header: 1, defval: null })
  return {
    book,
    rows,
    text: (name: string) => rows(name).flat().join('\n'),
    /** The rows under the header that has this label, up to the first that is empty or a note, by the header's labels. */
    table(name: string, label: string) {
      const all = rows(name)
      const at = all.findIndex((row) => row.includes(label) && row.filter(Boolean).length > 1)
      const end = all.findIndex(
        (row, index) =>
          index > at && row.filter((cell) => cell !== null).length < Math.min(2, all[at].filter(Boolean).length)
      )
      const body = all.slice(at + 1, end < 0 ? undefined : end)
      return body.map((row) => Object.fromEntries(all[at].map((header, column) => [header, row[column]])))
    }
  }
}

/** The text of every part of a workbook's zip. */
export const partsOf = (bytes: Uint8Array): Record<string, string> =>
  Object.fromEntries(Object.entries(unzipSync(bytes)).map(([path, part]) => [path, strFromU8(part)]))

import { quoted } from '@shared/format'
import { capitalized } from '@shared/report/column-words'
import { withheld } from '@shared/report/privacy'
import type { FileRole, FileSummary } from '@shared/workspace'

// A cell may hold quotation marks of its own.
const quotedCell = /“(?:[^“]|“[^“”]*”)*?” in row \d+/g
const quotation = /“((?:[^“”]|“[^“”]*”)*)”/g

/** A list of examples, in brackets or after a colon, that has nothing left to show. */
const examples = /(?: \(|: )\[withheld\](?:(?:, | and )(?:\[withheld\]|others|[\d,]+ more))*(?:\)|(?=\.))/g

export const withoutCells = (text: string): string =>
  text.includes('” in row ') ? text.replace(quotedCell, withheld) : text

/** Warnings quote cells and ids and give their rows, so a quotation stays only if it is `printable` anyway. */
export const withoutQuotations = (message: string, printable: (inside: string) => string | undefined): string =>
  withoutCells(message)
    .replace(quotation, (whole, inside: string) => {
      const printed = inside === 'no data' ? inside : printable(inside)
      return printed === undefined ? withheld : printed === inside ? whole : quoted(printed)
    })
    .replace(examples, '')

const fileWords: Record<FileRole, string> = {
  data: 'the customer file',
  join: 'the second table',
  bills: 'a file of bills',
  weather: 'a file of weather',
  typicalYear: 'the typical year’s file'
}

/** A file is called by its role, since its name may hold a customer's. */
export function withoutFileNames(message: string, files: FileSummary[]): string {
  const roles = new Map(files.map(({ name, role }) => [quoted(name), fileWords[role]]))
  return message.replace(quotation, (whole, _, at: number) => {
    const words = roles.get(whole)
    return words === undefined ? whole : at === 0 ? capitalized(words) : words
  })
}

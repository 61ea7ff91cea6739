import { quoted } from '@shared/format'
import { withheld } from '@shared/report/privacy'
import type { FileRole, FileSummary } from '@shared/workspace'
import { Phrases } from './phrases'

// A cell may hold quotation marks of its own.
const quotedCell = /“(?:[^“]|“[^“”]*”)*?” in row \d+/g
const quotation = /“((?:[^“”]|“[^“”]*”)*)”/g

/** A list of examples, in brackets or after a colon, that has nothing left to show. */
const examples = /(?: \(|: )\[withheld\](?:(?:, | and )(?:\[withheld\]|others|[\d,]+ more))*(?:\)|(?=\.))/g

export const quotesCells = (text: string): boolean => text.includes('” in row ')

/** Warnings quote cells and ids and give their rows, so a quotation stays only if it is `printable` anyway. */
export const withoutQuotations = (message: string, printable: (inside: string) => string | undefined): string =>
  message
    .replace(quotedCell, withheld)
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
export function fileNamesOf(files: FileSummary[]): Phrases {
  const names = new Phrases()
  for (const { name, role } of files) for (const written of [quoted(name), name]) names.add(written, fileWords[role])
  return names
}

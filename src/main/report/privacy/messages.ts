import { quoted } from '@shared/format'
import { withheld } from '@shared/report/privacy'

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

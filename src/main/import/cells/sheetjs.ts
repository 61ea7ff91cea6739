import { createRequire } from 'node:module'
import type * as SheetJs from 'xlsx'

let library: typeof SheetJs | undefined

/** Loading SheetJS takes longer than a small analysis, so it waits until a workbook is met. */
export const sheetJs = (): typeof SheetJs => (library ??= createRequire(import.meta.url)('xlsx') as typeof SheetJs)

/** Reads every sheet, leaving text as text. Formulas are slow to read, so they come only when asked for. */
export const parseWorkbook = (content: Buffer | string, withFormulas = false): SheetJs.WorkBook =>
  sheetJs().read(content, {
    type: typeof content === 'string' ? 'string' : 'buffer',
    dense: true,
    raw: true,
    cellNF: true,
    cellText: false,
    cellHTML: false,
    cellFormula: withFormulas,
    sheetStubs: withFormulas
  })

/** SheetJS prints remarks on number formats that no user should see. */
export function withoutRemarks<Value>(read: () => Value): Value {
  const { error, log } = console
  console.error = console.log = () => {}
  try {
    return read()
  } finally {
    Object.assign(console, { error, log })
  }
}

/** A number as Excel shows it, except that a long id is never shortened to 1.23E+11. */
export function shownNumber(value: number, format = 'General'): string {
  const plain = String(Number.isInteger(value) ? value : Number(value.toPrecision(15)))
  if (/^(general|@|0\.0+E\+0+)$/i.test(format)) return plain
  try {
    return sheetJs().SSF.format(format, value).trim()
  } catch {
    return plain
  }
}

import type { Sheet } from '../content'
import { oneLine } from './limits'

const longest = 31

/** The same sheets, with names that Excel allows and that differ from each other. */
export function withTabNames(sheets: Sheet[]): Sheet[] {
  const taken = new Set<string>()
  return sheets.map((sheet) => {
    const study = oneLine(sheet.study ?? '', longest)
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim()
    const whole = study ? `${sheet.name}, ${study}` : sheet.name
    const cut = (ending: string): string =>
      whole
        .slice(0, longest - ending.length)
        .replace(/[\uD800-\uDBFF]$/, '')
        .trimEnd() + ending
    let name = cut('')
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = cut(` (${copy})`)
    taken.add(name.toLowerCase())
    return { ...sheet, name }
  })
}

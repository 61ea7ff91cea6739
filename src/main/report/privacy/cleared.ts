import { withoutMadeNames } from '@shared/report/column-words'
import type { Gate } from './gate'

declare const passed: unique symbol

/** Content whose every word has been through the gate. The writers of files and previews take nothing else. */
export type Cleared<Content> = Content & { [passed]: true }

/** These keys hold the product's own codes, which are never printed. */
const codes = new Set(['kind', 'format', 'draw'])

/**
 * A copy of the content with every text passed through the gates, and so is every cell that it gives on demand. It
 * knows no kind of block, so a new one is covered. What was one object stays one, as charts find their tables that way.
 * Outside `lines` of code, the columns made from bills are also put into words.
 */
export function cleared<Content>(gates: Pick<Gate, 'text'>[], content: Content): Cleared<Content> {
  const copies = new Map<object, unknown>()
  const print = (text: string): string => gates.reduce((printed, gate) => gate.text(printed), text)
  function pass(part: unknown): unknown {
    if (typeof part === 'string') return withoutMadeNames(print(part))
    if (typeof part === 'function') return (row: number): unknown => pass(part(row))
    if (typeof part !== 'object' || part === null || ArrayBuffer.isView(part)) return part
    if (!copies.has(part))
      copies.set(part, Array.isArray(part) ? part.map(pass) : Object.fromEntries(Object.entries(part).map(passEntry)))
    return copies.get(part)
  }
  const passEntry = ([key, value]: [string, unknown]): unknown[] => [
    key,
    codes.has(key) ? value : key === 'lines' ? (value as string[]).map(print) : pass(value)
  ]
  return pass(content) as Cleared<Content>
}

/** Cleared sheets make a cleared report. */
export const assembled = <Front, Sheet>(
  front: Cleared<Front>,
  sheets: Cleared<Sheet>[]
): Cleared<Front & { sheets: Sheet[] }> => ({
  ...front,
  sheets
})

/** For content that holds real ids on purpose, and says so. */
export const identified = <Content>(content: Content): Cleared<Content> => content as Cleared<Content>

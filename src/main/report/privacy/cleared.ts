import type { Gate } from './gate'

declare const passed: unique symbol

/** Content whose every word has been through the gate. The writers of files and previews take nothing else. */
export type Cleared<Content> = Content & { [passed]: true }

/** These keys hold the product's own codes, which are never printed. */
const codes = new Set(['kind', 'format', 'draw', 'role'])

/**
 * A copy of the content with every text passed through the gate, and so is every cell that it gives on demand. It
 * knows no kind of block, so a new one is covered. What was one object stays one, as charts find their tables that way.
 */
export function cleared<Content>(gate: Pick<Gate, 'text'>, content: Content): Cleared<Content> {
  const copies = new Map<object, unknown>()
  function pass(part: unknown): unknown {
    if (typeof part === 'string') return gate.text(part)
    if (typeof part === 'function') return (row: number): unknown => pass(part(row))
    if (typeof part !== 'object' || part === null || ArrayBuffer.isView(part)) return part
    if (!copies.has(part)) {
      const passEntry = ([key, value]: [string, unknown]): unknown[] => [key, codes.has(key) ? value : pass(value)]
      copies.set(part, Array.isArray(part) ? part.map(pass) : Object.fromEntries(Object.entries(part).map(passEntry)))
    }
    return copies.get(part)
  }
  return pass(content) as Cleared<Content>
}

/** For content that holds real ids on purpose, and says so. */
export const identified = <Content>(content: Content): Cleared<Content> => content as Cleared<Content>

import type { Inputs } from '@main/import/inputs'
import { attempt } from '@main/work/attempt'
import type { Disclosure, PrintedText } from '@shared/queries/report'
import { ClosedGate } from './gate'

const isUnsettled = ({ doubts }: PrintedText): boolean =>
  doubts.some(({ namesCustomer }) => namesCustomer === undefined)

/** Every label and typed text that a default report can print, for its author to read. What needs an answer comes first. */
export function disclosureOf(studies: (Inputs & { name?: string })[]): Disclosure {
  const texts = new Map<string, PrintedText>()
  const columns = new Map<string, { printed: Set<string>; rare: Set<string> }>()
  const names = new Set<string>()
  for (const study of studies) {
    // A study whose data cannot be read prints nothing.
    const made = attempt(() => new ClosedGate(study))
    if (!made.ok) continue
    const { wording } = made.value
    for (const { name } of studies) if (name && studies.length > 1) wording.typed(name)
    for (const [text, printed] of wording.typedTexts) if (text.trim()) texts.set(text, printed)
    for (const printed of wording.otherTexts.values()) names.add(printed)
    for (const column of wording.labelColumns.values()) {
      const found = columns.get(column) ?? { printed: new Set(), rare: new Set() }
      for (const { text, isRare } of wording.data.of(column)) found[isRare ? 'rare' : 'printed'].add(text)
      columns.set(column, found)
    }
  }
  const all = [...texts.values()]
  return {
    texts: [...all.filter(isUnsettled), ...all.filter((text) => !isUnsettled(text))],
    unsettled: all.filter(isUnsettled).length,
    labels: [...columns].map(([column, { printed, rare }]) => ({ column, printed: [...printed], withheld: rare.size })),
    names: [...names]
  }
}

import type { Inputs } from '@main/import/inputs'
import { fileOf } from '@main/import/source-file'
import { customersOf } from '@main/study/sample/customers'
import { Recent } from '@main/work/recent'
import { looseFinder } from './loose-ids'
import { standInsOf } from './stand-ins'
import { withheld, withoutIds, type TextKind } from './typed-ids'

/** How a report names customers. Every id, and all text that the user typed, goes through it. */
export interface Names {
  identify: boolean
  customer(row: number): string
  ofId(id: string): string
  /** Sorts customers without giving the data's order away. */
  rankOf(row: number): number
  /** A name that the user gave: a scenario's, a file's, a title. */
  label(text: string): string
  reason(text: string): string
}

const finders = new Recent<(typed: string) => number[]>(1)
const same = <Value>(value: Value): Value => value

export function namesOf(inputs: Inputs, identify: boolean): Names {
  const { ids, table } = customersOf(inputs)
  if (identify) return { identify, customer: ids.idAt, ofId: same, rankOf: same, label: same, reason: same }

  const { nameOf, rankOf } = standInsOf(fileOf(inputs, 'data'))
  const find = finders.get([table.key, inputs.plan.id], () => looseFinder(ids, table.rowCount))
  const standInFor = (typed: string): string | undefined => {
    const rows = find(typed)
    return rows.length > 1 ? withheld : rows.map(nameOf).at(0)
  }
  const cleaner = (kind: TextKind): ((text: string) => string) => {
    const cleaned = new Map<string, string>()
    return (text) => {
      const clean = cleaned.get(text) ?? withoutIds(text, kind, standInFor)
      cleaned.set(text, clean)
      return clean
    }
  }
  const ofId = (id: string): string => standInFor(id) ?? withheld
  return { identify, customer: nameOf, ofId, rankOf, label: cleaner('label'), reason: cleaner('reason') }
}

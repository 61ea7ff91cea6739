import { counted } from '../format'
import type { Plan } from '../plan/plan'
import type { Splitter, Subgroup, Subgroups } from '../queries/compare'
import type { ColumnInfo } from '../queries/model'
import { type ComparisonRow, comparisonRows, entriesOf } from './rows'

export const mostSubgroups = 40
/** Fewer in a subgroup say next to nothing, and its label may well be one customer's name or address. */
export const fewestCustomers = 5
/** A program's groups need more: participants may have three coefficients of their own, and money rides on the rate. */
export const fewestParticipants = 10

/** A plan's `subgroups`. A bare column is read as a category, and other formulas split nobody. */
export const splittersOf = ({ subgroups = [] }: Plan): Splitter[] =>
  subgroups.flatMap((variable): Splitter[] => {
    if (typeof variable === 'string') return [{ category: variable }]
    return typeof variable === 'object' && ('category' in variable || 'year' in variable) ? [variable] : []
  })

/** The ways to split by these columns. A claim, the parts of a sum, and who took part, are no groups. */
export function splittersAmong(columns: ColumnInfo[], { claimed, participant }: Plan): Splitter[] {
  const isOfProgram = (name: string): boolean =>
    (participant !== undefined && name === 'participant') || name === claimed
  return columns.flatMap(({ name, type, isId, levels, varies, isPart }): Splitter[] => {
    if (varies || isPart) return []
    if (type === 'date') return [{ year: name }]
    return !isId && !isOfProgram(name) && (type === 'text' || levels) ? [{ category: name }] : []
  })
}

/** A subgroup's comparison. Its screens have no bootstrap, and the program's size and reported scenario are the whole's. */
export function subgroupRows(plan: Plan, { fits }: Subgroup): ComparisonRow[] {
  const entries = entriesOf({ ...plan, decisions: undefined })
  const answers = entries.map((_, place) => ({ fit: fits[place], bootstrap: null }))
  return comparisonRows({ ...plan, program: undefined, reported: undefined }, entries, answers)
}

/** What "All others" holds, where there is such a level. */
export const othersNote = (levels: { gathers?: number }[]): string[] =>
  levels.flatMap(({ gathers }) =>
    gathers
      ? [
          `“All others” gathers ${counted(gathers, 'group')}: any too small to stand alone or with no value${levels.length > mostSubgroups ? `, and all beyond the ${mostSubgroups} largest` : ''}.`
        ]
      : []
  )

export const subgroupNotes = ({ levels, shared }: Subgroups): string[] => [
  ...(shared > 0 ? [`Each subgroup is set against the whole comparison group of ${counted(shared, 'customer')}.`] : []),
  'Screens are decided once, on everyone.',
  ...othersNote(levels)
]

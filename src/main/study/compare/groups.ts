import { headlineMeaning } from '@shared/headline'
import { matchKey, type Variable, variableLabel } from '@shared/plan/variable'
import type { GroupCount, Splitter } from '@shared/queries/compare'
import type { Customers } from '../sample/customers'
import { leftOutRows } from '../sample/sample'
import { isDummy } from '../scenarios/spared'
import { cacheByFit, type Study } from '../study'
import { factorsOf, valuesOf } from '../sample/variables'

/** A way to split the customers. */
export interface Grouping {
  name: string
  labels: string[]
  /** By row, the place of its label; −1 where it has none. */
  codes: Int32Array
}

export function groupingOf(customers: Customers, splitter: Splitter): Grouping {
  const name = variableLabel(splitter)
  if ('category' in splitter) return { name, ...customers.categories(splitter.category) }
  const values = valuesOf(customers, splitter)
  const years = [...new Set(values)].filter(Number.isFinite).sort((a, b) => a - b)
  const places = new Map(years.map((year, place) => [year, place]))
  const codes = new Int32Array(values.length).map((_, row) => places.get(values[row]) ?? -1)
  return { name, labels: years.map(String), codes }
}

const roles = ['Participants', 'Comparison group']
const participations = cacheByFit<Grouping | undefined>(1)

/** Participants (code 0) and the comparison group (1), where the sample has both. */
export function participation(study: Study): Grouping | undefined {
  const { plan, model, customers, sample, columns, headline } = study
  const split = (variable: Variable | undefined, name: string, labels: string[]): Grouping | undefined => {
    if (variable === undefined) return undefined
    const values = valuesOf(customers, variable, sample.centringRows)
    const codes = new Int32Array(values.length)
    for (let row = 0; row < codes.length; row++) codes[row] = values[row] ? 0 : 1
    return sample.rows.some((row) => codes[row] !== codes[sample.rows[0]]) ? { name, labels, codes } : undefined
  }
  return participations(study, [plan.design, plan.claimed, headline], () => {
    const dummy = isDummy(columns[headline.column].values, sample.rows) ? model.headline.term : undefined
    return (
      split(plan.design?.participant, 'Participation', roles) ??
      split(dummy, headline.name, [`${headline.name}: yes`, `${headline.name}: no`]) ??
      (headlineMeaning(plan).kind === 'billingRate'
        ? split(plan.claimed, 'Participation', roles)
        : split(plan.claimed, 'Claimed savings', ['With a claim', 'With no claim']))
    )
  })
}

/** Participation, and each category in the model. */
export function groupingsOf(study: Study): Grouping[] {
  const names = study.model.terms.flatMap((term) => factorsOf(term).categories)
  const categories = [...new Map(names.map((name) => [matchKey(name), name])).values()]
  const byCategory = categories.map((category) => groupingOf(study.customers, { category }))
  return [participation(study) ?? [], byCategory].flat()
}

const exclusions = cacheByFit<number[]>(1)

/** The rows that only a decision keeps out of the sample. */
export const excludedRows = (study: Study): number[] =>
  exclusions(study, null, () => {
    const cause = study.sample.causes.findIndex(({ kind }) => kind === 'excluded')
    return cause < 0 ? [] : leftOutRows(study.sample, cause)
  })

function tally({ labels, codes }: Grouping, ...lists: ArrayLike<number>[]): Int32Array {
  const counts = new Int32Array(labels.length)
  for (const rows of lists) for (let k = 0; k < rows.length; k++) if (codes[rows[k]] >= 0) counts[codes[rows[k]]]++
  return counts
}

/** These rows of the sample by group, for each group that it has. `also` are rows outside it, counted as if in it. */
export function countByGroup(
  { sample }: Study,
  grouping: Grouping,
  rows: ArrayLike<number>,
  also: ArrayLike<number> = []
): GroupCount[] {
  const [sizes, counts] = [tally(grouping, sample.rows, also), tally(grouping, rows, also)]
  return grouping.labels.flatMap((label, code) =>
    sizes[code] ? { label, size: sizes[code], count: counts[code] } : []
  )
}

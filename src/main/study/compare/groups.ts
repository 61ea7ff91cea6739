import { headlineMeaning } from '@shared/headline'
import { participantColumn } from '@shared/plan/program'
import { columnsOf, isCategory, type Variable, variableLabel } from '@shared/plan/variable'
import { refuse } from '@shared/problems'
import type { GroupCount } from '@shared/queries/compare'
import type { Customers } from '../sample/customers'
import { varies } from '../sample/months/months'
import { leftOutRows } from '../sample/sample'
import { customerCategoriesOf } from '../sample/terms'
import { isDummy } from '../scenarios/spared'
import { cacheByFit, type Study } from '../study'
import { valuesOf } from '../sample/variables'

/** A way to split the customers. */
export interface Grouping {
  name: string
  labels: string[]
  /** By row, the place of its label; −1 where it has none. */
  codes: Int32Array
}

/** A column is split by its texts, and a formula, such as a year, by its values. */
export function groupingOf(customers: Customers, splitter: Variable): Grouping {
  const name = variableLabel(splitter)
  if (columnsOf(splitter).some((column) => varies(customers, column))) refuse('groupVaries', { name })
  if (typeof splitter === 'string' || isCategory(splitter)) return { name, ...customers.categories(name) }
  const values = valuesOf(customers, splitter)
  const levels = [...new Set(values)].filter(Number.isFinite).sort((a, b) => a - b)
  const places = new Map(levels.map((level, place) => [level, place]))
  const codes = new Int32Array(values.length).map((_, row) => places.get(values[row]) ?? -1)
  return { name, labels: levels.map(String), codes }
}

const participations = cacheByFit<Grouping | undefined>(1)

/** Two groups: those for whom a variable is not zero, and the rest. */
type Split = Omit<Grouping, 'codes'> & { variable: Variable }

/**
 * Only the plan can name participants: outright, by a column in that role, or by a billing regression's claim. Any
 * other study is split by its yes/no headline or its claim, and the groups are called just that.
 */
function splitOf({ plan, model, customers, sample, columns, headline }: Study): Split | undefined {
  const sides = (variable: Variable): Split => ({
    variable,
    name: 'Participation',
    labels: ['Participants', 'Comparison group']
  })
  if (customers.tookPart) return sides(participantColumn)
  if (plan.design?.participant !== undefined) return sides(plan.design.participant)
  const { name } = headline
  if (!sample.months && isDummy(columns[headline.column].values, sample.rows))
    return { variable: model.headline.term, name, labels: [`${name}: yes`, `${name}: no`] }
  if (plan.claimed === undefined) return undefined
  return headlineMeaning(plan).kind === 'billingRate'
    ? sides(plan.claimed)
    : { variable: plan.claimed, name: 'Claimed savings', labels: ['With a claim', 'With no claim'] }
}

/** Participants (code 0) and the comparison group (1), where the sample has both. */
export const participation = (study: Study): Grouping | undefined =>
  participations(study, null, () => {
    const [{ customers, sample }, split] = [study, splitOf(study)]
    if (!split) return undefined
    const { variable, ...names } = split
    const codes = Int32Array.from(valuesOf(customers, variable, sample.centring), (value) => (value ? 0 : 1))
    return sample.rows.some((row) => codes[row] !== codes[sample.rows[0]]) ? { ...names, codes } : undefined
  })

/** Participation, and each category in the model. */
export function groupingsOf(study: Study): Grouping[] {
  const categories = customerCategoriesOf(study.customers, study.model)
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

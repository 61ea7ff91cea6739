import { type DiagnosticKey, diagnosticCatalogue } from '@shared/diagnostics'
import { indicesBeyond, targetOf } from '../diagnostics'
import { cacheByFit, rowsAt, type Study } from '../study'
import { customerCategoriesOf, levelsOf } from '../sample/terms'

/** The customers who share a category level, or a value of a 0/1 term. */
export interface SparedGroup {
  /** The category's column, or the term. */
  name: string
  level: string
  /** `small`: at most 10 rows and under 5% of the sample. `flagged`: the low cutoff flags more than half of it. */
  why: 'small' | 'flagged'
  indices: Int32Array
}

/** A way of parting the sample into groups. */
interface Grouping {
  name: string
  /** By row. */
  codes: ArrayLike<number>
  /** Of the groups that may be spared. */
  labels: Map<number, string>
  sizes: Int32Array
}

const smallGroup = { rows: 10, share: 0.05 }
const groupings = cacheByFit<Grouping[]>(1)
const groups = cacheByFit<SparedGroup[]>(32)

function groupingsOf({ model, customers, sample: { rows, sides }, columns }: Study): Grouping[] {
  const byLevel = customerCategoriesOf(customers, model).map((name) => {
    const levels = levelsOf(customers, name, rows)
    return { name, codes: levels[0].codes, labels: new Map(levels.map(({ code, label }) => [code, label])) }
  })
  const byValue = columns
    .filter(({ term, levels, values }) => term >= 0 && levels.length === 0 && isDummy(values, rows))
    .map(({ name, values }) => ({ name, codes: new Uint8Array(values), labels: new Map(['0', '1'].entries()) }))
  return [...byLevel, ...byValue].map((grouping) => {
    const sizes = new Int32Array([...grouping.labels.keys()].reduce((size, code) => Math.max(size, code + 1), 0))
    for (let i = 0; i < rows.length; i++) sizes[grouping.codes[rows[i]]]++
    if (!sides) return { ...grouping, sizes }
    // Whatever a column calls it, a group that is exactly one side is that side, which is never spared.
    const participants = new Int32Array(sizes.length)
    for (let i = 0; i < rows.length; i++) participants[grouping.codes[rows[i]]] += sides.tookPart[i]
    const isSide = (code: number): boolean =>
      participants[code] === 0
        ? sizes[code] === sides.comparison
        : participants[code] === sizes[code] && sizes[code] === sides.participants
    return { ...grouping, sizes, labels: new Map([...grouping.labels].filter(([code]) => !isSide(code))) }
  })
}

/** Whether a column holds only 0 and 1 in these rows. */
export function isDummy(values: ArrayLike<number>, rows: Int32Array): boolean {
  for (let i = 0; i < rows.length; i++) if (values[rows[i]] !== 0 && values[rows[i]] !== 1) return false
  return true
}

/** The groups that a diagnostic's rules and curve leave alone, settled on the full fit. None if `spareGroups` is false. */
export function sparedGroups(study: Study, diagnostic: DiagnosticKey, coefficient?: string): SparedGroup[] {
  if (study.plan.spareGroups === false) return []
  const { rows } = study.sample
  return groups(study, [diagnostic, targetOf(study, coefficient).column], () => {
    const all = groupings(study, null, () => groupingsOf(study))
    const flagged = all.length > 0 ? flaggedAtLow(study, diagnostic, coefficient) : []
    return all.flatMap(({ name, codes, labels, sizes }) => {
      const hits = new Int32Array(sizes.length)
      for (const row of flagged) hits[codes[row]]++
      return [...labels].flatMap(([code, level]): SparedGroup[] => {
        const size = sizes[code]
        const small = size <= smallGroup.rows && size < smallGroup.share * rows.length
        if (size === 0 || !(small || hits[code] > size / 2)) return []
        const indices = new Int32Array(size)
        for (let i = 0, found = 0; found < size; i++) if (codes[rows[i]] === code) indices[found++] = i
        return [{ name, level, why: small ? 'small' : 'flagged', indices }]
      })
    })
  })
}

const flaggedAtLow = (study: Study, diagnostic: DiagnosticKey, coefficient?: string): Iterable<number> =>
  diagnosticCatalogue[diagnostic].cutoffs
    ? rowsAt(study.sample, indicesBeyond(study, { measure: diagnostic, cutoff: 'low', coefficient }))
    : []

/** The indices in any of those groups; one may be there twice. */
export function sparedIndices(study: Study, diagnostic: DiagnosticKey, coefficient?: string): Int32Array {
  const spared = sparedGroups(study, diagnostic, coefficient)
  const all = new Int32Array(spared.reduce((size, { indices }) => size + indices.length, 0))
  spared.reduce((start, { indices }) => (all.set(indices, start), start + indices.length), 0)
  return all
}

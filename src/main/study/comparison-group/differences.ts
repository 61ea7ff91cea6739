import { criticalT } from '@main/stats/student'
import type { BalanceLine } from '@shared/queries/comparison-group'

/** The rows of the sample's participants, and of its comparison group. */
export type SideRows = [participants: Int32Array, comparison: Int32Array]

interface Moments {
  n: number
  mean: number
  variance: number
}

/** Something to compare the sides on, with a value or a level's code for each row of the table. */
export type Trait = Pick<BalanceLine, 'kind' | 'name'> &
  ({ values: ArrayLike<number> } | { codes: Int32Array; labels: string[] })

function momentsOf(values: ArrayLike<number>, rows: Int32Array): Moments {
  let [n, mean, squares] = [0, 0, 0]
  for (let i = 0; i < rows.length; i++) {
    const value = values[rows[i]]
    if (Number.isNaN(value)) continue
    const step = value - mean
    mean += step / ++n
    squares += step * (value - mean)
  }
  return { n, mean, variance: n > 1 ? squares / (n - 1) : 0 }
}

function sharesOf(codes: Int32Array, levels: number, rows: Int32Array): Moments[] {
  const counts = new Int32Array(levels)
  let n = 0
  for (let i = 0; i < rows.length; i++) {
    if (codes[rows[i]] < 0) continue
    counts[codes[rows[i]]]++
    n++
  }
  return Array.from(counts, (count) => ({ n, mean: count / n, variance: (count / n) * (1 - count / n) }))
}

type Compared = Pick<BalanceLine, 'kind' | 'name' | 'level' | 'customers'> & { sides: Moments[] }

function compared({ kind, name, ...trait }: Trait, rows: SideRows): Compared[] {
  if ('values' in trait) {
    const sides = rows.map((side) => momentsOf(trait.values, side))
    return [{ kind, name, sides, customers: sides[0].n + sides[1].n }]
  }
  const shares = rows.map((side) => sharesOf(trait.codes, trait.labels.length, side))
  const levels = trait.labels.flatMap((level, code): Compared[] => {
    const sides = shares.map((side) => side[code])
    const customers = Math.round(sides[0].mean * sides[0].n + sides[1].mean * sides[1].n)
    return customers > 0 ? [{ kind, name, level, sides, customers }] : []
  })
  return levels.length > 1 ? levels : []
}

/** Standardized differences, with Welch's test at 5% shared among the lines. A trait that a side lacks has no line. */
export function balanceLines(traits: Trait[], rows: SideRows): BalanceLine[] {
  const all = traits.flatMap((trait) => compared(trait, rows)).filter(({ sides }) => sides.every(({ n }) => n > 0))
  return all.map(({ sides: [participants, comparison], ...line }) => {
    const gap = participants.mean - comparison.mean
    const spread = Math.sqrt((participants.variance + comparison.variance) / 2)
    const [first, second] = [participants, comparison].map(({ variance, n }) => variance / n)
    // A share that is 0 on a small side has no variance there, so shares are tested on the pooled one.
    const pooled = line.customers / (participants.n + comparison.n)
    const variance =
      line.level === undefined ? first + second : pooled * (1 - pooled) * (1 / participants.n + 1 / comparison.n)
    const freedom = Math.max(1, Math.min(participants.n, comparison.n) - 1)
    return {
      ...line,
      participants: participants.mean,
      comparison: comparison.mean,
      difference: gap === 0 ? 0 : spread > 0 ? gap / spread : null,
      isReal: Math.abs(gap) > criticalT(0.05 / all.length, freedom) * Math.sqrt(variance)
    }
  })
}

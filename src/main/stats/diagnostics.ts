import {
  type CutoffContext,
  type DiagnosticKey,
  diagnosticCatalogue,
  isJudgedBySide,
  scoreOf
} from '@shared/diagnostics'
import type { Cutoff } from '@shared/plan/scenario'
import { diagnosticValues, type Target } from './formulas'
import { type Influence, sensitivitiesOf } from './influence'
import { meanAndSd, medianAndMad } from './quantile'
import { criticalT } from './student'
import { copiesOf, type Side } from './weighting'

/** What a cutoff comes to: the comparison group's, then the participants'. They are the same unless `bySide`. */
export interface Cutoffs {
  values: [number, number]
  bySide: boolean
}

/** A fit's diagnostics, each worked out once, and their cutoffs. */
export class Diagnostics {
  private readonly known = new Map<DiagnosticKey, { target: Target; values: Float64Array }>()
  private readonly sideMeans = new Map<number | 'leverage', number[]>()

  constructor(
    readonly influence: Influence,
    /** By index, 1 for a participant, where the sample is lopsided and each side has cutoffs of its own. */
    readonly sides?: Uint8Array
  ) {}

  /** By index; NaN where undefined, ±Infinity where unbounded. Of `dfbetas`, only the last target's is kept. */
  values(diagnostic: DiagnosticKey, target: Target): Float64Array {
    const known = this.known.get(diagnostic)
    const sameTarget = known?.target.column === target.column && known.target.sign === target.sign
    if (known && (sameTarget || diagnostic !== 'dfbetas')) return known.values
    const values = diagnosticValues(this.influence, diagnostic, target)
    this.known.set(diagnostic, { target, values })
    return values
  }

  /** NaN, which flags nobody, where the diagnostic has no such cutoff or it would rest on rounding noise. */
  cutoffs(diagnostic: DiagnosticKey, cutoff: Cutoff, target: Target): Cutoffs {
    const { sides } = this
    const valueFor = (among?: Side): number => cutoffValue(diagnostic, cutoff, this.context(diagnostic, target, among))
    if (sides && isJudgedBySide(diagnostic, cutoff)) {
      return { values: [valueFor({ sides, side: 0 }), valueFor({ sides, side: 1 })], bySide: true }
    }
    const value = valueFor()
    return { values: [value, value], bySide: false }
  }

  /** The indices whose score is above their cutoff, ascending, at the front of `out`. Some may be out of the fit. */
  beyond(diagnostic: DiagnosticKey, { values, bySide }: Cutoffs, target: Target, out: Float64Array): Float64Array {
    const [byIndex, { neutral }] = [this.values(diagnostic, target), diagnosticCatalogue[diagnostic]]
    const sides = bySide ? this.sides : undefined
    const least = Math.min(...values.filter((cutoff) => !Number.isNaN(cutoff)))
    const listed = out.subarray(0, listBeyond(byIndex, neutral, least, out))
    if (!sides) return listed
    let size = 0
    for (const index of listed) if (scoreOf(byIndex[index], neutral) > values[sides[index]]) out[size++] = index
    return out.subarray(0, size)
  }

  private context(diagnostic: DiagnosticKey, target: Target, among?: Side): CutoffContext {
    const { n, p, sigma, exact } = this.influence
    return {
      n,
      p,
      sigma: exact ? NaN : sigma,
      meanLeverage: () => (among ? this.meansOf('leverage', among.sides)[among.side] : p / n),
      meanShare: () => (among ? this.meansOf(target.column, among.sides)[among.side] : 1 / n),
      criticalT: (alpha) => criticalT(alpha, n - p - 1),
      spread: (centre, c) => this.spread(diagnostic, target, centre, c, among)
    }
  }

  /** Each side's mean leverage, or its mean share of Σw·x̃² for a column. NaN for a side that has nobody left. */
  private meansOf(what: number | 'leverage', sides: Uint8Array): number[] {
    const known = this.sideMeans.get(what)
    if (known) return known
    const { leverage, weighting } = this.influence
    const { weights, counts } = weighting
    const values = what === 'leverage' ? leverage : sensitivitiesOf(this.influence, what).sensitivity
    const [sums, sizes] = [new Float64Array(2), new Float64Array(2)]
    for (let i = 0; i < values.length; i++) {
      const copies = +(weights[i] > 0) * (counts ? counts[i] : 1)
      sums[sides[i]] += copies * (values === leverage ? values[i] : values[i] * values[i])
      sizes[sides[i]] += copies
    }
    const means = [0, 1].map((side) => sums[side] / sizes[side])
    this.sideMeans.set(what, means)
    return means
  }

  private spread(
    diagnostic: DiagnosticKey,
    target: Target,
    centre: 'mean' | 'median',
    c: number,
    among?: Side
  ): number {
    const { weighting, buffers } = this.influence
    const { neutral } = diagnosticCatalogue[diagnostic]
    const copies = copiesOf(this.values(diagnostic, target), weighting, buffers, among)
    let size = 0
    for (const value of copies) if (Number.isFinite(value)) copies[size++] = scoreOf(value, neutral)
    const scores = copies.subarray(0, size)
    const [middle, spread] = Object.values(centre === 'mean' ? meanAndSd(scores) : medianAndMad(scores))
    // In a balanced design scores are equal, and rounding alone must not put some above the rest.
    return middle + Math.max(c * spread, 1e-12 * middle)
  }
}

/** A function of its own, since every screen of every draw runs it, and V8 optimizes a small one best. */
function listBeyond(values: Float64Array, neutral: number, cutoff: number, out: Float64Array): number {
  let size = 0
  for (let i = 0; i < values.length; i++) if (scoreOf(values[i], neutral) > cutoff) out[size++] = i
  return size
}

function cutoffValue(diagnostic: DiagnosticKey, cutoff: Cutoff, context: CutoffContext): number {
  if (typeof cutoff === 'number') return cutoff
  if (typeof cutoff === 'string') {
    // With a quarter of the customers in one group, their leverage is 2p/n exactly, and rounding must not decide.
    const margin = diagnostic === 'leverage' ? 1 + 1e-12 : 1
    return margin * (diagnosticCatalogue[diagnostic].cutoffs?.[cutoff].value(context) ?? NaN)
  }
  if ('timesLow' in cutoff) return cutoff.timesLow * cutoffValue(diagnostic, 'low', context)
  if ('alpha' in cutoff) return context.criticalT(cutoff.bonferroni ? cutoff.alpha / context.n : cutoff.alpha)
  return context.spread(cutoff.centre, cutoff.c)
}

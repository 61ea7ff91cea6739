import { type DiagnosticKey, diagnosticCatalogue } from '@shared/diagnostics'
import type { CurvePoint, CutoffCurve } from '@shared/queries/compare'
import { orNull } from '@shared/result'
import { claimedRemoved, claimedShare } from '../scenarios/claims'
import { type Curve, curveOf } from '../scenarios/curve'
import { headlineOf } from '../estimates'
import { cutoffsOf } from '../diagnostics'
import type { Study } from '../study'
import { customerAt } from './drivers'
import { largest } from './largest'

const namedJumps = 3
/** A thinned curve has every point at first, then the extremes of stretches that are this share of the way along. */
const stretch = 1 / 150

/** The number with the fewest digits that is at least `low` and below `high`, clear of both where there is room. */
export function roundBetween(low: number, high: number): number {
  const top = Math.min(high, 2 * low || high)
  const margin = 1e-9 * low
  for (let digits = 1; digits <= 15; digits++) {
    const round = Number(((low + top) / 2).toPrecision(digits))
    if (round > low + margin && round < high - margin) return round
  }
  return low
}

/** No cutoff parts customers whose scores are equal, or leaves in one whose score is unbounded. */
const isReachable = ({ cutoff }: Curve, k: number): boolean => cutoff[k] < (k === 0 ? Infinity : cutoff[k - 1])

function thinned(curve: Curve): number[] {
  const { estimate } = curve
  const kept: number[] = []
  for (let start = 0, end = 1; start < estimate.length; start = end, end += Math.ceil(end * stretch)) {
    let [lowest, highest, last] = [-1, -1, -1]
    for (let k = start; k < Math.min(end, estimate.length); k++) {
      if (!isReachable(curve, k)) continue
      if (last < 0 || estimate[k] < estimate[lowest]) lowest = k
      if (last < 0 || estimate[k] > estimate[highest]) highest = k
      last = k
    }
    if (last >= 0) kept.push(lowest, highest, ...(end >= estimate.length ? [last] : []))
  }
  return kept
}

function marksOf(study: Study, { measure, bySide, cutoff: scores }: Curve): CutoffCurve['marks'] {
  if (!diagnosticCatalogue[measure].cutoffs) return []
  return (['high', 'low'] as const).flatMap((name) => {
    const [own, low] = [name, 'low' as const].map((level) => cutoffsOf(study, { measure, cutoff: level }).values)
    const [cutoff, other] = bySide ? own.map((value, side) => value / low[side]) : own
    // A cutoff that is not the same multiple on both sides lies on no point of this curve.
    if (Math.abs(cutoff - other) > 1e-9 * cutoff) return []
    const removed = scores.findIndex((score) => score <= cutoff)
    return cutoff > 0 ? { name, cutoff, removed: removed < 0 ? null : removed } : []
  })
}

/** A diagnostic's curve, ready to draw. */
export function cutoffCurve(study: Study, diagnostic: DiagnosticKey): CutoffCurve {
  const curve = curveOf(study, diagnostic)
  const { rows, cutoff, estimate } = curve
  const marks = marksOf(study, curve)
  const jumps = largest(namedJumps, estimate.length - 1, (k) => Math.abs(estimate[k + 1] - estimate[k])).map((k) => ({
    ...customerAt(study, rows[k]),
    removed: k + 1,
    score: cutoff[k],
    from: estimate[k],
    to: estimate[k + 1]
  }))
  const notable = [
    ...marks.flatMap(({ removed }) => removed ?? []),
    ...jumps.flatMap(({ removed }) => [removed - 1, removed])
  ]
  const places = [...new Set([...thinned(curve), ...notable.filter((k) => isReachable(curve, k))])].sort(
    (a, b) => a - b
  )
  let claimed = claimedRemoved(study, new Int32Array())
  const points = places.map((k, place): CurvePoint => {
    if (claimed !== null) claimed += claimedShare(study, rows.subarray(places[place - 1] ?? 0, k)) ?? 0
    return {
      removed: k,
      cutoff: roundBetween(cutoff[k], cutoff[k - 1] ?? Infinity),
      score: cutoff[k],
      estimate: orNull(estimate[k]),
      claimedRemoved: claimed
    }
  })
  return {
    measure: diagnostic,
    bySide: curve.bySide,
    n: study.sample.rows.length,
    full: headlineOf(study),
    points,
    marks,
    jumps
  }
}

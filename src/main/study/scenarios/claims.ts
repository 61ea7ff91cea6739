import { orNull } from '@shared/result'
import { participantsRatio } from '../results/ratio-of-sums'
import { customersOf } from '../sample/customers'
import { sampleOf } from '../sample/sample'
import { cacheByFit, type Study, withoutDecisions } from '../study'
import { valuesOf } from '../sample/variables'

/** Claimed savings as they stood before decisions. A missing claim counts as none. */
interface Claims {
  /** By row, times how many the customer stood for; 0 for a row that was not in the sample then. */
  values: Float64Array
  total: number
  excluded: number
}

const claims = cacheByFit<Claims>(1)
const ratioParts = cacheByFit<{ measured: Float64Array; claimed: Float64Array }>(1)

/** The share of claimed savings, counted from before decisions, on the rows excluded and on these. */
export function claimedRemoved(study: Study, rows: Int32Array): number | null {
  const { claimed } = study.plan
  if (claimed === undefined) return null
  const { values, total, excluded } = claims(study, claimed, () => {
    const inputs = withoutDecisions(study.inputs)
    const before = sampleOf(inputs)
    const all = valuesOf(customersOf(inputs), claimed, before.centring)
    const sums = { values: new Float64Array(all.length), total: 0, excluded: 0 }
    for (let i = 0; i < before.rows.length; i++) {
      const row = before.rows[i]
      sums.total += sums.values[row] = (all[row] || 0) * (before.sampling?.weights[i] ?? 1)
      if (study.sample.indexOf[row] < 0) sums.excluded += sums.values[row]
    }
    return sums
  })
  return orNull(rows.reduce((sum, row) => sum + values[row], excluded) / total + 0)
}

/** The share on these rows alone, without those excluded. */
export function claimedShare(study: Study, rows: Int32Array): number | null {
  const withExcluded = claimedRemoved(study, rows)
  return withExcluded === null ? null : withExcluded - (claimedRemoved(study, new Int32Array()) ?? 0)
}

/**
 * Σ weights·measured / Σ weights·claimed over the sample less these rows, which must be in data order. Where the plan
 * says who took part, only they count, and `screens` gives what multiplies each one's weight, by index.
 */
export function ratioOfSums(study: Study, without: Int32Array, screens?: () => Float64Array): number | null {
  const { plan, customers, sample } = study
  const { ratio, claimed: claim } = plan
  if (!ratio || claim === undefined) return null
  if (sample.sides || sample.sampling) {
    const weights = screens?.() ?? new Float64Array(sample.rows.length).fill(1)
    for (const row of without) weights[sample.indexOf[row]] = 0
    return participantsRatio(study, ratio.measured, weights)?.estimate ?? null
  }
  const { measured, claimed } = ratioParts(study, [ratio, claim], () => {
    const [measured, claimed] = [ratio.measured, claim].map((variable) =>
      valuesOf(customers, { product: [ratio.weights ?? 1, variable] }, sample.centring)
    )
    return { measured, claimed }
  })
  let [above, below] = [0, 0]
  for (let i = 0, next = 0; i < sample.rows.length; i++) {
    const row = sample.rows[i]
    if (next < without.length && row === without[next]) next++
    else if (!Number.isNaN(measured[row] + claimed[row])) {
      above += measured[row]
      below += claimed[row]
    }
  }
  return orNull(above / below)
}

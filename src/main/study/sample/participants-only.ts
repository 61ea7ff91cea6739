import type { DesignColumn } from '@main/stats/design'
import { sharedArray } from '@main/work/shared-array'
import type { Model } from '@shared/plan/model'
import { participantColumn } from '@shared/plan/program'
import { hasCentring, sameVariable, type Variable } from '@shared/plan/variable'
import { refuse } from '@shared/problems'
import type { Customers } from './customers'
import { isOfParticipants } from './participants'
import type { Sample } from './sample'
import { centreOf, factorsOf, usesOf } from './variables'

/**
 * For a term that the whole comparison group lacks, what completes each of its columns: the comparison group gets 0.
 * The participants' values are centred, or the term would stand in for taking part and take up some of the savings.
 */
export function participantsOnly(
  customers: Customers,
  sample: Sample,
  { terms, headline }: Model,
  term: Variable
): ((values: DesignColumn) => Float64Array) | undefined {
  const lacked = usesOf(term).find((use) => isOfParticipants(customers, use))
  if (!lacked) return undefined
  const isKept = sameVariable(term, headline.term) || hasCentring([term])
  const isLevel = factorsOf(term).rest === undefined
  const hasSide = terms.some((other) => sameVariable(other, participantColumn))
  // An amount may be a saving, which must not be centred, or a trait, which must. Beside participation both can be.
  if (!isKept && !isLevel && !hasSide) refuse('comparisonLacksTerm', { name: lacked.column })
  const tookPart = customers.numbers(participantColumn)
  return (values) => {
    const centre = isKept ? 0 : centreOf(values, tookPart, sample.centring)
    const completed = sharedArray(Float64Array, values.length)
    for (let row = 0; row < values.length; row++) completed[row] = tookPart[row] ? values[row] - centre : 0
    return completed
  }
}

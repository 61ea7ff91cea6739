import type { Model } from '@shared/plan/model'
import { participantColumn } from '@shared/plan/program'
import { variableLabel } from '@shared/plan/variable'
import { refuse } from '@shared/problems'
import type { Customers } from './customers'
import type { Sample } from './sample'
import { centreOf, valuesOf } from './variables'

/** What turns the coefficient of the headline's term into the headline: `scale`, over the participants' mean of `per`. */
export function headlineScale(customers: Customers, sample: Sample, { headline: { scale = 1, per } }: Model): number {
  if (per === undefined) return scale
  const values = valuesOf(customers, per, sample.centring)
  const mean = centreOf(values, customers.numbers(participantColumn), {
    rows: sample.rows,
    weights: sample.sampling?.weights
  })
  return mean === 0 ? refuse('perIsZero', { name: variableLabel(per) }) : scale / mean
}

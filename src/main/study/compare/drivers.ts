import { pointSummary } from '@main/regression/points'
import type { Customer, Drivers } from '@shared/queries/compare'
import { headlineWithout } from '../estimates'
import { cacheByFit, type Study } from '../study'
import { largest } from './largest'

const named = 3
const known = cacheByFit<Drivers>(1)

export const customerAt = ({ customers }: Study, row: number): Customer => ({ row, id: customers.ids.idAt(row) })

export function driversOf(study: Study): Drivers {
  return known(study, null, () => {
    const { fit, headline, sample } = study
    const [full, without] = [fit.coefficients[headline.column], fit.withoutEach()]
    const indices = pointSummary(fit).exact ? [] : largest(named, without.length, (i) => Math.abs(without[i] - full))
    return {
      customers: indices.map((index) => customerAt(study, sample.rows[index])),
      withoutFirst: headlineWithout(study, indices.slice(0, 1)),
      withoutAll: headlineWithout(study, indices)
    }
  })
}

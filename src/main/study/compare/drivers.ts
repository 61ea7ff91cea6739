import { fullLeverage, pullsOn } from '@main/stats/influence'
import type { Customer, Drivers } from '@shared/queries/compare'
import { outcomeWithout } from '../scenarios/scenario-outcome'
import { cacheByFit, type Study } from '../study'
import { largest } from './largest'

const named = 3
const known = cacheByFit<Drivers>(1)

export const customerAt = ({ customers }: Study, row: number): Customer => ({ row, id: customers.ids.idAt(row) })

export function driversOf(study: Study): Drivers {
  return known(study, study.key, () => {
    const { influence } = study.diagnostics
    const { residual: e, leverage: h, exact } = influence
    const { pull } = pullsOn(influence, study.headline.column)
    const shiftAt = (i: number): number => (exact || h[i] > fullLeverage ? 0 : Math.abs((pull[i] * e[i]) / (1 - h[i])))
    const rows = largest(named, e.length, shiftAt).map((index) => study.sample.rows[index])
    const without = (gone: number[]): number | null => outcomeWithout(study, gone).headline?.estimate ?? null
    return {
      customers: rows.map((row) => customerAt(study, row)),
      withoutFirst: without(rows.slice(0, 1)),
      withoutAll: without(rows)
    }
  })
}

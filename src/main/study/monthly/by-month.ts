import { type AroundWork, aroundWorkTask } from '@main/regression/monthly/around-work'
import { customerMisses, type MonthlyRegression } from '@main/regression/monthly/monthly'
import { criticalT } from '@main/stats/student'
import { inPool } from '@main/work/pool'
import { Cache } from '@main/work/cache'
import { defaultSeed } from '@shared/plan/seed'
import { refuse } from '@shared/problems'
import type { CustomerMonth, SavingsByMonth } from '@shared/queries/monthly'
import { errorKindOf, headlineFrom } from '../estimates'
import type { Study } from '../study'

/** How often the months before would fail by chance: half of that for their trend, and half for them singly. */
const falseAlarms = 0.05

const known = new Cache<AroundWork>(4)

export const monthlyRegressionOf = ({ regression }: Study): MonthlyRegression =>
  regression.kind === 'monthly' ? regression : refuse('notMonthly')

/** The headline month by month around the work, in the full fit. */
export async function savingsByMonth(study: Study): Promise<SavingsByMonth> {
  const regression = monthlyRegressionOf(study)
  const { months, customers, trend, isTrendHidden } = await known.share(study.key, async () => {
    const part = { regression, errors: errorKindOf(study), seed: study.plan.seed ?? defaultSeed }
    const options = { label: 'Working out savings by month', small: study.fit.rows < 20_000 }
    return (await inPool(aroundWorkTask, [part], options))[0]
  })
  const before = months.filter(({ month }) => month < 0)
  const bar = criticalT(falseAlarms / 2 / Math.max(1, before.length), customers - 1)
  return {
    months: months.map(({ month, participants, ...own }) => {
      const { estimate, lower, upper } = headlineFrom(study, own.estimate, own.se, customers - 1)
      return { month, estimate, lower, upper, participants }
    }),
    customers,
    of: regression.customers,
    headline: study.headline.scale * study.fit.coefficients[regression.headline],
    failing: before.filter(({ estimate, se }) => Math.abs(estimate) > bar * se).map(({ month }) => month),
    isDrifting: Math.abs(trend) > criticalT(falseAlarms / 2, customers - 1),
    isTrendHidden
  }
}

/** The months of the customer at an index, against the full fit. */
export function customerMonths(study: Study, index: number): CustomerMonth[] {
  const regression = monthlyRegressionOf(study)
  const { rows, outcome, term } = regression.source
  const { codes, labels, places } = study.customers.months?.periods ?? refuse('notMonthly')
  const coefficient = study.fit.coefficients[regression.headline]
  return Array.from(customerMisses(regression, index), (miss, k) => ({
    row: rows[regression.rows.first[index] + k],
    miss
  }))
    .sort((a, b) => places[codes[a.row]] - places[codes[b.row]])
    .map(({ row, miss }) => ({
      period: labels[codes[row]] ?? '',
      outcome: outcome[row],
      expected: outcome[row] - miss,
      withoutWork: term[row] === 0 ? null : outcome[row] - miss - coefficient * term[row]
    }))
}

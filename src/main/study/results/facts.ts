import { partsOf } from '@main/import/combine'
import type { Plan } from '@shared/plan/plan'
import type { ProgramFacts } from '@shared/queries/program'
import type { Customers } from '../sample/customers'
import { valuesOf } from '../sample/variables'

/** How many of one side have an amount that is not zero, and its sum. */
function tally(values: Float64Array, tookPart: Uint8Array, side: 0 | 1): { count: number; sum: number } {
  let [count, sum] = [0, 0]
  for (let row = 0; row < values.length; row++) {
    if (tookPart[row] !== side || !values[row]) continue
    count++
    sum += values[row]
  }
  return { count, sum }
}

export function programFactsOf(customers: Customers, { claimed }: Plan): ProgramFacts | null {
  const { tookPart, table } = customers
  if (!tookPart) return null
  const participants = tookPart.reduce((count, took) => count + took, 0)
  const claims = valuesOf(customers, claimed ?? 0)
  const own = tally(claims, tookPart, 1)
  const parts = typeof claimed === 'string' ? partsOf(table, claimed) : []
  return {
    participants,
    comparison: table.rowCount - participants,
    claimed: claimed === undefined ? null : own.sum,
    withoutClaim: participants - own.count,
    comparisonWithClaim: tally(claims, tookPart, 0).count,
    measures: parts.map(({ name, partOf }) => {
      const { count, sum } = tally(customers.numbers(name), tookPart, 1)
      return { name: partOf.level, participants: count, claimed: sum }
    })
  }
}

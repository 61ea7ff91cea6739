import { randomOf } from '../../../scripts/random.mts'

export type Month = ReturnType<typeof simulatedMonths>[number]

/** Staggered work at a true rate of 0.8, with a third not taking part, gaps, and rows in the order of their months. */
export function simulatedMonths(seed: number, customers: number, months = 8, { noise = 1, gaps = 0.1 } = {}) {
  const { uniform, normal, chance } = randomOf(seed)
  const cold = Array.from({ length: months }, () => uniform(0, 20))
  return Array.from({ length: customers }, (_, k) => {
    const [level, start] = [30 * Math.exp(normal(0, 0.4)), 2 + Math.floor(uniform(0, months - 3))]
    const [claim, spread] = [k % 3 === 0 ? 0 : Math.round(level * uniform(20, 80)), noise * Math.exp(normal(0, 0.5))]
    return cold.map((shared, t) => {
      const [after, heating] = [Number(t >= start), shared + uniform(0, 6)]
      const usage = level + 0.5 * heating + 2 * Math.sin(t) - (0.8 * after * claim) / 365 + normal(0, spread)
      const month = `${2021 + Math.floor(t / 12)}-${String((t % 12) + 1).padStart(2, '0')}`
      return {
        id: `C${k}`,
        month,
        season: t % 3,
        region: `R${k % 4}`,
        days: 28 + (t % 4),
        after,
        claim,
        heating,
        usage
      }
    })
  })
    .flat()
    .filter(() => !chance(gaps))
    .sort((a, b) => a.month.localeCompare(b.month))
}

import { closeSync, existsSync, openSync, renameSync, writeSync } from 'node:fs'
import { randomOf } from '../../scripts/random.mts'
import { cachePath } from './data.mts'

/** Staggered work at a true rate of 0.8, half not taking part, 2% of months missing, and 2% of customers far off. */
export function monthsFile(customers: number, months: number, withWeather: boolean): string {
  const path = cachePath(`months-${customers}-${months}${withWeather ? '-weather' : ''}.csv`)
  if (existsSync(path)) return path
  const { uniform, normal, chance } = randomOf(2024)
  const file = openSync(`${path}.part`, 'w')
  writeSync(file, `account,month,after,claimed,usage${withWeather ? ',heating,cooling' : ''}\n`)
  for (let customer = 1; customer <= customers; customer++) {
    const level = 30 * Math.exp(0.5 * normal())
    const claimed = chance(0.5) ? 0 : Math.round(365 * level * uniform(0.03, 0.18))
    const [start, drift] = [Math.floor(months * uniform(0.3, 0.7)), level * normal(0, chance(0.02) ? 0.4 : 0.04)]
    let lines = ''
    for (let month = 0; month < months; month++) {
      const [after, season] = [Number(month >= start), Math.cos((month * Math.PI) / 6)]
      const usage = level * (1 + 0.2 * season + normal(0, 0.1)) + after * (drift - (0.8 * claimed) / 365)
      const name = `${2021 + Math.floor(month / 12)}-${String((month % 12) + 1).padStart(2, '0')}`
      const degrees = withWeather
        ? [1, -1].map((side) => Math.max(0, 20 * side * season + normal(0, 3)).toFixed(1))
        : []
      if (!chance(0.02)) lines += `${[`A${customer}`, name, after, claimed, usage.toFixed(2), ...degrees].join()}\n`
    }
    writeSync(file, lines)
  }
  closeSync(file)
  renameSync(`${path}.part`, path)
  return path
}

const saving = { product: ['after', 'claimed'] }
export const planWith = (terms: unknown[], errors: string) => ({
  id: 'account',
  claimed: 'claimed',
  panel: { period: 'month' },
  model: {
    outcome: 'usage',
    terms: [saving, ...terms, { category: 'month' }],
    headline: { term: saving, scale: -365 },
    errors
  }
})

const weatherTerms = ['heating', 'cooling'].flatMap((degrees) => [
  degrees,
  { product: ['claimed', degrees] },
  { product: [saving, { centred: [degrees, saving] }] }
])

/** The default design's terms and errors. */
export const weatherPlan = planWith(weatherTerms, 'hc3')

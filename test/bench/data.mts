import { closeSync, existsSync, mkdirSync, openSync, renameSync, writeSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { type Random, randomOf } from '../../scripts/random.mts'

export function cachePath(name: string): string {
  const folder = resolve('.cache', 'bench')
  mkdirSync(folder, { recursive: true })
  return join(folder, name)
}

const controls = (columns: number) => Array.from({ length: columns - 3 }, (_, j) => `x${j + 1}`)

/** Homes, or businesses: their sizes span four powers of ten, and their noise and savings have heavy tails. */
export type Sector = 'residential' | 'commercial'

export interface Program {
  sector?: Sector
  /** The levels of a category, `region`, of uneven sizes. It comes on top of the other columns. */
  levels?: number
}

/** The plan that fits `customersFile`'s model: an intercept, usage before, claimed savings, and controls. */
export const modelPlan = (columns: number, { levels }: Program = {}) => ({
  version: 1 as const,
  id: 'account',
  claimed: 'claimed',
  model: {
    outcome: 'post',
    terms: ['pre', 'claimed', ...controls(columns), ...(levels ? [{ category: 'region' }] : [])],
    headline: { term: 'claimed', scale: -1 }
  }
})

/** Usage before, the claim, what was really saved, and noise. The true rate is 0.8. */
const sectors: Record<Sector, (random: Random, drawControls: () => void) => number[]> = {
  residential({ uniform, normal }, drawControls) {
    const pre = 12_000 * Math.exp(0.5 * normal())
    const claimed = uniform() < 0.5 ? 0 : pre * (0.03 + 0.15 * uniform())
    drawControls()
    return [pre, claimed, 0.8 * claimed, 0.05 * pre * normal() * (uniform() < 0.02 ? 8 : 1)]
  },
  commercial({ uniform, normal }, drawControls) {
    const pre = 80_000 * Math.exp(1.2 * normal())
    const claimed = uniform() < 0.5 ? 0 : pre * 0.08 * Math.exp(0.6 * normal())
    drawControls()
    const studentOn3 = normal() / Math.sqrt((normal() ** 2 + normal() ** 2 + normal() ** 2) / 3)
    return [pre, claimed, 0.8 * claimed * Math.exp(0.5 * normal() - 0.125), 0.05 * pre * studentOn3]
  }
}

/** The path of a simulated program, made once. */
export function customersFile(
  customers: number,
  columns: number,
  { sector = 'residential', levels }: Program = {}
): string {
  const path = cachePath(`${[sector, customers, columns, levels ?? []].flat().join('-')}.csv`)
  if (existsSync(path)) return path
  const random = randomOf(2024)
  const names = controls(columns)
  const file = openSync(`${path}.part`, 'w')
  let lines = [['account', 'post', 'pre', 'claimed', ...names, ...(levels ? ['region'] : [])].join()]
  for (let row = 1; row <= customers; row++) {
    let others: number[] = []
    const [pre, claimed, saved, noise] = sectors[sector](random, () => (others = names.map(() => random.normal())))
    const region = levels ? [Math.floor(levels * random.uniform() ** 1.5)] : []
    const explained = [...others, ...region.map(Math.sin)].reduce((sum, x) => sum + 60 * x, 300 + 0.97 * pre)
    const amounts = [explained - saved + noise, pre, claimed].map((x) => x.toFixed(1))
    const cells = [...amounts, ...others.map((x) => x.toFixed(3)), ...region.map((level) => `R${level}`)]
    lines.push(`A${String(row).padStart(8, '0')},${cells.join()}`)
    if (lines.length < 10_000 && row < customers) continue
    writeSync(file, `${lines.join('\n')}\n`)
    lines = []
  }
  closeSync(file)
  renameSync(`${path}.part`, path)
  return path
}

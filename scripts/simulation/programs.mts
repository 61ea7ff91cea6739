import type { Plan } from '../../src/shared/plan/plan'
import type { Random } from '../random.mts'

export const trueRate = 0.8
export const customers = 400

export interface World {
  /** The standard deviation of the logarithm of usage. */
  sizeSpread?: number
  /** A customer's own realization rate, and the noise in their usage. */
  customer(random: Random, usage: number): { rate: number; noise: number }
}

const skew = 0.9

/** In every world the mean realization rate is `trueRate`. */
export const worlds: Record<string, World> = {
  Clean: { customer: (random) => ({ rate: trueRate, noise: random.normal(0, 600) }) },
  Contaminated: {
    customer: (random) => ({ rate: trueRate, noise: random.normal(0, random.chance(0.05) ? 6000 : 600) })
  },
  'Skewed savings': {
    customer: (random) => ({
      rate: trueRate * Math.exp(random.normal(-(skew ** 2) / 2, skew)),
      noise: random.normal(0, 600)
    })
  },
  'Noise grows with size': { customer: (random, usage) => ({ rate: trueRate, noise: random.normal(0, 0.05 * usage) }) },
  'Very uneven sizes': {
    sizeSpread: 1.5,
    customer: (random, usage) => ({ rate: trueRate, noise: random.normal(0, 0.08 * usage) })
  }
}

export const billingModel: Plan = {
  version: 1,
  claimed: 'claimed',
  model: { outcome: 'post', terms: ['pre', 'claimed'], headline: { term: 'claimed', scale: -1 } }
}

/** One program as CSV: skewed usage, with claims of 3% to 18% of it for three customers in five. */
export function programIn(world: World, random: Random): string {
  const lines = Array.from({ length: customers }, () => {
    const pre = 12_000 * Math.exp(random.normal(0, world.sizeSpread ?? 0.5))
    const claimed = random.chance(0.6) ? pre * random.uniform(0.03, 0.18) : 0
    const { rate, noise } = world.customer(random, pre)
    return [pre, claimed, 300 + 0.97 * pre - rate * claimed + noise].map((value) => value.toFixed(1)).join()
  })
  return ['pre,claimed,post', ...lines].join('\n')
}

import { Cache } from '@main/work/cache'
import cdf from '@stdlib/stats-base-dists-t-cdf'
import quantile from '@stdlib/stats-base-dists-t-quantile'

// Every draw of a bootstrap asks for the same few values.
const criticalValues = new Cache<number>(64)

/** The value that |t| exceeds with probability `alpha`. The lower tail keeps the digits of a tiny `alpha`. */
export const criticalT = (alpha: number, freedom: number): number =>
  criticalValues.get([alpha, freedom], () => -quantile(alpha / 2, freedom))

export const twoSidedP = (t: number, freedom: number): number => 2 * cdf(-Math.abs(t), freedom)

import type { DeletionSearch } from '@main/regression/kind'
import { searchTask } from '@main/regression/regression'
import { inPool } from '@main/work/pool'
import { Cache } from '@main/work/cache'
import type { FragilityTarget } from '@shared/plan/plan'
import { headlineOf } from '../estimates'
import { rowsAt, type Study } from '../study'

/** An upper bound on how few customers take the headline to a target. Not reaching it proves nothing. */
export interface Fragility {
  target: number
  reached: boolean
  /** Rows, in order of removal, and the headline after each. */
  removed: Int32Array
  path: Float64Array
  estimate: number
  /** The most that the search may remove. */
  limit: number
}

const searches = new Cache<Fragility>(12)

const valueOf = (study: Study, target: FragilityTarget): number =>
  typeof target === 'number' ? target : headlineOf(study)[target]

const searchFor = ({ regression, fit, headline, kept }: Study, target: number): DeletionSearch => ({
  target: target / headline.scale,
  limit: Math.min(Math.floor(regression.customers / 10), fit.freedom - 2),
  kept
})

/** A long search runs in the pool, so that other queries are answered meanwhile. */
export function awaitFragility(study: Study, wanted: FragilityTarget): Promise<Fragility> {
  const { regression, fit, headline, sample } = study
  const target = valueOf(study, wanted)
  return searches.share([study.key, target], async () => {
    const search = searchFor(study, target)
    const options = { label: 'Searching for the customers who carry the result', small: fit.rows < 5000 }
    const [found] = await inPool(searchTask, [{ regression, search }], options)
    const path = Float64Array.from(found.path, (coefficient) => headline.scale * coefficient)
    const removed = rowsAt(sample, new Int32Array(found.removed))
    const estimate = path.at(-1) ?? headline.scale * fit.coefficients[headline.column]
    return { target, reached: found.reached, removed, path, estimate, limit: search.limit }
  })
}

import type { DeletionSearch } from '@main/regression/kind'
import { searchTask } from '@main/regression/regression'
import type { Deletions } from '@main/stats/greedy-deletion'
import { inPool } from '@main/work/pool'
import { SharedWork } from '@main/work/shared-work'
import type { FragilityTarget } from '@shared/plan/plan'
import { headlineOf } from '../estimates'
import { cacheByFit, rowsAt, type Study } from '../study'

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

const searches = cacheByFit<Fragility>(12)
const running = new SharedWork<Deletions>(4)

const valueOf = (study: Study, target: FragilityTarget): number =>
  typeof target === 'number' ? target : headlineOf(study)[target]

const searchFor = ({ regression, fit, headline, kept }: Study, target: number): DeletionSearch => ({
  target: target / headline.scale,
  limit: Math.min(Math.floor(regression.customers / 10), fit.freedom - 2),
  kept
})

export function fragilityOf(study: Study, wanted: FragilityTarget, ready?: Deletions): Fragility {
  const target = valueOf(study, wanted)
  return searches(study, [study.key, target], () => {
    const { column, scale } = study.headline
    const search = searchFor(study, target)
    const found = ready ?? searchTask.run({ regression: study.regression, search })
    const path = Float64Array.from(found.path, (coefficient) => scale * coefficient)
    const removed = rowsAt(study.sample, new Int32Array(found.removed))
    const estimate = path.at(-1) ?? scale * study.fit.coefficients[column]
    return { target, reached: found.reached, removed, path, estimate, limit: search.limit }
  })
}

/** The same for the window: a long search runs in the pool, so that other queries are answered meanwhile. */
export async function awaitFragility(study: Study, wanted: FragilityTarget): Promise<Fragility> {
  const target = valueOf(study, wanted)
  const found = await running.get([study.key, target], async () => {
    const options = {
      label: 'Searching for the customers who carry the result',
      small: study.fit.rows < 5000
    }
    const part = { regression: study.regression, search: searchFor(study, target) }
    return (await inPool(searchTask, [part], options))[0]
  })
  return fragilityOf(study, target, found)
}

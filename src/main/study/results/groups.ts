import { setImmediate } from 'node:timers/promises'
import { checkpoint } from '@main/work/job'
import { methodOf } from '@shared/compare/rows'
import type { Variable } from '@shared/plan/variable'
import type { GroupResults, LevelResults, ProgramFigures } from '@shared/results/figures'
import { cacheByFit, type Study } from '../study'
import { countsBy, coveredWeights } from './covered'
import { levelsOf } from './levels'
import { basisOf, figuresFrom, noFigures, ratioUnder } from './program'
import { orElse, refit, type Screened } from './refit'

/** By level and scenario. A level's fit is as long as the comparison group, and its figures are only a few numbers. */
const levelFigures = cacheByFit<Map<string, ProgramFigures>>(8)

/** For each scenario, the program's figures within each level of a variable. `listUpTo` is as for `levelsOf`. */
export async function groupResultsOf(
  study: Study,
  variable: Variable,
  scenarios: Screened[],
  listUpTo?: number
): Promise<GroupResults[]> {
  const { name, levels, placeOf, studyAt } = levelsOf(study, variable, listUpTo)
  const counts = countsBy(study, coveredWeights(study), levels.length, (row) => placeOf[row])
  const basis = basisOf(study)
  const known = levelFigures(study, [variable, study.plan.program], () => new Map())
  const results = scenarios.map(() => ({ name, levels: [] as LevelResults[] }))
  for (const [place, { name, size, gathers }] of levels.entries()) {
    // A level that the total does not cover, as an ineligible year may be, is no part of the program.
    if (!basis || counts[place].participants === 0) continue
    // Other queries come in between levels.
    await setImmediate()
    checkpoint('Working out results by group', place / levels.length)
    let part: Study | undefined
    for (const [k, screened] of scenarios.entries()) {
      const { outcome } = screened
      const analysed = size - outcome.removed.filter((row) => placeOf[row] === place).length
      const key = JSON.stringify([name, gathers, methodOf({ name: '', ...screened.scenario })])
      const figures =
        known.get(key) ??
        (await orElse<ProgramFigures>(
          async () => {
            if (analysed === 0)
              return { ...counts[place], analysed, ...noFigures, problem: 'Nobody here was analysed.' }
            part ??= studyAt(place)
            const given = basis === 'ratioOfSums' ? ratioUnder(part, outcome) : (await refit(part, screened))()
            return figuresFrom(part, outcome, basis, given, counts[place])
          },
          (problem) => ({ ...counts[place], analysed, ...noFigures, problem })
        ))
      known.set(key, figures)
      results[k].levels.push({ name, gathers, ...figures })
    }
  }
  return results
}

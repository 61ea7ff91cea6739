import { crossChecksOf } from '@main/study/results/cross-checks'
import { groupResultsOf } from '@main/study/results/groups'
import { measureResultsOf } from '@main/study/results/measures'
import { programResultsOf } from '@main/study/results/program'
import { screenedBy } from '@main/study/results/refit'
import { studyOf } from '@main/study/study'
import type { ProgramQueries } from '@shared/queries/program'
import type { Handlers } from '../handlers'

export const programHandlers: Handlers<ProgramQueries> = {
  programResults: (inputs, scenario) => programResultsOf(studyOf(inputs), scenario),

  async groupResults(inputs, { scenario, splitter }) {
    const study = studyOf(inputs)
    const [results] = await groupResultsOf(study, splitter, [await screenedBy(study, scenario)])
    return results
  },

  async measureResults(inputs, scenario) {
    const study = studyOf(inputs)
    return measureResultsOf(study, await screenedBy(study, scenario))
  },

  async crossChecks(inputs, scenario) {
    const study = studyOf(inputs)
    return crossChecksOf(study, await screenedBy(study, scenario))
  }
}

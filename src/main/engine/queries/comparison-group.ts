import { comparisonChoices } from '@main/study/comparison-group/choices'
import { comparisonGroupOf, customerMatches, doubtfulSets, matchesCsv } from '@main/study/comparison-group/matching'
import { placeboOf } from '@main/study/comparison-group/placebo'
import { customersOf } from '@main/study/sample/customers'
import { studyOf } from '@main/study/study'
import type { ComparisonGroupQueries } from '@shared/queries/comparison-group'
import type { Handlers } from '../handlers'

export const comparisonGroupHandlers: Handlers<ComparisonGroupQueries> = {
  comparisonGroup: comparisonGroupOf,
  comparisonChoices,
  doubtfulMatches(inputs, { first, count }) {
    const [sets, { idAt }] = [doubtfulSets(inputs), customersOf(inputs).ids]
    const rows = sets.slice(first, first + count).map(({ row, to: [nearest], distance }) => ({
      id: idAt(row),
      row,
      nearest: nearest === undefined ? null : { id: idAt(nearest), row: nearest, distance }
    }))
    return { total: sets.length, first, rows }
  },
  matchesCsv,
  customerMatches: (inputs, { row }) => customerMatches(inputs, row),
  placebo: (inputs) => placeboOf(studyOf(inputs))
}

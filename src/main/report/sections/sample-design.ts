import { sampleDesignOf } from '@main/study/results/sample-design'
import type { ComparisonRow } from '@shared/compare/rows'
import { capitalized, fixed } from '@shared/format'
import { errorRatioWords } from '@shared/sampling-words'
import { part, tableOf, type Block } from '../content'
import type { Context } from './context'
import { outcomeOf } from './fits'

/** Where the study is a sample: its strata and its error ratio, under the reported scenario. */
export async function sampleDesignBlocks(context: Context, row: ComparisonRow): Promise<Block[]> {
  const { sampling } = context.inputs.plan
  if (!sampling || row.estimate === null) return []
  const { study, outcome } = await outcomeOf(context, row)
  const { strata = [], errorRatio = null } = sampleDesignOf(study, outcome) ?? {}
  const column = 'stratum' in sampling ? sampling.stratum : ''
  const table = tableOf('Strata', strata, [
    [capitalized(column), 'prose', ({ name }) => context.gate.label(column, name)],
    ['Population', 0, ({ population }) => population],
    ['Sampled', 0, ({ sampled }) => sampled],
    strata.some(({ kept, sampled }) => kept !== sampled) && ['Kept by the scenario', 0, ({ kept }) => kept],
    ['Each stands for', 1, ({ standsFor }) => standsFor]
  ])
  return part('The sample', [
    ...(strata.length > 0 ? [table] : []),
    ...(errorRatio === null
      ? []
      : [`The error ratio is ${fixed(errorRatio, 2)}. ${errorRatioWords.replace('The error ratio is', 'That is')}`])
  ])
}

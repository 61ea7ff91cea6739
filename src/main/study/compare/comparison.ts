import type { Inputs } from '@main/import/inputs'
import { intervalBootstrap } from '@shared/bootstrap'
import {
  type Answers,
  type Comparison,
  type ComparisonRow,
  comparisonRows,
  entriesOf,
  planFor
} from '@shared/compare/rows'
import { subgroupRows } from '@shared/compare/subgroups'
import { modelVariants, type Variant } from '@shared/compare/variants'
import type { Splitter, Subgroups } from '@shared/queries/compare'
import { marksOf, type RehearsalMarks } from '@shared/rehearsal/verdict'
import { bootstrapOf } from '../bootstrap/bootstrap'
import { rehearsalOf } from '../rehearsal/rehearsal'
import { sampleOf } from '../sample/sample'
import { studyOf } from '../study'
import { driversOf } from './drivers'
import { subgroupsIn } from './subgroups'
import { scenarioFit } from './scenario-fit'

/** Every row, complete: it waits for the bootstraps that give screens their intervals. */
async function completeRows(inputs: Inputs, marks?: RehearsalMarks): Promise<ComparisonRow[]> {
  const { plan } = inputs
  const entries = entriesOf(plan)
  // All at once, so that the scenarios share their draws.
  const answers = await Promise.all(
    entries.map(async (entry): Promise<Answers> => {
      const fit = await scenarioFit({ ...inputs, plan: planFor(plan, entry) }, entry.scenario)
      const wanted = fit.headline && intervalBootstrap(plan, entry.scenario, sampleOf(inputs).rows.length)
      return { fit, bootstrap: wanted && (await bootstrapOf(inputs, wanted)) }
    })
  )
  return comparisonRows(plan, entries, answers, marks)
}

export async function comparisonOf(inputs: Inputs): Promise<Required<Comparison>> {
  const drivers = driversOf(studyOf(inputs))
  const { rehearsal } = inputs.plan
  const marks = marksOf(rehearsal && (await rehearsalOf(inputs, rehearsal)))
  return { rows: await completeRows(inputs, marks), drivers }
}

export type ComparedVariant = Variant & { rows: ComparisonRow[] }

async function compared(inputs: Inputs, variants: Variant[]): Promise<ComparedVariant[]> {
  const all: ComparedVariant[] = []
  for (const variant of variants) all.push({ ...variant, rows: await completeRows({ ...inputs, plan: variant.plan }) })
  return all
}

/** The same comparison within each subgroup. */
export async function subgroupsOf(
  inputs: Inputs,
  splitter: Splitter
): Promise<Subgroups & { variants: ComparedVariant[] }> {
  const { plan } = inputs
  const subgroups = await subgroupsIn(inputs, splitter)
  const variants = subgroups.levels.map((level) => ({ label: level.name, plan, rows: subgroupRows(plan, level) }))
  return { ...subgroups, variants }
}

/** The same comparison under the model in use, then under each other saved model. */
export const savedModelsOf = (inputs: Inputs): Promise<ComparedVariant[]> =>
  compared(inputs, modelVariants(inputs.plan))

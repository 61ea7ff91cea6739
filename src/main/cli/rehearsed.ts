import type { Inputs } from '@main/import/inputs'
import { rehearsalOf } from '@main/study/rehearsal/rehearsal'
import type { RehearsalPlan } from '@shared/plan/rehearsal'
import type { RehearsedRow } from '@shared/queries/rehearsal'
import { verdictOf } from '@shared/rehearsal/verdict'
import { assumptionWords, markedWords, recommendationWords } from '@shared/rehearsal/words'
import type { RehearsalResult, RehearsedResult } from '@shared/result'
import { printable } from './printable'

/** The plan's rehearsal, as lines to print and as part of the result. */
export async function rehearsed(inputs: Inputs): Promise<{ lines: string[]; result: RehearsalResult[] }> {
  const { scenarios = [], rehearsal: settings } = inputs.plan
  const rehearsal = await rehearsalOf(inputs, settings as RehearsalPlan)
  const planned = scenarios.flatMap((scenario) => rehearsal.rows.find((row) => row.name === scenario.name) ?? [])
  const models = rehearsal.rows.filter(({ kind }) => kind === 'savedModel')
  const result = rehearsal.conditions.map((condition, place) => {
    const figures = ({ name, problem, accuracy }: RehearsedRow): RehearsedResult => {
      const { bias = null, spread = null, miss = null } = accuracy[place] ?? {}
      return { name, bias, spread, miss, problem }
    }
    return {
      ...condition,
      scenarios: planned.map(figures),
      ...(models.length > 0 && { savedModels: models.map(figures) })
    }
  })
  const verdict = verdictOf(rehearsal)
  const findings = verdict ? [recommendationWords(rehearsal, verdict), markedWords(verdict) ?? []].flat() : []
  const lines = ['', `Rehearsal. ${assumptionWords(rehearsal)}`, ...findings]
  return { lines: lines.map(printable), result }
}

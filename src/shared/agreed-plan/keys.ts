import { renameChoices } from '../design/roles'
import type { Plan } from '../plan/plan'
import { renameBillsLayout } from './bills-keys'
import * as renaming from './renaming'

/**
 * - `agreed`: a rule. It is in a saved plan, takes the place of the study's when that is applied, and is fingerprinted.
 * - `saved`: the same, but no figure of the comparison rests on it, so the fingerprint ignores it.
 * - `layout`: how these files are read. It is in a saved plan for the command line's sake, and is never applied.
 * - `own`: it never leaves its project.
 */
export type Travel = 'agreed' | 'saved' | 'layout' | 'own'

interface Handling<Value> {
  travel: Travel
  /** The value with the customer table's columns renamed; null if it names none. */
  columns: renaming.Renaming<Value> | null
  /** Whether the full sample's fit may read it. Queries of that fit are not asked again when another key changes. */
  fit: boolean
  /** What the window calls it, where applying a plan changes it. */
  label?: string
  /** It is about one fuel's customers or figures, so the study of the other fuel starts without it. */
  ofOneFuel?: true
}

/** What saved plans, Apply Plan, Replace Data, copies and the fingerprint do with each key. A new key needs a row. */
export const planKeys: { [Key in keyof Required<Plan>]: Handling<NonNullable<Plan[Key]>> } = {
  version: { travel: 'layout', columns: null, fit: true },
  model: { travel: 'agreed', columns: renaming.model, fit: true, label: 'The model' },
  design: { travel: 'saved', columns: renaming.design, fit: true },
  choices: { travel: 'saved', columns: renameChoices, fit: true },
  panel: { travel: 'agreed', columns: renaming.panel, fit: true, label: 'The months studied' },
  participant: { travel: 'agreed', columns: renaming.participant, fit: true, label: 'Who took part' },
  claimed: { travel: 'agreed', columns: renaming.variable, fit: true, label: 'The claimed savings' },
  unit: { travel: 'saved', columns: null, fit: true, label: 'The unit' },
  usageBefore: { travel: 'saved', columns: renaming.variable, fit: true },
  sampling: { travel: 'agreed', columns: renaming.sampling, fit: true, label: 'How the sample was drawn' },
  match: { travel: 'agreed', columns: renaming.match, fit: true, label: 'How the comparison group is matched' },
  placebo: { travel: 'saved', columns: null, fit: false, label: 'The placebo' },
  ratio: { travel: 'agreed', columns: renaming.ratio, fit: true },
  include: { travel: 'agreed', columns: renaming.each(renaming.onVariable), fit: true, label: 'Who is eligible' },
  missing: { travel: 'agreed', columns: renaming.byColumn, fit: true, label: 'Values that mean no data' },
  fill: { travel: 'agreed', columns: renaming.byColumn, fit: true, label: 'What missing cells become' },
  confidence: { travel: 'agreed', columns: null, fit: true, label: 'The confidence level' },
  spareGroups: { travel: 'agreed', columns: null, fit: true, label: 'Whether screens spare whole groups' },
  seed: { travel: 'agreed', columns: null, fit: true, label: 'The seed of random draws' },
  scenarios: { travel: 'agreed', columns: renaming.each(renaming.scenario), fit: false, label: 'The scenarios' },
  reported: { travel: 'saved', columns: null, fit: false, label: 'The reported scenario', ofOneFuel: true },
  subgroups: { travel: 'saved', columns: renaming.each(renaming.variable), fit: false, label: 'The report’s groups' },
  savedModels: {
    travel: 'saved',
    columns: renaming.each(renaming.savedModel),
    fit: false,
    label: 'Saved models',
    ofOneFuel: true
  },
  curves: { travel: 'saved', columns: null, fit: false, label: 'The report’s curves' },
  fragility: { travel: 'saved', columns: null, fit: false, label: 'The report’s fragility targets', ofOneFuel: true },
  bootstraps: { travel: 'saved', columns: null, fit: false, label: 'The settings of bootstraps' },
  rehearsal: { travel: 'saved', columns: null, fit: false, label: 'The rehearsal', ofOneFuel: true },
  outlierMap: { travel: 'saved', columns: null, fit: false, label: 'The report’s outlier map' },
  // Whoever renames columns works it out anew.
  agreedNames: { travel: 'saved', columns: null, fit: false, ofOneFuel: true },

  id: { travel: 'layout', columns: renaming.variable, fit: true },
  combine: { travel: 'layout', columns: renaming.combine, fit: true },
  join: { travel: 'layout', columns: renaming.join, fit: true },
  startDate: { travel: 'layout', columns: null, fit: true },
  // Some of its keys are rules: see bills-keys.ts.
  bills: { travel: 'layout', columns: renameBillsLayout, fit: true, label: 'The rules for bills' },

  billsDraft: { travel: 'own', columns: null, fit: false, ofOneFuel: true },
  source: { travel: 'own', columns: renaming.source, fit: true },
  answered: { travel: 'own', columns: null, fit: true },
  decisions: { travel: 'own', columns: renaming.each(renaming.decision), fit: true, ofOneFuel: true },
  program: { travel: 'own', columns: null, fit: false, label: 'The size of the program', ofOneFuel: true },
  report: { travel: 'own', columns: null, fit: false }
}

export type PlanKey = keyof Plan

export const keysWhere = (test: (handling: Omit<Handling<never>, 'columns'>) => unknown): PlanKey[] =>
  (Object.keys(planKeys) as PlanKey[]).filter((key) => test(planKeys[key]))

/** Each of these keys, undefined where the plan lacks it. */
export const partOf = (plan: Plan, keys: PlanKey[]): Partial<Plan> =>
  Object.fromEntries(keys.map((key) => [key, plan[key]]))

export const ruleKeys = keysWhere(({ travel }) => travel === 'agreed' || travel === 'saved')
const fitKeys = keysWhere(({ fit }) => fit)

/** The plan less its scenarios and its report. */
export const fitPlanOf = (plan: Plan): Plan =>
  partOf(
    plan,
    fitKeys.filter((key) => plan[key] !== undefined)
  ) as Plan

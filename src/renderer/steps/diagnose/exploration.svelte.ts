import type { VariableRule } from '@shared/diagnose/scatter'
import type { DiagnosticKey } from '@shared/diagnostics'
import type { Cutoff, DiagnosticRule } from '@shared/plan/scenario'
import type { Variable } from '@shared/plan/variable'
import type { Splitter } from '@shared/queries/compare'
import { hasOtherUnits, tiedToUnits } from '@shared/scenarios/fixed-cutoffs'
import { study } from '../../state/study.svelte'
import { view } from '../../state/view.svelte'
import type { PlotKey } from './plots/catalogue'
import { screenKey } from './plots/data-plots'
import { firstChoices, type Choices, type Level } from './plots/plot'

export type Scope = 'plot' | 'anyDiagnostic' | 'selected' | 'decided' | 'all'

/** How the user is looking at one study's customers. It lasts between visits to the step, and no result depends on it. */
class Exploration {
  plot: PlotKey = $state('williams')
  private chosen: Choices = $state.raw(firstChoices)
  /** The rules behind the fixed cutoffs, which say what units they were set in. */
  private fixed: Partial<Record<DiagnosticKey, DiagnosticRule>> = $state.raw({})
  wantsAfter = $state(false)
  scope: Scope = $state('plot')
  search = $state('')
  groupBy: Splitter | undefined = $state.raw()

  get after(): boolean {
    return this.wantsAfter && Boolean(study.plan.decisions?.length)
  }

  /** A cutoff in the outcome's units lapses with the outcome and weights that it was set for. */
  get choices(): Choices {
    const { model } = study.plan
    const lapsed = Object.values(this.fixed).filter((rule) => model && hasOtherUnits(rule, model))
    const cleared = Object.fromEntries(lapsed.map(({ measure }) => [measure, undefined]))
    return lapsed.length === 0 ? this.chosen : { ...this.chosen, cutoffs: { ...this.chosen.cutoffs, ...cleared } }
  }

  choose(changes: Partial<Choices>): void {
    this.chosen = { ...this.choices, ...changes }
  }

  /** Lists all of these customers, whatever was searched for. */
  list(scope: Scope): void {
    this.scope = scope
    this.search = ''
  }

  /** A new search starts among everyone, and the list says so. */
  find(search: string): void {
    if (!this.search.trim() && search.trim()) this.scope = 'all'
    this.search = search
  }

  setLevel(level: Level): void {
    this.choose({ level, cutoffs: {} })
  }

  setCutoff(diagnostic: DiagnosticKey, cutoff: Cutoff): void {
    const cutoffs = { ...this.choices.cutoffs, [diagnostic]: cutoff === this.choices.level ? undefined : cutoff }
    this.choose({ cutoffs })
    this.fixed = { ...this.fixed, [diagnostic]: tiedToUnits({ measure: diagnostic, cutoff }, study.plan.model) }
  }

  setScreen(plotted: Variable, rule: VariableRule): void {
    this.choose({ screens: { ...this.choices.screens, [screenKey(plotted)]: rule } })
  }
}

let current: { studyId?: string; exploration: Exploration } = { exploration: new Exploration() }

/** Each study that is opened starts afresh. */
export function explorationOf(): Exploration {
  const studyId = study.id
  if (current.studyId !== studyId) current = { studyId, exploration: new Exploration() }
  return current.exploration
}

/** Takes the user to a plot, from any step. */
export function showPlot(plot: PlotKey, choices: Partial<Choices> = {}): void {
  Object.assign(explorationOf(), { plot }).choose(choices)
  view.step = 'diagnose'
}

import type { VariableRule } from '@shared/diagnose/scatter'
import type { DiagnosticKey } from '@shared/diagnostics'
import type { Cutoff } from '@shared/plan/scenario'
import type { Variable } from '@shared/plan/variable'
import type { Splitter } from '@shared/queries/compare'
import { study } from '../../state/study.svelte'
import { view } from '../../state/view.svelte'
import type { PlotKey } from './plots/catalogue'
import { screenKey } from './plots/data-plots'
import { firstChoices, type Choices, type Level } from './plots/plot'

export type Scope = 'plot' | 'anyDiagnostic' | 'selected' | 'decided' | 'all'

/** How the user is looking at one study's customers. It lasts between visits to the step, and no result depends on it. */
class Exploration {
  plot: PlotKey = $state('williams')
  choices: Choices = $state.raw(firstChoices)
  wantsAfter = $state(false)
  scope: Scope = $state('plot')
  groupBy: Splitter | undefined = $state.raw()

  get after(): boolean {
    return this.wantsAfter && Boolean(study.plan.decisions?.length)
  }

  choose(changes: Partial<Choices>): void {
    this.choices = { ...this.choices, ...changes }
  }

  setLevel(level: Level): void {
    this.choose({ level, cutoffs: {} })
  }

  setCutoff(measure: DiagnosticKey, cutoff: Cutoff): void {
    const cutoffs = { ...this.choices.cutoffs, [measure]: cutoff === this.choices.level ? undefined : cutoff }
    this.choose({ cutoffs })
  }

  setScreen(plotted: Variable, rule: VariableRule): void {
    this.choose({ screens: { ...this.choices.screens, [screenKey(plotted)]: rule } })
  }
}

let current: { studyId?: string; exploration: Exploration } = { exploration: new Exploration() }

/** Each study that is opened starts afresh. */
export function explorationOf(): Exploration {
  const studyId = study.workspace?.studyId
  if (current.studyId !== studyId) current = { studyId, exploration: new Exploration() }
  return current.exploration
}

/** Takes the user to a plot, from any step. */
export function showPlot(plot: PlotKey, choices: Partial<Choices> = {}): void {
  Object.assign(explorationOf(), { plot }).choose(choices)
  view.step = 'diagnose'
}

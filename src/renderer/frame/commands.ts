import type { Command } from '@shared/ipc'
import { goTo } from '../state/program.svelte'
import { replaceFiles } from '../state/review.svelte'
import { shell } from '../state/shell'
import { study } from '../state/study.svelte'
import { view, type StepName } from '../state/view.svelte'
import { applyPlan, savePlan } from '../steps/compare/plan-file/commands.svelte'
import { studyDialogs } from './studies/commands.svelte'

const commands: Record<Exclude<Command, StepName>, () => unknown> = {
  open: () => shell('open', { from: 'dialog' }),
  paste: () => shell('open', { from: 'paste' }),
  save: () => shell('save', { as: false }),
  saveAs: () => shell('save', { as: true }),
  closeStudy: () => shell('closeStudy'),
  replaceData: () => replaceFiles('data'),
  replaceBills: () => replaceFiles('bills'),
  addOtherFuel: () => studyDialogs.show('otherFuel'),
  copyStudy: () => studyDialogs.show('plainCopy'),
  copyDecisions: () => studyDialogs.show('decisions'),
  listStudies: () => studyDialogs.show('list'),
  nextStudy: () => study.switchTo((study.place + 1) % study.all.length),
  savePlan,
  applyPlan,
  undo: () => study.undo(),
  redo: () => study.redo(),
  manual: () => (view.manualPage = 'tutorial')
}

export function carryOut(command: Command): void {
  if (command in commands) commands[command as keyof typeof commands]()
  else void goTo(command as StepName)
}

import Gauge from '@lucide/svelte/icons/gauge'
import FileText from '@lucide/svelte/icons/file-text'
import Compare from '@lucide/svelte/icons/git-compare-arrows'
import Search from '@lucide/svelte/icons/scan-search'
import Sigma from '@lucide/svelte/icons/sigma'
import Table from '@lucide/svelte/icons/table-2'
import type { Plan } from '@shared/plan/plan'
import type { Component } from 'svelte'
import type { StepName } from '../state/view.svelte'
import CompareStep from '../steps/compare/CompareStep.svelte'
import DataStep from '../steps/data/DataStep.svelte'
import DiagnoseStep from '../steps/diagnose/DiagnoseStep.svelte'
import ModelStep from '../steps/model/ModelStep.svelte'
import ReportStep from '../steps/report/ReportStep.svelte'
import ResultsStep from '../steps/results/ResultsStep.svelte'

interface Step {
  title: string
  icon: typeof Table
  page: Component
  needsModel: boolean
  manualPage: string
}

export const steps: Record<StepName, Step> = {
  data: { title: 'Data', icon: Table, page: DataStep, needsModel: false, manualPage: 'program' },
  model: { title: 'Model', icon: Sigma, page: ModelStep, needsModel: false, manualPage: 'models' },
  diagnose: { title: 'Diagnose', icon: Search, page: DiagnoseStep, needsModel: true, manualPage: 'plots' },
  compare: { title: 'Compare', icon: Compare, page: CompareStep, needsModel: true, manualPage: 'scenarios' },
  results: { title: 'Results', icon: Gauge, page: ResultsStep, needsModel: true, manualPage: 'results' },
  report: { title: 'Report', icon: FileText, page: ReportStep, needsModel: true, manualPage: 'report' }
}

/** A study opens as far on as it had got, so that a reviewer sees the reported figure among the others. */
export const firstStep = (plan: Plan | undefined): StepName =>
  !plan?.model ? 'data' : plan.reported ? 'compare' : 'model'

import type { ReportPlan } from '@shared/plan/report'
import type { SectionKey } from '@shared/report/sections'
import { saveAnswer } from '../../state/exports'
import { ask } from '../../state/query.svelte'
import { study } from '../../state/study.svelte'
import { reportPictures } from './pictures'

export const reportPlan = (): ReportPlan => study.plan.report ?? {}

export const isIncluded = (section: SectionKey): boolean => !reportPlan().omit?.includes(section)

export function editReport(label: string, changes: ReportPlan): void {
  const given = Object.entries({ ...study.plan.report, ...changes }).filter(([, value]) => value !== undefined)
  study.edit(label, { report: given.length ? Object.fromEntries(given) : undefined })
}

export const fileLabel = (what: string): string => `${study.workspace?.name} ${what}`

export async function saveReport(format: 'xlsx' | 'pdf', identify: boolean): Promise<void> {
  const { plan } = study
  // The model is tried first, so that one that cannot be fitted is refused with its reason.
  if (!(await ask('reportPreview', { section: 'decisions', identify }))) return
  const pictures = isIncluded('plots') ? await reportPictures(identify) : []
  const query = format === 'pdf' ? 'reportPage' : 'reportWorkbook'
  if (pictures) await saveAnswer(query, { identify, pictures }, fileLabel('report'), format, plan)
}

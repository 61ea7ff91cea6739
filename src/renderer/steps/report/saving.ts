import type { ReportPlan } from '@shared/plan/report'
import { isIncluded, type SectionKey } from '@shared/report/sections'
import { saveAnswer } from '../../state/exports'
import { ask } from '../../state/query.svelte'
import { study } from '../../state/study.svelte'
import { reportPictures } from './pictures'

export const reportPlan = (): ReportPlan => study.plan.report ?? {}

export const isInReport = (section: SectionKey): boolean => isIncluded(section, reportPlan())

/** There is one report for all the studies, so each holds the same choices. */
export function editReport(label: string, changes: ReportPlan): void {
  const given = Object.entries({ ...reportPlan(), ...changes }).filter(([, value]) => value !== undefined)
  const report = given.length ? { report: Object.fromEntries(given) } : {}
  study.editStudies(
    label,
    study.all.map(({ plan: { report: old, ...plan }, ...rest }) => ({ ...rest, plan: { ...plan, ...report } }))
  )
}

export const fileLabel = (what: string): string => `${study.workspace?.name} ${what}`

export async function saveReport(format: 'xlsx' | 'pdf', identify: boolean): Promise<void> {
  const { plan } = study
  // The model is tried first, so that one that cannot be fitted is refused with its reason.
  if (!(await ask('reportPreview', { section: 'decisions', identify }))) return
  const pictures = isInReport('plots') ? await reportPictures(identify) : []
  const query = format === 'pdf' ? 'reportPage' : 'reportWorkbook'
  if (pictures) await saveAnswer(query, { identify, pictures }, fileLabel('report'), format, plan)
}

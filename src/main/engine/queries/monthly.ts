import { viewedOf } from '@main/study/diagnose/viewed'
import { customerMonths, savingsByMonth } from '@main/study/monthly/by-month'
import { monthlyTableCsv } from '@main/study/monthly/monthly-table'
import { studyOf } from '@main/study/study'
import type { MonthlyQueries } from '@shared/queries/monthly'
import type { Handlers } from '../handlers'

export const monthlyHandlers: Handlers<MonthlyQueries> = {
  savingsByMonth: (inputs, viewpoint) => savingsByMonth(viewedOf(inputs, viewpoint)),
  customerMonths(inputs, request) {
    const study = viewedOf(inputs, request)
    const index = study.sample.indexOf[request.row]
    return index >= 0 ? customerMonths(study, index) : []
  },
  monthlyTableCsv: (inputs) => monthlyTableCsv(studyOf(inputs))
}

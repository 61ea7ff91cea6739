import { placeboShift } from '@main/bills/matching/own-work'
import { monthRulesOf } from '@main/bills/months/account-months'
import { daysInMonth } from '@main/bills/months/calendar-months'
import type { Normalized } from '@main/bills/normalizing'
import { leastDaysOf } from '@main/bills/years'
import { dataTable } from '@main/import/data-table'
import { hasColumn } from '@main/import/table'
import { attempt } from '@main/work/attempt'
import { shortBillsSentence } from '@shared/comparison-group/placebo-words'
import type { BillsPlan } from '@shared/plan/bills'
import { refuse } from '@shared/problems'
import type { PlaceboOutcome } from '@shared/queries/comparison-group'
import { median } from 'd3-array'
import { headlineOf } from '../estimates'
import { billsOf } from '../sample/customers'
import { type Study, studyOf } from '../study'
import { tookPartOf } from './balance'

function participantsIn({ inputs, sample }: Study): Int32Array {
  const tookPart = tookPartOf(inputs)
  return sample.rows.filter((row) => tookPart?.[row])
}

/** How much earlier the typical participant's bills would have to start. Half a bill is lost where it straddles a date. */
function monthsMissing(study: Study, { clean, installations }: Normalized): number {
  const { bills, panel } = study.plan
  const { blackoutDays, leastMonths } = monthRulesOf(bills?.blackoutDays, panel)
  const before = panel ? (leastMonths + 1) * daysInMonth : leastDaysOf(bills as BillsPlan)
  const reach = placeboShift(blackoutDays) + blackoutDays + before + daysInMonth / 2
  const firstDay = (row: number): number => clean.start[clean.firstBill[clean.firstSeries[row]]]
  const days = median(participantsIn(study), (row) => firstDay(row) - (installations.installed[row] - reach)) ?? 0
  return Math.max(0, Math.ceil(days / daysInMonth))
}

/** The full sample's headline, where there is nothing to find. */
export function placeboOf(study: Study): PlaceboOutcome {
  const { inputs, plan } = study
  const { normalized } = billsOf(inputs) ?? refuse('placeboNeedsBills')
  const tracking = dataTable(inputs)
  // A corrected usage is of the real years.
  const decisions = plan.decisions?.filter((one) => one.action !== 'correct' || hasColumn(tracking, one.column))
  const placebo = attempt(() => studyOf({ ...inputs, plan: { ...plan, decisions }, isPlacebo: true }))
  const common = {
    days: placeboShift(plan.bills?.blackoutDays ?? 0),
    monthsMissing: monthsMissing(study, normalized),
    realParticipants: participantsIn(study).length,
    real: headlineOf(study)
  }
  const participants = placebo.ok ? participantsIn(placebo.value).length : 0
  if (placebo.ok && participants > 0) {
    const n = placebo.value.sample.rows.length
    return { ...common, n, participants, headline: headlineOf(placebo.value), problem: null }
  }
  const why = placebo.ok ? 'No participant has enough bills for it.' : placebo.problem.message
  const problem = common.monthsMissing > 0 ? shortBillsSentence(common.monthsMissing) : `There is no placebo. ${why}`
  return { ...common, n: 0, participants, headline: null, problem }
}

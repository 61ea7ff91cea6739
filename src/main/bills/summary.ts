import { oncePer } from '@main/work/once-per'
import { billFateLabel, billFates, type BillFate } from '@shared/bills'
import type { BillsPlan } from '@shared/plan/bills'
import type { Plan } from '@shared/plan/plan'
import type { BillsSummary, FateCount } from '@shared/queries/bills'
import { sum } from 'd3-array'
import { Fate } from './fates'
import { largeLosses } from './losses'
import type { BillsStage } from './stage'
import { understood } from './understood'

const countsOf = oncePer((fates: Uint8Array): Int32Array => {
  const counts = new Int32Array(billFates.length)
  for (let bill = 0; bill < fates.length; bill++) counts[fates[bill]]++
  return counts
})

/** What became of the bills, for each fate that any of them met. */
export function fateCounts({ fates, isMonthly }: BillsStage): FateCount[] {
  const counts = countsOf(fates)
  const lastDropped = billFates.indexOf('incomplete') + 1
  const inOrder = [...billFates.slice(1, lastDropped), billFates[0], ...billFates.slice(lastDropped)]
  return inOrder
    .map((fate) => ({ fate, label: billFateLabel(fate, isMonthly), bills: counts[Fate[fate]] }))
    .filter(({ bills }) => bills > 0)
}

export function billsSummary(stage: BillsStage, plan: Plan): BillsSummary {
  const { setAside, normalized } = stage
  const { installations, outOfLine, fates } = normalized
  const complete = installations.participant.filter((_, row) => !setAside[row])
  const participants = sum(complete)
  return {
    bills: fates.length,
    fates: fateCounts(stage),
    participants,
    comparison: complete.length - participants,
    untracked: stage.cleaning.untracked.length,
    outOfLine: outOfLine.filter((bills) => bills > 0).length,
    understood: understood(stage, plan.bills as BillsPlan),
    losses: largeLosses(plan, stage.cleaning, { ...normalized, setAside }),
    warnings: stage.warnings
  }
}

/** The accounts with a bill that met this fate. */
export function accountsWithFate({ cleaning: { bills }, fates }: BillsStage, fate: BillFate): number[] {
  const has = new Uint8Array(bills.accounts)
  for (let bill = fates.indexOf(Fate[fate]); bill >= 0; bill = fates.indexOf(Fate[fate], bill + 1))
    if (bills.account[bill] >= 0) has[bills.account[bill]] = 1
  return [...has.keys()].filter((account) => has[account])
}

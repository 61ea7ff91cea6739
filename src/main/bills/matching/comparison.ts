import type { Inputs } from '@main/import/inputs'
import type { BillsPlan } from '@shared/plan/bills'
import { matchPlanOf } from '@shared/plan/match'
import type { Climate } from '../annual-usage'
import type { Cleaning } from '../cleaning'
import type { Installations } from '../installations'
import { monthRulesOf } from '../months/account-months'
import type { Tracking } from '../tracking'
import { matchOnBills, type Timing } from './match-bills'
import type { Matches } from './matches'
import { withLaterParticipants, withPlaceboDates } from './own-work'
import { valuesWithin } from './within'

/** Who is compared with whom, by which dates, and on which bills. */
export interface Comparison extends Timing {
  /** 1 for a later participant, who is counted as not having taken part. */
  later?: Uint8Array
  matches?: Matches
}

/** What the comparison depends on, besides the plan of the bills. */
export function comparisonKey({ plan, isPlacebo }: Inputs, tracking: Tracking): unknown {
  const match = matchPlanOf(plan)
  return [isPlacebo, match && [match, monthRulesOf(0, plan.panel), match.within?.map(tracking.recoding)]]
}

/** Later participants, a placebo's dates and matching, in that order, each where it is asked for. */
export function comparisonOf(
  { plan, isPlacebo }: Inputs,
  tracking: Tracking,
  cleaning: Cleaning,
  installations: Installations,
  climate: Climate | undefined
): Comparison {
  const { laterFrom, blackoutDays = 0, weather } = plan.bills as BillsPlan
  const match = matchPlanOf(plan)
  let comparison: Comparison = { installations, clean: cleaning.clean }
  if (laterFrom !== undefined) comparison = withLaterParticipants(comparison, laterFrom, blackoutDays)
  if (isPlacebo) comparison = { ...comparison, ...withPlaceboDates(comparison, blackoutDays) }
  if (!match) return comparison
  const within = (match.within ?? []).map((name) => valuesWithin(name, tracking, cleaning, weather, climate))
  return { ...comparison, ...matchOnBills(comparison, climate, monthRulesOf(blackoutDays, plan.panel), within, match) }
}

import { comparisonCauseLabels } from './plan/match'

/** What can become of a bill, in the order of cleaning. */
export const billFateLabels = {
  pending: 'Customer set aside',
  noAccount: 'No account number',
  noUsage: 'No usage',
  noDate: 'No end date',
  firstRead: 'No start date and no earlier read',
  noDays: 'Covers no days',
  fewReadings: 'A month with under 90% of its readings',
  cancelled: 'Cancelled, or the cancellation',
  superseded: 'Duplicate, or replaced by a rebill',
  part: 'Added to the other parts of its bill',
  stretched: 'A long period with little usage, which hides a missing bill',
  overlap: 'In an account whose bills overlap',
  merged: 'Estimated, merged into the next actual read',
  unclosed: 'Estimated, with no actual read to close it',
  zero: 'Zero usage',
  untracked: 'Account not in the tracking table',
  ownWork: 'From after a later participant’s own work',
  noWeather: 'Temperatures for under 90% of its days',
  blackout: 'During the installation or the blackout',
  outsideYear: 'Beyond the year before or after',
  incomplete: 'In a year that is incomplete',
  pre: 'Used for the year before',
  post: 'Used for the year after'
}
export type BillFate = keyof typeof billFateLabels
const monthlyFateLabels: Partial<Record<BillFate, string>> = {
  outsideYear: 'Beyond the months studied',
  incomplete: 'Of a customer with too few months',
  pre: 'Used for the months before',
  post: 'Used for the months after'
}
export const billFateLabel = (fate: BillFate, isMonthly: boolean): string =>
  (isMonthly && monthlyFateLabels[fate]) || billFateLabels[fate]
export const billFates = Object.keys(billFateLabels) as BillFate[]
/** The fates that are settled before any installation date is looked at. */
export const cleaningFates = billFates.slice(billFates.indexOf('noAccount'), billFates.indexOf('untracked'))

/** The days of bills that make a year. Without weather, a missing month is a missing season. */
export const fewestDays = { withWeather: 328, without: 350 }

/** Why a customer lacks a year of usage on one side, or in a monthly study has no rows. The first that applies is the one given. */
export const setAsideLabels = {
  undated: 'Claimed savings, but no installation date',
  placeholder: 'A placeholder date of work, before 1950 or after 2100',
  completedEarly: 'Completed before the installation date',
  noBills: 'No usable bills',
  overlap: 'Bills overlap',
  noStation: 'No weather station',
  ...comparisonCauseLabels,
  opened: 'New account, opened too late for a year before',
  closed: 'Closed account, without a year after',
  shortPre: 'Under a year of bills before the installation',
  gapPre: 'A gap in the bills before the installation',
  shortPost: 'Under a year of bills after the installation',
  gapPost: 'A gap in the bills after the installation',
  workTooSoon: 'Later participant whose own work came too soon',
  fewMonthsBefore: 'Too few whole months of bills before the installation',
  fewMonthsAfter: 'Too few whole months of bills after the installation'
}
export type SetAside = keyof typeof setAsideLabels
export const setAsideCauses = Object.keys(setAsideLabels) as SetAside[]
/** The causes that are settled before years or months are chosen. */
export const causesInAnyModel = setAsideCauses.slice(0, setAsideCauses.indexOf('opened'))

/** Usage per day = intercept + heatingSlope × heating degree days + coolingSlope × cooling degree days, in °F. */
export interface DegreeDayModel {
  intercept: number
  heatingBase: number | null
  heatingSlope: number | null
  coolingBase: number | null
  coolingSlope: number | null
  r2: number
  cvRmse: number | null
}

/** A customer's year before or after. Without weather it has no model, and those fields are null. */
export type Side = { bills: number; days: number; usage: number } & Record<keyof DegreeDayModel, number | null>

export interface BilledCustomer {
  id: string
  problem: string | null
  pre: Side | null
  post: Side | null
}

/** The model's total, given the degree days at each of its bases. */
export function modelledUsage(
  model: DegreeDayModel,
  days: number,
  heatingAt: (base: number) => number,
  coolingAt: (base: number) => number
): number {
  const heating = model.heatingBase === null ? 0 : (model.heatingSlope ?? 0) * heatingAt(model.heatingBase)
  const cooling = model.coolingBase === null ? 0 : (model.coolingSlope ?? 0) * coolingAt(model.coolingBase)
  return model.intercept * days + heating + cooling
}

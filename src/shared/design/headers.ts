import type { Role } from '../plan/choices'
import type { ColumnInfo } from '../queries/model'
import { fuelIn, unitIn, wordsOf } from '../units'

const lettersOf = (header: string): string => wordsOf(header).replace(/\s*\d+\s*/g, ' ')

export const headerSays = (header: string, pattern: RegExp): boolean => pattern.test(lettersOf(header))

const usage = /\b(usage|use|consumption|kwh|therms?|mmbtu)\b/
const aboveNormal = /\b(above normal|anomaly|departure)\b/
const patterns: Record<Role, RegExp> = {
  claimed: /\b(claim\w*|predicted|estimated|ex ?ante|deemed|reported|expected|tracking|tracked)\b/,
  pre: /\b(pre(kwh|usage|use|therms)?|before|baseline|base|prior)\b/,
  post: /\b(post(kwh|usage|use|therms)?|after|reporting)\b/,
  measured: /\b(measured|evaluated|verified|ex ?post|realized|actual|metered)\b/,
  usage,
  appliance: /./,
  monthUsage: new RegExp(`${usage.source}|\\badc\\b`),
  after: /\b(after|post)\b/,
  calendarMonth: /\b(calendar month|month of year|moy)\b/,
  sameMonthBefore: /\b(usage before|lag\w*|same month)\b/,
  heating: /\b(heating|hdd)\b/,
  cooling: /\b(cooling|cdd)\b/,
  heatingAboveNormal: /\b(heating|hdd)\b/,
  coolingAboveNormal: /\b(cooling|cdd)\b/
}
const savings = /\b(savings?|saved)\b/
const notEnergy =
  /\b(date|days|bills|cost|incentive|rebate|rmse|cvrmse|r|id|count|intercept|slope|life|(heating|cooling) base)\b|\$/

/** Whether a header names something known only after the program, which no model may control for. */
export const namesAnOutcome = (header: string): boolean =>
  [patterns.post, patterns.measured, savings, /\b(change|difference|delta)\b/].some((pattern) =>
    headerSays(header, pattern)
  )

export const isYesOrNo = (role: Role): boolean => role === 'appliance' || role === 'after'

/** Whether a column's values could play a role. */
export const fitsRole = (column: ColumnInfo, role: Role): boolean =>
  !column.isId && (isYesOrNo(role) ? column.isDummy : column.type === 'number' && !column.isDummy)

/** Whether a header suggests a role. */
export function namesRole(header: string, role: Role): boolean {
  const says = (pattern: RegExp): boolean => headerSays(header, pattern)
  if (/^(heating|cooling)/.test(role)) return says(patterns[role]) && says(aboveNormal) === role.endsWith('Normal')
  if (says(notEnergy)) return false
  const isSavings = says(savings) || says(/\bex (ante|post)\b/)
  if (role === 'claimed') return says(patterns.claimed) || (isSavings && !says(patterns.measured))
  if (role === 'measured') return says(patterns.measured)
  if (role === 'monthUsage' && [patterns.claimed, patterns.pre, patterns.sameMonthBefore].some(says)) return false
  return !isSavings && says(patterns[role])
}

const fuelNamed = (text: string): string | undefined => /\b(oil|propane)\b/.exec(wordsOf(text))?.[0] ?? fuelIn(text)
const bothDiffer = (a: string | undefined, b: string | undefined): boolean => !!a && !!b && a !== b

/** MMBtu and GJ serve any fuel, so a unit alone may name none. */
export const fuelsDiffer = (a: string, b: string): boolean => bothDiffer(fuelNamed(a), fuelNamed(b))

/** Headers that name different fuels, or different units, cannot be parts of one rate. */
export const unitsDiffer = (a: string, b: string): boolean =>
  fuelsDiffer(a, b) || bothDiffer(unitIn(a)?.name, unitIn(b)?.name)

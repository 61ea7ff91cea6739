import { capitalized } from '../format'
import { planColumns, renamePlanColumns } from '../agreed-plan/plan-columns'
import type { Plan } from '../plan/plan'
import { matchKey } from '../plan/variable'

/** The columns that the product makes from bills, as a reader would say them. */
const madeColumns: Record<string, string> = {
  pre_usage: 'usage before',
  post_usage: 'usage after',
  pre_r2: 'weather fit before (R²)',
  post_r2: 'weather fit after (R²)',
  pre_cvrmse: 'weather fit before (CV(RMSE))',
  post_cvrmse: 'weather fit after (CV(RMSE))',
  bills_out_of_line: 'bills out of line',
  usage_per_day: 'usage per day',
  usage_before: 'usage before',
  calendar_month: 'calendar month',
  heating_above_normal: 'heating degree days above normal',
  cooling_above_normal: 'cooling degree days above normal',
  start_date: 'start date'
}
const sameMonthBefore = 'usage in the same month before'
const made = new RegExp(`\\b(?:${Object.keys(madeColumns).join('|')})\\b`, 'g')

/** These names are no words, so they can be replaced in any sentence. */
export const withoutMadeNames = (text: string): string =>
  text.includes('_')
    ? text.replace(made, (name, at) => (at === 0 ? capitalized(madeColumns[name]) : madeColumns[name]))
    : text

/** A column as the window names it. The user's own keep their headers. */
export const columnLabel = (name: string, { bills }: Plan): string =>
  bills ? withoutMadeNames(name.replace(/\busage_before\b/g, sameMonthBefore)) : name
/** The same in mid-sentence. */
export const inSentence = (name: string, plan: Plan): string => columnLabel(` ${name}`, plan).slice(1)

/** The user's own columns that play a part in the study, with that part's name. */
export function rolesInWords({ claimed, usageBefore, design }: Plan): [column: string, words: string][] {
  const roles = [
    [claimed, 'claimed savings'],
    [usageBefore ?? design?.pre, 'usage before'],
    [design?.post, 'usage after'],
    [design?.measured, 'measured savings']
  ] as const
  return roles.flatMap(([column, words]) =>
    typeof column === 'string' && !(column in madeColumns) ? [[column, words]] : []
  )
}

export interface ColumnWords {
  /** The plan with each column that plays a part named for that part. */
  plan: Plan
  /** The same for a formula, a coefficient's name, or other text that consists of columns' names. */
  inWords(formula: string): string
}

export function columnWordsOf(plan: Plan): ColumnWords {
  const words = new Map(
    [...rolesInWords(plan), ...Object.entries(madeColumns)].map(([column, words]) => [matchKey(column), words])
  )
  // A yearly table of the user's may have a column of this name too.
  if (plan.panel && plan.bills) words.set(matchKey('usage_before'), sameMonthBefore)
  const wordsFor = (column: string): string => words.get(matchKey(column)) ?? column
  // Every column is looked for, longest first, so that "post" is not found in "post code".
  const names = [...planColumns(plan), ...words.keys()].sort((a, b) => b.length - a.length)
  const lowerNames = names.map((name) => name.toLowerCase())
  function inWords(formula: string): string {
    const lower = formula.toLowerCase()
    let result = ''
    for (let at = 0; at < formula.length;) {
      const isStart = /^[ (]?$/.test(formula[at - 1] ?? '') && formula[at - 2] !== ':'
      const name =
        isStart &&
        lowerNames.find(
          (name) => name && lower.startsWith(name, at) && /^[ )²³^:,]?$/.test(formula[at + name.length] ?? '')
        )
      const piece = formula.slice(at, at + (name ? name.length : 1))
      result += name ? wordsFor(piece) : piece
      at += piece.length
    }
    return result
  }
  return { plan: renamePlanColumns(plan, wordsFor), inWords }
}

import { planColumns } from '@shared/agreed-plan/plan-columns'
import type { Decision } from '@shared/plan/decision'
import type { Plan } from '@shared/plan/plan'
import { columnsOf, matchKey, type Variable } from '@shared/plan/variable'
import { withheld } from '@shared/report/privacy'
import { isIdColumn, isOnIds } from './id-column'

type Parts = Record<string, unknown>
export type Value = string | number | boolean

/** How each kind of text in a plan is printed. */
export interface PlanPrinter {
  id(id: string): string
  scenarioName(name: string): string
  /** What the user wrote in their own words. */
  typed(text: string): string
  /** The values that a rule lists for a column. */
  labels(column: string, values: Value[]): Value[]
  /** Any other text, under this key. Nearly all of it names a column. */
  other(text: string, key: string): string
}

/** Their values come from the plan's own vocabulary, even where one happens to be an id, such as HC3. */
const keywords = new Set([
  'measure',
  'cutoff',
  'centre',
  'estimator',
  'errors',
  'method',
  'kind',
  'fuel',
  'curves',
  'omit'
])
const dates = new Set(['date', 'startDate', 'laterFrom'])
const ownWords = new Set(['name', 'reason', 'title', 'preparedBy'])
/** The window's own records, which quote the data and change no figure. */
const unprinted = new Set(['answered', 'settled', 'billsDraft'])

/** By date, then by stand-in. A corrected value is shown only if it is a number that the analysis uses. */
function printedDecisions(plan: Plan, print: PlanPrinter): Decision[] {
  const used = new Set(planColumns(plan).map(matchKey))
  const printed = (plan.decisions ?? []).map((decision): Decision => {
    const entry = {
      id: print.id(decision.id),
      reason: decision.reason && print.typed(decision.reason),
      date: decision.date
    }
    if (decision.action !== 'correct') return { ...decision, ...entry }
    const { action, column, value } = decision
    const isShown = typeof value === 'number' && used.has(matchKey(column)) && !isIdColumn(plan, column)
    const shown = isShown && !isLabelColumn(plan, column) ? value : withheld
    return { ...entry, action, column: print.other(column, 'corrected'), value: shown }
  })
  const order = ({ date = '', id }: Decision): string => `${date} ${id}`
  return printed.sort((a, b) => +(order(a) > order(b)) - +(order(a) < order(b)))
}

/** The numbers of a column that a rule lists or a term splits by are labels, such as meters', and no amounts. */
function isLabelColumn({ include = [], model }: Plan, column: string): boolean {
  const listed = include.flatMap((rule) => ('among' in rule ? columnsOf(rule.variable) : []))
  return (
    listed.some((name) => matchKey(name) === matchKey(column)) ||
    matchKey(JSON.stringify(model?.terms ?? [])).includes(matchKey(JSON.stringify({ category: column })))
  )
}

/** The column whose values an `among` lists. A formula's values are amounts or years, and have none. */
function listedColumn({ column, variable }: Parts): string | undefined {
  const named = column ?? (typeof variable === 'object' ? (variable as Parts).category : (variable as Variable))
  return typeof named === 'string' ? named : undefined
}

/** The plan as an export prints it. It goes by what a value is, so a key added to plans later is covered too. */
export function printedPlan(plan: Plan, print: PlanPrinter): Plan {
  function printed(value: unknown, key: string, holder: Parts): unknown {
    if (key === 'decisions' && holder === plan) return printedDecisions(plan, print)
    if (holder === plan.missing || holder === plan.fill) {
      const values = [value].flat() as Value[]
      const shown = isIdColumn(plan, key) ? [withheld] : values.map((one) => printed(one, 'marker', {}))
      return Array.isArray(value) ? shown : shown[0]
    }
    if (key === 'ids' || (key === 'among' && isOnIds(plan, holder)))
      return (value as Value[]).map((id) => print.id(String(id))).sort()
    if ((key === 'min' || key === 'max') && isOnIds(plan, holder)) return withheld
    const column = key === 'among' ? listedColumn(holder) : undefined
    if (column !== undefined) return print.labels(column, value as Value[])
    if (typeof value === 'string') {
      if (keywords.has(key) || dates.has(key)) return value
      if (key === 'sheet') return withheld
      if (key === 'scenario' || plan.scenarios?.some((scenario) => scenario === holder))
        return print.scenarioName(value)
      if (ownWords.has(key) || (key === 'unit' && holder === plan)) return print.typed(value)
      return print.other(value, key === 'defaultStation' ? 'marker' : key)
    }
    if (Array.isArray(value)) return value.map((item) => printed(item, key, {}))
    if (typeof value !== 'object' || value === null) return value
    const byColumn = key === 'types' || [plan.missing, plan.fill, plan.agreedNames].some((part) => part === value)
    const parts = Object.entries(value).filter(
      ([name, part]) => part !== undefined && (byColumn || !unprinted.has(name))
    )
    return Object.fromEntries(
      parts.map(([name, part]) => [
        byColumn ? print.other(name, 'heading') : name,
        key === 'types' ? part : printed(part, value === plan.agreedNames ? 'heading' : name, value as Parts)
      ])
    )
  }
  return printed(plan, '', {}) as Plan
}

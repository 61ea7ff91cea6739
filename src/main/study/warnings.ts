import { convertToDays } from '@main/import/values/dates'
import type { Inputs } from '@main/import/inputs'
import { convertToNumbers } from '@main/import/values/numbers'
import { findColumn } from '@main/import/table'
import { misspeltRows } from '@main/import/values/spellings'
import { textAt, unreadableCells } from '@main/import/values/text'
import { allRules } from '@shared/plan/all-rules'
import type { Model } from '@shared/plan/model'
import { matchKey, sameVariable, type Variable } from '@shared/plan/variable'
import { type Problem, problem, type ProblemCode } from '@shared/problems'
import { billsOf, type Customers, customerTable } from './sample/customers'
import { usesOfRule } from './sample/eligibility'
import { readerOf } from './sample/months/months'
import { type Sample, variablesOf } from './sample/sample'
import type { Study } from './study'
import { type ColumnUse, usesOf } from './sample/variables'

const distinct = (problems: Problem[]): Problem[] => [...new Map(problems.map((one) => [one.message, one])).values()]

/** Text where a number or a date belongs, or a misspelt level, unless the plan calls it missing or corrects it. */
function unreadable(customers: Customers, uses: ColumnUse[]): Problem[] {
  return uses.flatMap(({ column: name, as }) => {
    const { table, recoding } = readerOf(customers, name)
    const column = findColumn(table, name)
    const { missing, corrections } = recoding(name)
    const declared = new Set(missing.map((value) => matchKey(String(value))))
    const corrected = new Set(corrections.map(({ row }) => row))
    const convert = as === 'date' ? convertToDays : convertToNumbers
    const rows = (as === 'category' ? misspeltRows(column) : convert(column).unreadable).filter(
      (row) => !corrected.has(row) && !(declared.size > 0 && declared.has(matchKey(textAt(column, row))))
    )
    const code = ({ number: 'unreadableNumbers', date: 'unreadableDates', category: 'levelsMisspelt' } as const)[as]
    return rows.length > 0 ? [problem(code, unreadableCells(column, rows))] : []
  })
}

const billsLosses: ProblemCode[] = ['billsWithoutWeather', 'untrackedAccounts', 'customersWithoutUsage']

/** Where the rows went, for a refusal to say. */
export const lossesOf = (inputs: Inputs, customers: Customers, sample: Sample, model: Model): Problem[] =>
  distinct([
    ...(billsOf(inputs)?.warnings ?? []).filter(({ code }) => billsLosses.includes(code)),
    ...unreadable(customers, variablesOf(model).flatMap(usesOf)),
    ...sample.warnings,
    ...sample.causes.flatMap(({ kind, name, count }) =>
      kind === 'ineligible' ? [problem('lostToEligibility', { name, rows: count })] : []
    )
  ])

export const tableWarnings = (inputs: Inputs): Problem[] =>
  distinct([...customerTable(inputs).warnings, ...(billsOf(inputs)?.warnings ?? [])])

/** The warnings less those that only count rows, customers or bills, for where the attrition is shown beside them. */
export const warningsBesideAttrition = (study: Study): Problem[] =>
  warningsOf(study).filter(
    (warning) =>
      !study.sample.warnings.includes(warning) && !['billsCleaned', 'customersWithoutUsage'].includes(warning.code)
  )

/** What the evaluator should know of the table, the sample and the full fit. */
export function warningsOf({ inputs, plan, model, customers, sample, columns, regression }: Study): Problem[] {
  const rules = allRules(plan)
  const others: (Variable | undefined)[] = [plan.claimed, plan.ratio?.measured, plan.ratio?.weights]
  const variables = [...variablesOf(model), ...others, ...rules.map((rule) => ('variable' in rule ? rule.variable : 0))]
  const uses = [
    ...variables.flatMap((variable) => usesOf(variable ?? 0)),
    ...(plan.include ?? []).flatMap((rule) => usesOfRule(customers.months?.rows ?? customers, rule))
  ]
  // Period effects overlap with those of a customer's calendar months by design.
  const period = { category: customers.months?.period ?? '' }
  const names = columns.flatMap(({ name, term }, j) =>
    regression.redundant[j] && !(term >= 0 && sameVariable(model.terms[term], period)) ? [name] : []
  )
  return distinct([
    ...tableWarnings(inputs),
    ...unreadable(customers, uses),
    ...sample.warnings,
    ...(names.length > 0 ? [problem('redundantTerms', { names })] : [])
  ])
}

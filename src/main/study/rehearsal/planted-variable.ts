import { usageBeforeOf } from '@shared/plan/usage-before'
import { columnsOf, matchKey, sameVariable, type Variable, variableLabel } from '@shared/plan/variable'
import { refuse } from '@shared/problems'
import { columnLabel } from '@shared/report/column-words'
import { pick, usesOf, valuesOf } from '../sample/variables'
import type { Study } from '../study'

/** A variable that depends on the outcome, with what it takes to work it out from a planted one in any thread. */
export type PlantedVariable =
  | 'outcome'
  | {
      variable: Variable
      /** The column behind the outcome, by its match key, and that column in terms of the outcome. */
      column: string
      solved: Variable
      /** The other columns, by match key and then by index. */
      numbers: Map<string, Float64Array>
      days: Map<string, Float64Array>
    }

// Names that no column can have.
const outcomeName = '\0outcome'
const expOutcomeName = '\0exp'

const has = (variable: Variable, column: string): boolean => columnsOf(variable).map(matchKey).includes(column)

/** The column, given that `formula` of it equals `value`. */
function solve(formula: Variable, column: string, value: Variable): Variable | undefined {
  if (typeof formula !== 'object') return value
  if ('log' in formula) return value === outcomeName ? solve(formula.log, column, expOutcomeName) : undefined
  if ('change' in formula) {
    return solve({ ratio: [formula.change[1], formula.change[0]] }, column, { difference: [value, -1] })
  }
  if (!('difference' in formula || 'ratio' in formula)) return undefined
  const [a, b] = 'ratio' in formula ? formula.ratio : formula.difference
  if (has(a, column) === has(b, column)) return undefined
  if (has(b, column)) return solve(b, column, 'ratio' in formula ? { ratio: [a, value] } : { difference: [a, value] })
  return solve(a, column, 'ratio' in formula ? { product: [value, b] } : { difference: [value, { product: [-1, b] }] })
}

/** The outcome's column that the program moves, by its match key: the last that is not known beforehand. */
function plantedColumnOf({ plan, model }: Study): string | undefined {
  const known = [usageBeforeOf(plan) ?? 0, plan.claimed ?? 0, ...model.terms]
  const columns = columnsOf(model.outcome).map(matchKey)
  return columns.findLast((column) => !known.some((variable) => has(variable, column))) ?? columns.at(-1)
}

/** Columns that tell of real usage after the work, by their match keys. */
function columnsAfter({ plan }: Study): string[] {
  const { design, bills, ratio } = plan
  const measured = columnsOf(ratio?.measured ?? 0).filter((column) => !has(usageBeforeOf(plan) ?? 0, matchKey(column)))
  const fromBills = bills ? ['post_usage', 'post_r2', 'post_cvrmse', 'bills_out_of_line'] : []
  return [design?.post ?? [], design?.measured ?? [], measured, fromBills].flat().map(matchKey)
}

export const refuseRealOutcome = ({ plan }: Study, variable: Variable): never =>
  refuse('readsRealOutcome', { name: columnLabel(variableLabel(variable), plan) })

/** Undefined for a variable that planting leaves as it is. Refuses one that would read real usage after the work. */
export function plantedVariable(study: Study, variable: Variable): PlantedVariable | undefined {
  const { model, plan, customers, sample } = study
  if (sameVariable(variable, model.outcome)) return 'outcome'
  const column = plantedColumnOf(study)
  const real = columnsAfter(study).some((other) => other !== column && has(variable, other))
  if (!real && (column === undefined || !has(variable, column))) return undefined
  const solved = column === undefined || real || plan.panel ? undefined : solve(model.outcome, column, outcomeName)
  if (column === undefined || solved === undefined) return refuseRealOutcome(study, variable)
  const uses = [variable, model.outcome].flatMap(usesOf).filter((use) => matchKey(use.column) !== column)
  const known = (as: 'number' | 'date'): Map<string, Float64Array> => {
    const read = as === 'date' ? customers.days : customers.numbers
    return new Map(
      uses.flatMap((use) => (use.as === as ? [[matchKey(use.column), pick(read(use.column), sample.rows)]] : []))
    )
  }
  return { variable, column, solved, numbers: known('number'), days: known('date') }
}

function customerMeans(outcome: Float64Array, first: Int32Array): Float64Array {
  if (outcome.length === first.length - 1) return outcome
  const means = new Float64Array(first.length - 1)
  for (let i = 0; i < means.length; i++) {
    for (let row = first[i]; row < first[i + 1]; row++) means[i] += outcome[row] / (first[i + 1] - first[i])
  }
  return means
}

/** Its value for each customer, by index, under this outcome. */
export function plantedValues(planted: PlantedVariable, outcome: Float64Array, first: Int32Array): Float64Array {
  if (planted === 'outcome') return customerMeans(outcome, first)
  const columns = {
    table: { rowCount: outcome.length },
    days: (name: string) => planted.days.get(matchKey(name)) as Float64Array,
    numbers(name: string): Float64Array {
      if (name === outcomeName) return outcome
      if (name === expOutcomeName) return outcome.map(Math.exp)
      return planted.numbers.get(matchKey(name)) ?? valuesOf(columns, planted.solved)
    }
  }
  return valuesOf(columns, planted.variable)
}

import { yearlyRegression, type YearlyRegression } from '@main/regression/yearly/yearly'
import { sharedArray } from '@main/work/shared-array'
import type { Model } from '@shared/plan/model'
import { refuse } from '@shared/problems'
import type { Customers } from './sample/customers'
import { leftOutRows, type Multipliers, type Sample } from './sample/sample'
import { columnsOfModel, largestCategory, type ModelColumn } from './sample/terms'
import { valuesOf } from './sample/variables'

/** The regression of a study with one row for each customer, and its columns. */
export function yearlyModelOf(
  { customers, sample, model }: { customers: Customers; sample: Sample; model: Model },
  headlineTerm: number,
  multipliers: Multipliers
): { columns: ModelColumn[]; regression: YearlyRegression } {
  const rootWeights = rootWeightsOf(customers, sample, model, multipliers)
  const columns = columnsOfModel(customers, sample, model)
  const design = {
    rows: sample.rows,
    columns: columns.map(({ values }) => values),
    outcome: valuesOf(customers, model.outcome, sample.centring),
    rootWeights,
    category: largestCategory(model, columns)
  }
  const headline = columns.findIndex(({ term }) => term === headlineTerm)
  return { columns, regression: yearlyRegression(design, headline, model.intercept ?? true) }
}

function rootWeightsOf(
  customers: Customers,
  sample: Sample,
  { weights }: Model,
  multipliers: Multipliers
): Float64Array | undefined {
  const { rows, indexOf, causes, centring, sampling } = sample
  const reweighted = [...multipliers].filter(([row]) => indexOf[row] >= 0)
  if (weights === undefined && reweighted.length === 0 && !sampling) return undefined
  const values = valuesOf(customers, weights ?? 1, centring)
  const negative = causes.findIndex(({ kind }) => kind === 'negativeWeight')
  if (negative >= 0) {
    const [row] = leftOutRows(sample, negative)
    const { name, count } = causes[negative]
    refuse('negativeWeight', { name, id: customers.ids.idAt(row), value: values[row], rows: count })
  }
  const roots = sharedArray(Float64Array, rows.length)
  for (let i = 0; i < rows.length; i++) roots[i] = Math.sqrt(values[rows[i]] * (sampling ? sampling.weights[i] : 1))
  for (const [row, multiplier] of reweighted) roots[indexOf[row]] *= Math.sqrt(multiplier)
  return roots
}

import type { Inputs } from '@main/import/inputs'
import type { CustomerFit } from '@main/regression/fit'
import type { SampleDesign } from '@main/regression/kind'
import { fitOf, type Regression } from '@main/regression/regression'
import { loneStrata } from '@main/stats/sampling'
import { checkpoint } from '@main/work/job'
import { keyOf } from '@main/work/key'
import { oncePer } from '@main/work/once-per'
import { Cache } from '@main/work/cache'
import { fitPlanOf } from '@shared/agreed-plan/keys'
import type { Model } from '@shared/plan/model'
import type { Plan } from '@shared/plan/plan'
import { sameVariable, type Variable, variableLabel } from '@shared/plan/variable'
import { refuse } from '@shared/problems'
import { isLopsided } from '@shared/results/basis'
import { monthlyModelOf } from './monthly/monthly-model'
import { type Customers, customersOf, rowsOfIds } from './sample/customers'
import { headlineScale } from './sample/per'
import { type Multipliers, multipliersOf, type Sample, sampleOf } from './sample/sample'
import type { HeadlineTerm } from './scenarios/run-steps'
import { type ModelColumn, modelLimits } from './sample/terms'
import { factorsOf, pick, valuesOf } from './sample/variables'
import { lossesOf } from './warnings'
import { yearlyModelOf } from './yearly-model'

/** The model fitted to the whole sample, after decisions. */
interface FullFit {
  columns: ModelColumn[]
  regression: Regression
  fit: CustomerFit
}

/**
 * What every result starts from. Lists of customers are rows of the table, and arrays with a value for each customer
 * go by index in `sample.rows`. Never write to them, and do not keep a study: ask again, which is quick.
 */
export interface Study extends FullFit {
  /** Changes with whatever a scenario's fit depends on, the scenario itself aside. */
  key: string
  inputs: Inputs
  plan: Plan
  model: Model
  customers: Customers
  sample: Sample
  headline: HeadlineTerm
  /** The indices that the evaluator decided to keep. */
  kept: Int32Array
}

const fullFits = new Cache<FullFit>(64)
const fullFitBytes = 700e6

/** Refuses a plan whose model cannot be fitted. */
export function studyOf(inputs: Inputs): Study {
  const { plan } = inputs
  const { model = refuse('noModel'), decisions = [] } = plan
  if (plan.panel && model.errors === 'classical') refuse('classicalForMonths')
  const customers = customersOf(inputs)
  const sample = sampleOf(inputs)
  const term = headlinePlace(model)
  const multipliers = multipliersOf(customers, inputs)
  const fitKey = keyOf(sample.key, model.intercept ?? true, term, [...multipliers])
  const portion = cachePortion(bytesFor(customers, sample, model), inputs)
  const full = fullFits.get(fitKey, () => fitAll(inputs, customers, sample, model, multipliers), portion)
  const column = full.regression.headline
  const headline = { column, scale: headlineScale(customers, sample, model), name: full.columns[column].name }
  if (full.regression.redundant[column]) refuse(customers.months ? 'headlineAbsorbed' : 'headlineRedundant', headline)
  const keptIds = decisions.flatMap(({ id, action }) => (action === 'keep' ? [id] : []))
  const kept = indicesOf(sample, rowsOfIds(customers, keptIds, 'the decisions'))
  const key = keyOf(fitKey, headline, keptIds, model.errors, plan.spareGroups, plan.seed)
  return { ...full, key, inputs, plan, model, customers, sample, headline, kept }
}

/** The same inputs, as they were before the evaluator's decisions. */
export const withoutDecisions = (inputs: Inputs): Inputs => ({
  ...inputs,
  plan: { ...inputs.plan, decisions: undefined }
})

/** The indices of those of the rows that are in the sample. */
export const indicesOf = ({ indexOf }: Sample, rows: ArrayLike<number>): Int32Array =>
  Int32Array.from(rows)
    .map((row) => indexOf[row] ?? -1)
    .filter((index) => index >= 0)

export const rowsAt = ({ rows }: Sample, indices: Int32Array): Int32Array => indices.map((index) => rows[index])

/** A variable's value for each customer in the sample; NaN where it is missing. */
export const sampleValues = ({ customers, sample }: Study, variable: Variable): Float64Array =>
  pick(valuesOf(customers, variable, sample.centring), sample.rows)

/** Changes with all that a figure of the full sample can read of a plan. */
export const figuresKeyOf = oncePer((plan: Plan) => keyOf(fitPlanOf(plan)))

/**
 * A cache of the last few results of a stage for each full fit, which is freed with the fit. The study and its plan
 * are part of every key, so `inputs` is only what else the stage reads.
 */
export function cacheByFit<Value>(capacity: number): (study: Study, inputs: unknown, compute: () => Value) => Value {
  const cacheOf = oncePer((_: Regression) => new Cache<Value>(capacity))
  return ({ regression, key, plan }, inputs, compute) =>
    cacheOf(regression).get([key, figuresKeyOf(plan), inputs], compute)
}

/**
 * Up to five fits of whole samples are kept, with any subgroups beside them, and at least the two before and after
 * decisions. But two of the largest monthly fits would pass the limit on memory, so one leaves room only for a subgroup.
 */
function cachePortion(bytes: number, { part, plan }: Inputs): number {
  const portion = bytes / fullFitBytes
  if (part) return Math.min(portion, 0.4)
  return plan.panel && portion > 1 ? 0.6 : Math.min(1 / 2, Math.max(1 / 5, portion))
}

/** Roughly what a fit comes to hold: its basis, and some twenty arrays of diagnostics and results. */
function bytesFor(customers: Customers, { rows, months }: Sample, { terms }: Model): number {
  if (months) return 8 * (20 * rows.length + (terms.length + 3) * months.rows.length)
  const levels = (column: string): number => customers.categories(column).keys.length
  const widths = terms.map((term) => factorsOf(term).categories.reduce((width, column) => width * levels(column), 1))
  return (
    8 *
    rows.length *
    Math.min(
      modelLimits.columns,
      widths.reduce((sum, width) => sum + width, 20)
    )
  )
}

function headlinePlace({ terms, headline }: Model): number {
  const name = variableLabel(headline.term)
  const place = terms.findIndex((term) => sameVariable(term, headline.term))
  const isAsCategory = typeof headline.term === 'string' && terms.some((term) => sameVariable(term, { category: name }))
  if (factorsOf(headline.term).categories.length > 0 || (place < 0 && isAsCategory)) {
    refuse('headlineIsCategory', { name })
  }
  return place >= 0 ? place : refuse('headlineNotATerm', { name })
}

function fitAll(inputs: Inputs, customers: Customers, sample: Sample, model: Model, multipliers: Multipliers): FullFit {
  checkpoint('Fitting the model')
  const [{ months }, { rows, months: selection }] = [customers, sample]
  const { columns, regression: plain } =
    months && selection
      ? monthlyModelOf({ customers, months, sample, selection, model }, headlinePlace(model), multipliers)
      : yearlyModelOf({ customers, sample, model }, headlinePlace(model), multipliers)
  const regression = { ...plain, ...designOf(sample) }
  const { overflows } = regression
  if (overflows >= 0) refuse('valuesTooLarge', { name: columns[overflows]?.name ?? variableLabel(model.outcome) })
  const fit = fitOf(regression)
  const lone = fit.weighting.sampled ? loneStrata(fit.weighting.sampled) : []
  if (lone.length > 0) refuse('loneStratum', { names: lone })
  if (fit.freedom <= 1) {
    const losses = lossesOf(inputs, customers, sample, model).map(({ message }) => message)
    refuse('tooFewRows', { n: rows.length, p: columns.length, read: customers.table.rowCount, losses })
  }
  return { columns, regression, fit }
}

function designOf({ sides, sampling }: Sample): SampleDesign {
  return { sampling, lopsided: sides && isLopsided(sides) ? sides.tookPart : undefined }
}

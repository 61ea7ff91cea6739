import type { Inputs } from '@main/import/inputs'
import { billsOf, customersOf } from '@main/study/sample/customers'
import { analysisOf, resultOf } from '@main/study/result'
import { studyOf } from '@main/study/study'
import { tableWarnings, warningsOf } from '@main/study/warnings'
import { warmUp } from '@main/work/pool'
import { count, counted } from '@shared/format'
import { type Problem, problem, refuse } from '@shared/problems'
import { drawnResults } from './drawn'
import type { Options } from './options'
import { checkOutputs, writeOutputs } from './outputs'
import { printable, printout } from './printout'
import { readInputs, unusedFiles } from './read-inputs'

interface Findings {
  text: string
  warnings: Problem[]
  /** Long lists of ids are made only if the JSON is asked for. */
  result(): object
}

export async function run(options: Options): Promise<void> {
  checkOutputs(options)
  const inputs = await readInputs(options)
  if (inputs.plan.bootstraps?.length) warmUp('bootstrapDraws')
  const cases = options.cases ?? false
  const { text, warnings, result } = inputs.plan.model ? await analyse(inputs, cases) : annualize(inputs)
  await writeOutputs(options, inputs, () => ({ ...result(), customers: cases ? billedCustomers(inputs) : undefined }))
  for (const { message } of [...unusedFiles(options, inputs.plan), ...warnings]) {
    console.error(`Warning: ${printable(message)}`)
  }
  console.log(text)
}

function billedCustomers(inputs: Inputs): unknown[] | undefined {
  const bills = billsOf(inputs)
  return bills && Array.from({ length: bills.table.rowCount }, (_, row) => bills.customerAt(row))
}

/** A plan without a model stops after the bills. */
function annualize(inputs: Inputs): Findings {
  if (!inputs.plan.bills) refuse('noModel')
  const { table, numbers } = customersOf(inputs)
  const [pre, post] = ['pre_usage', 'post_usage'].map(numbers)
  const complete = pre.filter((usage, row) => !Number.isNaN(usage + post[row])).length
  const text = `A year’s usage before and after was found for ${count(complete)} of ${counted(table.rowCount, 'customer')}.`
  return { text, warnings: tableWarnings(inputs), result: () => ({}) }
}

async function analyse(inputs: Inputs, cases: boolean): Promise<Findings> {
  const study = studyOf(inputs)
  const analysis = analysisOf(study)
  const failures = [
    { name: 'Before decisions', why: analysis.before?.problem },
    ...analysis.scenarios.map(({ scenario, outcome }) => ({ name: scenario.name, why: outcome.problem?.message }))
  ].flatMap(({ name, why }) => (why ? [problem('scenarioFailed', { name, why })] : []))
  const { warnings, ...drawn } = await drawnResults(study)
  return {
    text: printout(analysis, drawn),
    warnings: [...warningsOf(study), ...failures, ...warnings],
    result: () => ({ ...resultOf(study, cases, analysis), ...drawn })
  }
}

import { expectText } from '@main/import/cells/delimited'
import type { Inputs, NamedInputs } from '@main/import/inputs'
import { billsOf, customersOf } from '@main/study/sample/customers'
import { analysisOf, beforeDecisions, resultOf } from '@main/study/result'
import { scenarioResultsOf } from '@main/study/results/scenario-results'
import { studyOf } from '@main/study/study'
import { tableWarnings, warningsOf } from '@main/study/warnings'
import { warmUp } from '@main/work/pool'
import { expectStudies } from '@main/work/cache'
import { count, counted } from '@shared/format'
import { type Problem, problem, Refusal, refuse } from '@shared/problems'
import { comparisonFindings } from './comparison-group'
import { drawnResults, reportedInterval } from './drawn'
import type { Options } from './options'
import { checkOutputs, unsettledWords, writeOutputs } from './outputs'
import { printable } from './printable'
import { printout } from './printout'
import { inputBytes, isProject, readStudies, unusedFiles } from './read-inputs'
import { resultsPrintout } from './results-printout'

interface Findings {
  text: string
  warnings: Problem[]
  /** Long lists of ids are made only if the JSON is asked for. */
  result(): object
}

export async function run(options: Options): Promise<void> {
  checkOutputs(options)
  expectText(inputBytes(options))
  const { studies, doubts } = await readStudies(options)
  expectStudies(studies.length)
  if (studies.some(({ plan }) => plan.bootstraps?.length)) warmUp('bootstrapDraws')
  const { text, warnings, result } = await (studies.length > 1
    ? replayEach(studies, options)
    : replay(studies[0], options))
  const withheld = await unsettledWords(options, studies)
  await writeOutputs(options, studies, result)
  for (const { message } of [...doubts, ...warnings, ...withheld]) console.error(`Warning: ${printable(message)}`)
  console.log(text)
}

async function replay(inputs: Inputs, options: Options): Promise<Findings> {
  const cases = options.cases ?? false
  const { text, warnings, result } = inputs.plan.model
    ? await analyse(inputs, cases, options.json !== undefined)
    : annualize(inputs)
  return {
    text: isProject(options) && inputs.plan.model ? `${text}\n\n${await codesLine(inputs)}` : text,
    warnings: [...unusedFiles(options, inputs.plan), ...warnings],
    result: () => ({ ...result(), customers: cases ? billedCustomers(inputs) : undefined })
  }
}

/** What a reviewer matches against the report. */
async function codesLine(inputs: Inputs): Promise<string> {
  const { projectCode, fingerprint } = (await import('@main/report/study-codes')).codesOf(inputs)
  return `Project code ${projectCode}, plan fingerprint ${fingerprint}`
}

/** Every line and message says which study it is about. */
async function replayEach(studies: NamedInputs[], options: Options): Promise<Findings> {
  const all: Findings[] = []
  for (const { name, ...inputs } of studies) {
    const named = ({ code, message }: Problem): Problem => ({ code, message: `${name}: ${message}` })
    const { text, warnings, result } = await replay(inputs, options).catch((error: unknown) => {
      throw error instanceof Refusal ? new Refusal(named(error.problem)) : error
    })
    all.push({
      text: `${printable(name)}\n${text}`,
      warnings: warnings.map(named),
      result: () => ({ name, ...result() })
    })
  }
  return {
    text: all.map(({ text }) => text).join('\n\n'),
    warnings: all.flatMap(({ warnings }) => warnings),
    result: () => ({ studies: all.map(({ result }) => result()) })
  }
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

async function analyse(inputs: Inputs, cases: boolean, wantsJson: boolean): Promise<Findings> {
  // First, so that its fit can be freed before the study's own is made.
  const before = beforeDecisions(inputs)
  const study = studyOf(inputs)
  const analysis = await analysisOf(study, before)
  const failures = [
    { name: 'Before decisions', why: analysis.before?.problem },
    ...analysis.scenarios.map(({ scenario, outcome }) => ({ name: scenario.name, why: outcome.problem?.message }))
  ].flatMap(({ name, why }) => (why ? [problem('scenarioFailed', { name, why })] : []))
  const { warnings, ...drawn } = await drawnResults(study)
  const shown = { ...drawn, reported: await reportedInterval(study) }
  const rehearsal = study.plan.rehearsal && (await (await import('./rehearsed')).rehearsed(inputs))
  const results = wantsJson ? await scenarioResultsOf(study, inputs.plan.scenarios ?? []) : undefined
  const comparison = comparisonFindings(analysis)
  const result = (): object => {
    const { scenarios, ...rest } = resultOf(analysis, cases)
    return {
      ...rest,
      scenarios: scenarios.map((scenario, k) => ({ ...scenario, results: results?.[k] })),
      ...drawn,
      rehearsal: rehearsal?.result
    }
  }
  return {
    text: [
      printout(analysis, shown),
      ...(await resultsPrintout(study, shown)),
      ...comparison.lines,
      ...(rehearsal?.lines ?? [])
    ].join('\n'),
    warnings: [...warningsOf(study), ...failures, ...comparison.warnings, ...warnings],
    result
  }
}

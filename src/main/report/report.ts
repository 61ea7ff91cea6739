import type { Inputs, NamedInputs } from '@main/import/inputs'
import { attempt } from '@main/work/attempt'
import { checkpoint } from '@main/work/job'
import { Refusal, refuse } from '@shared/problems'
import type { ReportOptions, SectionRequest } from '@shared/queries/report'
import { isAppendix, isIncluded, sectionKeys, type SectionKey } from '@shared/report/sections'
import type { Report, Sheet } from './content'
import { joinedSheets } from './joined'
import { assembled, cleared, type Cleared } from './privacy/cleared'
import { attritionSheets } from './sections/attrition'
import { coefficientSheets } from './sections/coefficients'
import { comparisonSheets } from './sections/comparison'
import { comparisonGroupSheets } from './sections/comparison-group'
import { Context } from './sections/context'
import { curveSheets } from './sections/curves'
import { decisionSheets } from './sections/decisions'
import { flagSheets } from './sections/flags'
import { methodSheets } from './sections/methods'
import { provenanceSheets } from './sections/provenance'
import { rehearsalSheets } from './sections/rehearsal'
import { resultSheets } from './sections/results'
import { robustSheets } from './sections/robust'
import { roundSheets } from './sections/rounds'
import { codeWords, summarySheet, titleOf, type Evaluation } from './sections/summary'

function plotSheets({ pictures }: Context): Sheet[] {
  const lead = 'Where the unusual customers lie among the rest, at the low cutoffs.'
  return pictures.length ? [{ name: 'Plots', title: 'Plots', lead, blocks: [{ kind: 'pictures', pictures }] }] : []
}

/** Each writes about one study, and need not know of others, or of the gate. */
const writers: Record<Exclude<SectionKey, 'summary'>, (context: Context) => Sheet[] | Promise<Sheet[]>> = {
  results: resultSheets,
  comparisonGroup: comparisonGroupSheets,
  attrition: attritionSheets,
  comparison: comparisonSheets,
  curves: curveSheets,
  methods: methodSheets,
  rehearsal: rehearsalSheets,
  rounds: roundSheets,
  coefficients: coefficientSheets,
  flags: flagSheets,
  decisions: decisionSheets,
  robust: robustSheets,
  plots: plotSheets,
  provenance: provenanceSheets
}

/** The report's options are those of `inputs`. A study that cannot be fitted is named on the first page, unless none can. */
function evaluationOf(inputs: Inputs, options: ReportOptions, studies: NamedInputs[]): Evaluation {
  const { report = {} } = inputs.plan
  const tried = studies.map((study) => {
    const plan = { ...study.plan, report: inputs.plan.report }
    return { study, outcome: attempt(() => new Context({ ...study, plan }, options, studies.length > 1)) }
  })
  const contexts = tried.flatMap(({ outcome }) => (outcome.ok ? outcome.value : []))
  const [{ outcome: first }] = tried
  if (contexts.length === 0 && !first.ok) throw new Refusal(first.problem)
  const unfitted = tried.flatMap(({ study, outcome }) => (outcome.ok ? [] : contexts[0].gate.typed(study.name)))
  return { contexts, unfitted, report, identify: options.identify }
}

/** All that any section writes passes the gate here. */
async function sheetsOf(section: SectionKey, evaluation: Evaluation): Promise<Cleared<Sheet>[]> {
  const { contexts, report } = evaluation
  if (section === 'summary')
    return [
      cleared(
        contexts.map(({ gate }) => gate),
        await summarySheet(evaluation)
      )
    ]
  const sheets: Cleared<Sheet>[] = []
  for (const context of contexts) {
    checkpoint('Gathering the results')
    const written = (await writers[section](context)).map((sheet) => ({
      ...sheet,
      study: context.name,
      appendix: sheet.appendix || isAppendix(section)
    }))
    // One copy of them all, so that a chart stays tied to a table on another sheet.
    sheets.push(...(cleared([context.gate], written) as Sheet[] as Cleared<Sheet>[]))
  }
  return joinedSheets(sheets.filter(({ appendix }) => !appendix || report.appendix !== false || isAppendix(section)))
}

const alone = (inputs: Inputs): NamedInputs[] => [{ ...inputs, name: '' }]

export const sectionOf = (
  inputs: Inputs,
  { section, identify }: SectionRequest,
  studies = alone(inputs)
): Promise<Cleared<Sheet>[]> => sheetsOf(section, evaluationOf(inputs, { identify }, studies))

/** The content of the sections that the plan asks for, described once for the workbook and the PDF. */
export async function reportOf(
  inputs: Inputs,
  options: ReportOptions,
  studies = alone(inputs)
): Promise<Cleared<Report>> {
  const evaluation = evaluationOf(inputs, options, studies)
  const { contexts, report } = evaluation
  const sheets: Cleared<Sheet>[] = []
  for (const section of sectionKeys)
    if (isIncluded(section, report)) sheets.push(...(await sheetsOf(section, evaluation)))
  if (sheets.length === 0) refuse('reportEmpty')
  const title = titleOf(evaluation)
  const footer = `${options.identify ? 'CONFIDENTIAL: real customer ids · ' : ''}${codeWords(contexts, false)} · ${title}`
  const front = { title, author: contexts[0].printedPlan.report?.preparedBy ?? '', footer }
  return assembled(
    cleared(
      contexts.map(({ gate }) => gate),
      front
    ),
    [...sheets.filter(({ appendix }) => !appendix), ...sheets.filter(({ appendix }) => appendix)]
  )
}

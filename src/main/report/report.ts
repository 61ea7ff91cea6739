import type { Inputs } from '@main/import/inputs'
import { checkpoint } from '@main/work/job'
import { refuse } from '@shared/problems'
import type { ReportOptions, SectionRequest } from '@shared/queries/report'
import { sectionKeys, type SectionKey } from '@shared/report/sections'
import type { Report, Sheet } from './content'
import { cleared, type Cleared } from './privacy/cleared'
import { attritionSheets } from './sections/attrition'
import { coefficientSheets } from './sections/coefficients'
import { comparisonSheets } from './sections/comparison'
import { Context } from './sections/context'
import { curveSheets } from './sections/curves'
import { decisionSheets } from './sections/decisions'
import { flagSheets } from './sections/flags'
import { methodSheets } from './sections/methods'
import { provenanceSheets } from './sections/provenance'
import { robustSheets } from './sections/robust'
import { roundSheets } from './sections/rounds'
import { summarySheets } from './sections/summary'

function plotSheets({ pictures }: Context): Sheet[] {
  const lead = 'Where the unusual customers lie among the rest, at the low cutoffs.'
  return pictures.length ? [{ name: 'Plots', title: 'Plots', lead, blocks: [{ kind: 'pictures', pictures }] }] : []
}

const writers: Record<SectionKey, (context: Context) => Sheet[] | Promise<Sheet[]>> = {
  summary: summarySheets,
  comparison: comparisonSheets,
  curves: curveSheets,
  rounds: roundSheets,
  coefficients: coefficientSheets,
  flags: flagSheets,
  decisions: decisionSheets,
  attrition: attritionSheets,
  robust: robustSheets,
  plots: plotSheets,
  methods: methodSheets,
  provenance: provenanceSheets
}

export async function sectionOf(inputs: Inputs, { section, identify }: SectionRequest): Promise<Cleared<Sheet[]>> {
  const context = new Context(inputs, { identify })
  return cleared(context.gate, await writers[section](context))
}

/** The content of the sections that the plan asks for, described once for the workbook and the PDF. */
export async function reportOf(inputs: Inputs, options: ReportOptions): Promise<Cleared<Report>> {
  const context = new Context(inputs, options)
  const { omit = [] } = inputs.plan.report ?? {}
  const sheets: Sheet[] = []
  for (const section of sectionKeys.filter((key) => !omit.includes(key))) {
    checkpoint('Gathering the results')
    sheets.push(...(await writers[section](context)))
  }
  if (sheets.length === 0) refuse('reportEmpty')
  const { title, projectCode, printedPlan } = context
  const footer = `${options.identify ? 'CONFIDENTIAL: real customer ids · ' : ''}Project code ${projectCode} · ${title}`
  return cleared(context.gate, { title, author: printedPlan.report?.preparedBy ?? '', footer, sheets })
}

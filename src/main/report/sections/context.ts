import type { Inputs, NamedInputs } from '@main/import/inputs'
import { comparisonOf } from '@main/study/compare/comparison'
import { headlineOf } from '@main/study/estimates'
import { reportedResultsOf, type ReportedResults } from '@main/study/results/reported'
import { studyOf, type Study } from '@main/study/study'
import { missingBootstraps } from '@shared/bootstrap'
import { estimateDecimals } from '@shared/compare/columns'
import { comparisonRows, unfitted, type Comparison, type ComparisonRow } from '@shared/compare/rows'
import { headlineMeaning, type HeadlineMeaning } from '@shared/headline'
import type { Plan } from '@shared/plan/plan'
import { Refusal } from '@shared/problems'
import type { Picture, ReportOptions } from '@shared/queries/report'
import { reportedRowOf } from '@shared/results/shown'
import { fullSample } from '@shared/scenarios/standard-set'
import { scenarioWords } from '@shared/scenarios/words'
import { columnWordsOf, type ColumnWords } from '@shared/report/column-words'
import { gateOf, type Gate } from '../privacy/gate'
import { boundsIds } from '../privacy/id-column'
import { projectCodeOf } from '../project-code/project-code'

/** The row that the report leads with, and what the program saved under it. */
export interface Reported {
  row: ComparisonRow
  /** Null where the plan does not say who took part, or its answer does not scale to a program. */
  results: ReportedResults | null
}

/** What every section about one study is written from. */
export class Context {
  readonly inputs: Inputs
  readonly study: Study
  readonly gate: Gate
  /** As printed; undefined where the report has only this study. */
  readonly name: string | undefined
  /** With stand-ins for ids, and with the bootstraps that a replay needs. Text comes from here; figures never do. */
  readonly printedPlan: Plan
  readonly words: ColumnWords
  readonly meaning: HeadlineMeaning
  /** Of every estimate of the headline, so that they line up. */
  readonly decimals: number
  readonly pictures: Picture[]
  private compared?: Promise<Comparison>
  private led?: Promise<Reported>
  private code?: string

  constructor({ name, ...inputs }: NamedInputs, { identify, pictures = [] }: ReportOptions, isOneOfSeveral: boolean) {
    const { plan } = inputs
    this.inputs = inputs
    this.study = studyOf(inputs)
    const bootstraps = [...(plan.bootstraps ?? []), ...missingBootstraps(plan, this.study.sample.rows.length)]
    this.gate = gateOf(
      { ...inputs, plan: { ...plan, bootstraps: bootstraps.length ? bootstraps : undefined } },
      identify
    )
    this.name = isOneOfSeveral ? this.gate.typed(name) : undefined
    this.printedPlan = this.gate.plan
    this.words = columnWordsOf(this.printedPlan)
    this.meaning = headlineMeaning(this.words.plan)
    const fit = { ...unfitted, headline: headlineOf(this.study) }
    this.decimals = estimateDecimals(comparisonRows(plan, [{ kind: 'fullSample', scenario: fullSample }], [{ fit }]))
    this.pictures = pictures.filter(({ study }) => study === name).map((picture) => ({ ...picture, study: '' }))
  }

  get projectCode(): string {
    return (this.code ??= projectCodeOf(this.inputs))
  }

  /** A coefficient's name, or other text made of columns and labels. The gate comes first: it knows them only as they are written. */
  inWords(formula: string): string {
    return this.words.inWords(this.gate.text(formula))
  }

  /** A row fit to print, but for its `scenario`, which is for the engine. */
  printedRow(row: ComparisonRow): ComparisonRow {
    const { plan } = this.inputs
    const printed = this.printedPlan.scenarios?.[plan.scenarios?.indexOf(row.scenario) ?? -1]
    return {
      ...row,
      name: this.gate.scenarioName(row.name),
      words: printed && boundsIds(plan, row.scenario) ? scenarioWords(printed) : row.words,
      problem: row.problem && this.gate.message(row.problem)
    }
  }

  /** Waits for the bootstraps. */
  comparison(): Promise<Comparison> {
    return (this.compared ??= comparisonOf(this.inputs).then((comparison) => ({
      ...comparison,
      rows: comparison.rows.map((row) => this.printedRow(row))
    })))
  }

  reported(): Promise<Reported> {
    return (this.led ??= this.comparison().then(async ({ rows }) => {
      const row = reportedRowOf(rows) as ComparisonRow
      return { row, results: await reportedResultsOf(this.study, row) }
    }))
  }
}

/** For a part that the report can do without: its refusal, fit to print, takes its place. */
export async function orWhyNot<Value extends object>(
  { gate }: Context,
  work: () => Promise<Value>
): Promise<Value | string> {
  try {
    return await work()
  } catch (error) {
    if (!(error instanceof Refusal) || error.problem.code === 'cancelled') throw error
    return gate.message(error.message)
  }
}

import type { Inputs } from '@main/import/inputs'
import { comparisonOf } from '@main/study/compare/comparison'
import { shortCode } from '@main/study/compare/fingerprint'
import { headlineOf } from '@main/study/estimates'
import { studyOf, type Study } from '@main/study/study'
import { missingBootstraps } from '@shared/bootstrap'
import { canonical } from '@shared/agreed-plan/agreed-rules'
import { estimateDecimals } from '@shared/compare/columns'
import { comparisonRows, unfitted, type Comparison, type ComparisonRow } from '@shared/compare/rows'
import { fullSample } from '@shared/scenarios/standard-set'
import { scenarioWords } from '@shared/scenarios/words'
import { headlineMeaning, type HeadlineMeaning } from '@shared/headline'
import type { Plan } from '@shared/plan/plan'
import type { Picture, ReportOptions } from '@shared/queries/report'
import type { Table } from '../content'
import { ClosedGate, gateOf, type Gate } from '../privacy/gate'
import { boundsIds } from '../privacy/id-column'
import { comparisonTable } from './comparison-table'

/** What every section is written from. */
export class Context {
  readonly study: Study
  readonly gate: Gate
  /** With stand-ins for ids, and with the bootstraps that a replay needs. Text comes from here; figures never do. */
  readonly printedPlan: Plan
  readonly meaning: HeadlineMeaning
  /** Of every estimate of the headline, so that they line up. */
  readonly decimals: number
  readonly pictures: Picture[]
  private readonly replayedPlan: Plan
  private compared?: Promise<Comparison & { table: Table }>

  constructor(
    readonly inputs: Inputs,
    { identify, pictures = [] }: ReportOptions
  ) {
    this.study = studyOf(inputs)
    const { plan } = inputs
    const bootstraps = [...(plan.bootstraps ?? []), ...missingBootstraps(plan, this.study.sample.rows.length)]
    this.replayedPlan = { ...plan, bootstraps: bootstraps.length ? bootstraps : undefined }
    this.gate = gateOf({ ...inputs, plan: this.replayedPlan }, identify)
    this.printedPlan = this.gate.plan
    this.meaning = headlineMeaning(this.printedPlan)
    const fit = { ...unfitted, headline: headlineOf(this.study) }
    this.decimals = estimateDecimals(comparisonRows(plan, [{ kind: 'fullSample', scenario: fullSample }], [{ fit }]))
    this.pictures = pictures
  }

  get title(): string {
    return this.printedPlan.report?.title?.trim() || `${this.meaning.name}: sensitivity to unusual customers`
  }

  /** Ties a report to its project: the files and the whole plan, but for the report's own options. No real id goes into it. */
  get projectCode(): string {
    const { report, ...plan } = new ClosedGate({ ...this.inputs, plan: { ...this.replayedPlan, report: undefined } })
      .plan
    return shortCode(canonical([this.inputs.files.map(({ role, sha256 }) => `${role} ${sha256}`).sort(), plan]))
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

  /** Waits for the bootstraps. Its table is the same one each time, so that a chart on any sheet is tied to it. */
  comparison(): Promise<Comparison & { table: Table }> {
    this.compared ??= comparisonOf(this.inputs).then((comparison) => {
      const rows = comparison.rows.map((row) => this.printedRow(row))
      return { ...comparison, rows, table: comparisonTable(this.printedPlan, rows) }
    })
    return this.compared
  }
}

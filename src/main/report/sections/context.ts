import type { Inputs } from '@main/import/inputs'
import { comparisonOf } from '@main/study/compare/comparison'
import { fingerprintOf, shortCode } from '@main/study/compare/fingerprint'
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
import { messageCleaner } from '../privacy/messages'
import { namesOf, type Names } from '../privacy/names'
import { boundsIds, printedPlan, scenarioName } from '../privacy/printed-plan'
import { comparisonTable } from './comparison-table'

/** What every section is written from. */
export class Context {
  readonly study: Study
  readonly names: Names
  /** With stand-ins for ids, and with the bootstraps that a replay needs. Text comes from here; figures never do. */
  readonly printedPlan: Plan
  readonly meaning: HeadlineMeaning
  /** Of every estimate of the headline, so that they line up. */
  readonly decimals: number
  readonly pictures: Picture[]
  readonly message: (text: string) => string
  private readonly replayedPlan: Plan
  private compared?: Promise<Comparison & { table: Table }>

  constructor(
    readonly inputs: Inputs,
    { identify, pictures = [] }: ReportOptions
  ) {
    this.study = studyOf(inputs)
    this.names = namesOf(inputs, identify)
    const { plan } = inputs
    const bootstraps = [...(plan.bootstraps ?? []), ...missingBootstraps(plan, this.study.sample.rows.length)]
    this.replayedPlan = { ...plan, bootstraps: bootstraps.length ? bootstraps : undefined }
    this.printedPlan = printedPlan(this.replayedPlan, this.names)
    this.meaning = headlineMeaning(this.printedPlan)
    const fit = { ...unfitted, headline: headlineOf(this.study) }
    this.decimals = estimateDecimals(comparisonRows(plan, [{ kind: 'fullSample', scenario: fullSample }], [{ fit }]))
    this.pictures = pictures
    this.message = messageCleaner(this.study, this.names)
  }

  get title(): string {
    return this.printedPlan.report?.title?.trim() || `${this.meaning.name}: sensitivity to unusual customers`
  }

  /** Of the plan as printed: one of rules that spell out ids could be checked against guesses. */
  get fingerprint(): string {
    return fingerprintOf(this.printedPlan)
  }

  /** Ties a report to its project: the files and the whole plan, but for the report's own options. No real id goes into it. */
  get projectCode(): string {
    const { report, ...plan } = printedPlan(this.replayedPlan, namesOf(this.inputs, false))
    return shortCode(canonical([this.inputs.files.map(({ role, sha256 }) => `${role} ${sha256}`).sort(), plan]))
  }

  scenarioName(name: string): string {
    return scenarioName(this.inputs.plan, this.names, name)
  }

  /** A row fit to print, but for its `scenario`, which is for the engine. */
  printedRow(row: ComparisonRow): ComparisonRow {
    const { plan } = this.inputs
    const printed = this.printedPlan.scenarios?.[plan.scenarios?.indexOf(row.scenario) ?? -1]
    return {
      ...row,
      name: this.scenarioName(row.name),
      words: printed && boundsIds(plan, row.scenario) ? scenarioWords(printed) : this.names.label(row.words),
      removedByGroup: row.removedByGroup.map((group) => ({ ...group, label: this.names.label(group.label) })),
      problem: row.problem && this.message(row.problem)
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

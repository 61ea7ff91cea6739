import { pointSummary } from '@main/regression/points'
import { diagnosticOf } from '@main/study/diagnostics'
import type { Study } from '@main/study/study'
import { count, counted, percent } from '@shared/format'
import { diagnosticCatalogue } from '@shared/diagnostics'
import {
  formatFor,
  heading,
  paragraph,
  tableOf,
  workbookOnly,
  type CellFormat,
  type Column,
  type Sheet
} from '../content'
import type { Context } from './context'
import { flaggedCustomersOf, type FlaggedCustomers, type Treated } from './flagged-customers'
import type { DiagnosticFlags } from './diagnostic-flags'

function countSheet({ sample }: Study, { flags, scenarios }: FlaggedCustomers): Sheet {
  const n = sample.rows.length
  const withCutoffs = flags.filter(({ at }) => at.low)
  const bySide = withCutoffs.some(({ at }) => at.low?.comparison !== undefined)
  const whose = bySide ? ', participants' : ''
  const counts = tableOf('Flag counts', withCutoffs, [
    ['Diagnostic', 'text', ({ name }) => name],
    [`Low cutoff${whose}`, 'figure', ({ at }) => at.low?.cutoff],
    bySide && ['Low cutoff, comparison group', 'figure', ({ at }) => at.low?.comparison ?? at.low?.cutoff],
    ['Flagged at low', 0, ({ at }) => at.low?.rows.length],
    ['Share at low', 'percent', ({ at }) => (at.low?.rows.length ?? 0) / n],
    [`High cutoff${whose}`, 'figure', ({ at }) => at.high?.cutoff],
    bySide && ['High cutoff, comparison group', 'figure', ({ at }) => at.high?.comparison ?? at.high?.cutoff],
    ['Flagged at high', 0, ({ at }) => at.high?.rows.length],
    ['What it shows', 'prose', ({ measure }) => diagnosticCatalogue[measure].explanation, workbookOnly]
  ])
  const numbers = tableOf('Numbers of the scenarios', scenarios, [
    ['Scenario', 'prose', ({ name }) => name],
    ['Number', 0, ({ number }) => number]
  ])
  const key = [heading('The scenarios, as the list of flagged customers numbers them'), numbers]
  return {
    name: 'Flag counts',
    title: 'How many customers each diagnostic flags',
    lead: `How many are beyond each cutoff, in the full sample of ${count(n)}. A flag is a reason to look, not a verdict: low cutoffs flag about 5% of perfectly clean data.`,
    blocks: [counts, ...(scenarios.length ? key : [])]
  }
}

/** Enough decimals to tell a value from the cutoff. */
function diagnosticFormat({ measure, at }: DiagnosticFlags, sigma: number): CellFormat {
  if (measure === 'residual' || measure.endsWith('Residual')) return formatFor(sigma)
  return at.low?.cutoff && at.low.cutoff >= 1 ? 2 : formatFor(at.low?.cutoff)
}

function scenarioColumn({ name, number, robust, weights }: Treated, listed: Int32Array): Column {
  const label = `${number}. ${name}${robust ? ' (weight)' : ''}`
  const words = (weight: number): string | null =>
    weight === 1 ? null : weight ? `${percent(weight)} weight` : 'Removed'
  return robust
    ? { label, format: 3, value: (row) => weights[listed[row]], workbookOnly: true }
    : { label, format: 'text', value: (row) => words(weights[listed[row]]), workbookOnly: true }
}

/** Gives the names of the key diagnostics among a set of bits. */
function diagnosticLister({ flags, keyBits }: FlaggedCustomers): (bits: number) => string {
  const lists: string[] = []
  return (bits) =>
    (lists[bits & keyBits] ??= flags
      .filter((_, bit) => ((bits & keyBits) >> bit) & 1)
      .map(({ name }) => name)
      .join(', '))
}

/** Gives, for an index, why a flag does not count or a diagnostic is empty. */
function noteWriter(study: Study, found: FlaggedCustomers): (index: number) => string {
  const { bits } = found
  const [kept, listOf] = [new Set(study.kept), diagnosticLister(found)]
  const [rstudent, predicted] = [diagnosticOf(study, 'rstudent'), diagnosticOf(study, 'predictedResidual')]
  return (index) => {
    const spared = listOf(bits.spared[index] & bits.low[index])
    const text = (kept.has(index) ? 'Kept by a decision. ' : '') + (spared && `Spared from ${spared}. `)
    if (Number.isFinite(rstudent[index])) return text.trimEnd()
    if (!Number.isNaN(rstudent[index])) return `${text}Empty cells are unbounded: all other customers fit exactly.`
    const why = Number.isNaN(predicted[index]) ? 'this customer alone fixes a coefficient' : 'the fit is exact'
    return `${text}Empty cells are undefined: ${why}.`
  }
}

function customerColumns({ study, gate }: Context, found: FlaggedCustomers): Column[] {
  const { flags, scenarios, bits, listed } = found
  const [listOf, noteOf] = [diagnosticLister(found), noteWriter(study, found)]
  const text = (label: string, at: (index: number) => string): Column => ({
    label,
    format: 'text',
    value: (row) => at(listed[row])
  })
  const removers = (index: number): string =>
    scenarios.reduce(
      (list, { number, weights }) => (weights[index] ? list : list ? `${list}, ${number}` : `${number}`),
      ''
    )
  const diagnosticColumns = flags.map((flag, bit): Column => ({
    label: flag.name,
    format: diagnosticFormat(flag, pointSummary(study.fit).sigma),
    value: (row) => flag.values[listed[row]],
    marked: (row) => ((bits.low[listed[row]] >> bit) & 1) === 1,
    workbookOnly: !flag.isKey
  }))
  return [
    text('Customer', (index) => gate.customer(study.sample.rows[index])),
    ...diagnosticColumns.filter((column) => !column.workbookOnly),
    text('Beyond the high cutoff of', (index) => listOf(bits.high[index])),
    ...(scenarios.length ? [text('Removed by scenarios', removers)] : []),
    ...(listed.some(noteOf) ? [text('Note', noteOf)] : []),
    { ...text('Beyond the low cutoff of', (index) => listOf(bits.low[index])), workbookOnly: true },
    ...scenarios.map((treated) => scenarioColumn(treated, listed)),
    ...diagnosticColumns.filter((column) => column.workbookOnly)
  ]
}

export async function flagSheets(context: Context): Promise<Sheet[]> {
  const found = await flaggedCustomersOf(context)
  const rowCount = found.listed.length
  const [title, who] = context.inputs.plan.report?.everyCustomer
    ? ['Every customer’s diagnostics and flags', 'The whole sample']
    : [
        'Flagged customers',
        `The ${counted(rowCount, 'customer')} whom a main diagnostic flags or a scenario removes or downweights`
      ]
  const list: Sheet = {
    name: 'Flags',
    title,
    lead: `${who}, from the greatest pull on the answer (DFBETAS) to the least. Shaded values are beyond the low cutoff.`,
    blocks: rowCount
      ? [{ kind: 'table', title, rowCount, rowsOnPaper: 100, columns: customerColumns(context, found) }]
      : [paragraph('No customer is flagged.')]
  }
  return [countSheet(context.study, found), list]
}

import { savedModelsOf, subgroupsOf, type ComparedVariant } from '@main/study/compare/comparison'
import { fragilityFinding } from '@main/study/compare/fragility-finding'
import { awaitFragility } from '@main/study/scenarios/fragility'
import { cautionOf, intervalNames } from '@shared/compare/columns'
import { fragilityWords } from '@shared/compare/fragility-words'
import { fullRowOf, type ComparisonRow } from '@shared/compare/rows'
import { summaryOf } from '@shared/compare/summary'
import { splittersOf, subgroupNotes } from '@shared/compare/subgroups'
import { listed, lowered, quoted } from '@shared/format'
import { confidenceLabel, headlineMeaning } from '@shared/headline'
import { variableLabel } from '@shared/plan/variable'
import { group } from 'd3-array'
import {
  entry,
  heading,
  note,
  paragraph,
  sentences,
  tableOf,
  type Block,
  type CellFormat,
  type Field,
  type Sheet,
  type Table
} from '../content'
import { cautionSign, comparisonTable, rowLack, rowNote } from './comparison-table'
import type { Context } from './context'
import { whiskerChart } from './figures'

type VariantRow = ComparisonRow & { label: string }

function variantTable(
  context: Context,
  title: string,
  variants: ComparedVariant[],
  first: Field<VariantRow>[],
  estimate: string,
  format: CellFormat,
  { who = 'Customers', noteOf = rowNote } = {}
): Table {
  const rows = variants.flatMap((variant) =>
    variant.rows.map((row) => ({ ...context.printedRow(row), reported: false, label: variant.label }))
  )
  const level = confidenceLabel(context.printedPlan)
  return tableOf<VariantRow>(
    title,
    rows,
    [
      ...first,
      ['Scenario', 'prose', (row) => row.name],
      [estimate, format, (row) => row.estimate],
      [`${level} lower`, format, (row) => row.lower],
      [`${level} upper`, format, (row) => row.upper],
      ['Interval from', 'text', (row) => intervalNames[row.interval]],
      [`${who} in the fit`, 0, (row) => row.n],
      [`${who} removed`, 0, (row) => row.removed],
      rows.some((row) => row.claimedRemoved !== null) && [
        'Claimed savings removed',
        'percent',
        (row) => row.claimedRemoved
      ],
      rows.some(noteOf) && ['Note', 'prose', noteOf]
    ],
    (row) => row.kind === 'fullSample'
  )
}

async function subgroupSheets(context: Context): Promise<Sheet[]> {
  const { inputs, meaning, decimals } = context
  const sheets: Sheet[] = []
  for (const splitter of splittersOf(inputs.plan)) {
    const subgroups = await subgroupsOf(inputs, splitter)
    const by = variableLabel(splitter)
    const fields: Field<VariantRow>[] = [['Subgroup', 'prose', (row) => row.label]]
    const look = {
      who: subgroups.shared > 0 ? 'Participants' : 'Customers',
      noteOf: ({ problem }: ComparisonRow) => problem ?? ''
    }
    sheets.push({
      name: sheets.length ? `Subgroups ${sheets.length + 1}` : 'Subgroups',
      title: `Subgroups by ${by}`,
      lead: sentences(
        'Every scenario, with the model fitted to each subgroup alone.',
        ...subgroupNotes(subgroups),
        'No bootstrap is run within a subgroup, so screens and robust fits have no interval here.'
      ),
      blocks: subgroups.variants.length
        ? [variantTable(context, `Subgroups by ${by}`, subgroups.variants, fields, meaning.name, decimals, look)]
        : [paragraph('The sample has no subgroup.')]
    })
  }
  return sheets
}

async function modelSheets(context: Context): Promise<Sheet[]> {
  const variants = context.inputs.plan.savedModels?.length ? await savedModelsOf(context.inputs) : []
  if (variants.length < 2) return []
  const { typed } = context.gate
  const isSaved = (label: string): boolean =>
    context.inputs.plan.savedModels?.some(({ name }) => name === label) === true
  const nameOf = (label: string): string => (isSaved(label) ? typed(label) : label)
  const definitions = variants.map((variant) => {
    const { name, method, definition } = headlineMeaning(variant.plan)
    const terms = variant.plan.model?.terms.map(variableLabel).join(', ')
    const weights = variant.plan.model?.weights
    const weighted = weights === undefined ? '' : ` Weights: ${variableLabel(weights)}.`
    return entry(nameOf(variant.label), `${name} (${method}). ${definition} Terms: ${terms}.${weighted}`)
  })
  const table = variantTable(
    context,
    'Saved models',
    variants,
    [['Model', 'prose', (row) => nameOf(row.label)]],
    'Headline',
    'figure'
  )
  const lead =
    'The same comparison under each model that the evaluator saved. Their answers are defined below the table.'
  return [{ name: 'Saved models', title: 'Saved models', lead, blocks: [table, ...definitions] }]
}

async function fragilitySheets({ inputs, study, gate, meaning, decimals }: Context): Promise<Sheet[]> {
  const targets = inputs.plan.fragility ?? []
  if (targets.length === 0) return []
  const findings = await Promise.all(targets.map((target) => fragilityFinding(study, target)))
  const searches = await Promise.all(targets.map((target) => awaitFragility(study, target)))
  const steps = searches.flatMap(({ target, removed, path, reached }) =>
    reached ? Array.from(removed, (row, place) => ({ target, place, row, estimate: path[place] })) : []
  )
  const table = tableOf('Fragility', steps, [
    ['Customer', 'text', ({ row }) => gate.customer(row)],
    ['Target', decimals, ({ target }) => target],
    ['Order of removal', 0, ({ place }) => place + 1],
    [`${meaning.name} after removal`, decimals, ({ estimate }) => estimate]
  ])
  return [
    {
      name: 'Fragility',
      title: 'Fragility',
      lead: 'How few customers carry the conclusion: the one who moves the answer furthest toward a target is removed, again and again.',
      blocks: [
        ...findings.map((finding) => paragraph(fragilityWords(finding))),
        ...(steps.length ? [heading('Who is removed, where the target is reached'), table] : [])
      ]
    }
  ]
}

function cautionNotes(rows: ComparisonRow[]): Block[] {
  const cautioned = group(rows.filter(cautionOf), cautionOf)
  return [...cautioned].map(([caution, same]) =>
    note(
      `${cautionSign} ${listed(
        same.map(({ name }) => quoted(name)),
        20
      )}: ${lowered(caution)}`
    )
  )
}

export async function comparisonSheets(context: Context): Promise<Sheet[]> {
  const { words, meaning, gate } = context
  const comparison = await context.comparison()
  const { rows } = comparison
  const table = comparisonTable(words.plan, rows)
  const notes = [
    `The shaded row is the one that the results use.`,
    fullRowOf(rows).removedByGroup.length > 0 && 'The counts are of those whom a scenario keeps.',
    rows.some(({ interval }) => interval === 'bootstrap') &&
      'The interval of a screen or a robust fit comes from a bootstrap that repeats it, because the formula’s can be too narrow.',
    ...rows.filter(rowLack).map((row) => `${row.name}: ${rowLack(row)}`)
  ]
  const chart = whiskerChart(
    `${meaning.name} under each scenario, with its ${confidenceLabel(words.plan)} interval`,
    table,
    1
  )
  const sheet: Sheet = {
    name: 'Comparison',
    title: 'Comparison of scenarios',
    lead: 'The answer under each way of handling unusual customers. A screen is named for its diagnostic, and a low cutoff removes more customers than a high one.',
    blocks: [
      paragraph(summaryOf(words.plan, comparison, ({ row }) => gate.customer(row)).join(' ')),
      { kind: 'charts', charts: [chart] },
      table,
      note(sentences(...notes)),
      ...cautionNotes(rows)
    ]
  }
  if (context.inputs.plan.report?.appendix === false) return [sheet]
  const further = [
    ...(await subgroupSheets(context)),
    ...(await modelSheets(context)),
    ...(await fragilitySheets(context))
  ]
  return [sheet, ...further.map((sheet) => ({ ...sheet, appendix: true }))]
}

<!-- @component Several comparisons, a line each, and the chosen one in full. -->
<script lang="ts">
  import { estimateDecimals, estimateLabel } from '@shared/compare/columns'
  import { type ComparisonRow, comparisonRows, entriesOf, fullRowOf, rangeOf } from '@shared/compare/rows'
  import type { Variant } from '@shared/compare/variants'
  import { count, fixed } from '@shared/format'
  import { confidenceLabel, headlineMeaning } from '@shared/headline'
  import type { Plan } from '@shared/plan/plan'
  import Card from '../../../components/Card.svelte'
  import Notice from '../../../components/Notice.svelte'
  import type { TableColumn } from '../../../components/table-column'
  import Table from '../../../components/Table.svelte'
  import { query } from '../../../state/query.svelte'
  import { fitPlanOf, study } from '../../../state/study.svelte'
  import { queryEach } from '../query-each.svelte'
  import IntervalMark from '../table/IntervalMark.svelte'
  import { scaleOf } from '../table/scale'
  import VariantComparison from './VariantComparison.svelte'

  const { kind, variants }: { kind: 'Subgroup' | 'Model'; variants: Variant[] } = $props()

  interface Line extends Variant {
    meaning: string
    full: ComparisonRow
    lowest: number | null
    highest: number | null
    show(value: number | null): string
  }

  const requestOf = ({ plan }: Variant): Plan => ({ ...fitPlanOf(plan), scenarios: plan.scenarios })
  const fitsFor = queryEach(
    () => variants.map(requestOf),
    (plan) =>
      query(
        'comparisonFits',
        () => null,
        () => plan
      )
  )
  const answers = $derived(variants.map((variant) => fitsFor(requestOf(variant))))
  const interrupted = $derived(answers.filter((live) => live?.problem && !live.pending))

  function lineOf(variant: Variant, place: number): Line {
    const entries = entriesOf(variant.plan)
    const rows = comparisonRows(
      variant.plan,
      entries,
      entries.map((_, entry) => ({ fit: answers[place]?.value?.[entry] }))
    )
    const [range, { name, method }] = [rangeOf(rows), headlineMeaning(variant.plan)]
    return {
      ...variant,
      meaning: `${name} (${method})`,
      full: fullRowOf(rows),
      lowest: range?.lowest.estimate ?? null,
      highest: range?.highest.estimate ?? null,
      show: (value) => fixed(value, estimateDecimals(rows))
    }
  }

  const lines = $derived(variants.map(lineOf))
  const alike = $derived(lines.every(({ meaning }) => meaning === lines[0].meaning))
  const scale = $derived(
    scaleOf(lines.flatMap(({ full, lowest, highest }) => [full.lower, full.upper, lowest, highest]))
  )
  let chosenLabel: string | undefined = $state()
  const chosen = $derived(lines.find(({ label }) => label === chosenLabel))

  const between = (label: string, ends: (line: Line) => (number | null)[]): TableColumn<Line>[] => [
    {
      label,
      numeric: true,
      value: (line) => ends(line)[0],
      text: (line) => (ends(line)[0] === null ? '' : ends(line).map(line.show).join(' to '))
    },
    { label: `${label}, upper end`, hidden: true, value: (line) => ends(line)[1] }
  ]
  const columns = $derived<TableColumn<Line>[]>([
    { label: kind, value: ({ label }) => label },
    { label: 'What the answer is', hidden: alike, value: ({ meaning }) => meaning },
    { label: 'Customers', numeric: true, value: ({ full }) => full.n, text: ({ full }) => count(full.n) },
    {
      label: alike ? estimateLabel(study.plan) : 'Answer',
      numeric: true,
      value: ({ full }) => full.estimate,
      text: ({ full, show }) => show(full.estimate)
    },
    ...between(`${confidenceLabel(study.plan)} interval`, ({ full }) => [full.lower, full.upper]),
    ...(entriesOf(study.plan).length > 1
      ? between('Across scenarios', ({ lowest, highest }) => [lowest, highest])
      : []),
    {
      label: alike ? 'Interval, and the range across scenarios (shaded)' : 'Note',
      value: ({ full }) => full.problem,
      cell: chart
    }
  ])
</script>

{#snippet chart({ full, lowest, highest }: Line)}
  {#if full.estimate === null}
    <div class="muted note">{full.problem ?? (interrupted.length > 0 ? '' : 'Fitting…')}</div>
  {:else if alike}
    <div class="chart"><IntervalMark {scale} row={full} band={{ lower: lowest, upper: highest }} /></div>
  {/if}
{/snippet}

{#if interrupted.length > 0}
  <Notice>
    {interrupted[0]?.problem?.message}
    {#snippet actions()}<button class="small" onclick={() => interrupted.forEach((live) => live?.retry())}>
        Try again
      </button>{/snippet}
  </Notice>
{/if}
<Card>
  <Table
    label="Comparison by {kind.toLowerCase()}"
    rows={lines}
    {columns}
    maxHeight={380}
    isChosen={(line) => line === chosen}
    onchoose={({ label }) => (chosenLabel = label)}
  >
    {#snippet footnote()}Each answer is before any scenario. Select a row to see all its scenarios.{/snippet}
  </Table>
</Card>
{#if chosen}
  {#key chosen.label}<VariantComparison label={chosen.label} plan={chosen.plan} />{/key}
{/if}

<style>
  .chart {
    position: relative;
    min-width: 200px;
    height: 18px;
  }
  .note {
    max-width: 440px;
  }
</style>

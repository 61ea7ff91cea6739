<!-- @component Several comparisons, a line each, with a chart of their answers. -->
<script lang="ts" module>
  import type { ComparisonRow } from '@shared/compare/rows'
  import type { Variant } from '@shared/compare/variants'

  export type ComparedVariant = Variant & { rows: ComparisonRow[] }
</script>

<script lang="ts">
  import { estimateDecimals, estimateLabel } from '@shared/compare/columns'
  import { fullRowOf, rangeOf } from '@shared/compare/rows'
  import { count, fixed } from '@shared/format'
  import { confidenceLabel, headlineMeaning } from '@shared/headline'
  import Card from '../../../components/Card.svelte'
  import type { TableColumn } from '../../../components/table-column'
  import Table from '../../../components/Table.svelte'
  import { study } from '../../../state/study.svelte'
  import IntervalMark from '../table/IntervalMark.svelte'
  import { scaleOf } from '../table/scale'
  import Ticks from '../table/Ticks.svelte'

  interface Props {
    kind: 'Subgroup' | 'Model'
    variants: ComparedVariant[]
    /** Whom each line counts. */
    counted?: string
    /** What stands in for an answer that has not come. */
    awaited?: string
    /** The columns whose values name the lines. */
    splitBy?: string[]
    chosen: string | undefined
  }
  let { kind, variants, counted = 'Customers', awaited = '', splitBy, chosen = $bindable() }: Props = $props()

  interface Line {
    label: string
    meaning: string
    full: ComparisonRow
    lowest: number | null
    highest: number | null
    show(value: number | null): string
  }

  function lineOf({ label, plan, rows }: ComparedVariant): Line {
    const [range, { name, method }] = [rangeOf(rows), headlineMeaning(plan)]
    return {
      label,
      meaning: `${name} (${method})`,
      full: fullRowOf(rows),
      lowest: range?.lowest.estimate ?? null,
      highest: range?.highest.estimate ?? null,
      show: (value) => fixed(value, estimateDecimals(kind === 'Subgroup' ? variants[0].rows : rows))
    }
  }

  const lines = $derived(variants.map(lineOf))
  const alike = $derived(lines.every(({ meaning }) => meaning === lines[0].meaning))
  const hasScenarios = $derived(variants.some(({ rows }) => rows.length > 1))
  const scale = $derived(
    scaleOf(lines.flatMap(({ full, lowest, highest }) => [full.lower, full.upper, lowest, highest]))
  )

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
    { label: counted, numeric: true, value: ({ full }) => full.n, text: ({ full }) => count(full.n) },
    {
      label: alike ? estimateLabel(study.plan) : 'Answer',
      numeric: true,
      value: ({ full }) => full.estimate,
      text: ({ full, show }) => show(full.estimate)
    },
    ...between(`${confidenceLabel(study.plan)} interval`, ({ full }) => [full.lower, full.upper]),
    ...(hasScenarios ? between('Across scenarios', ({ lowest, highest }) => [lowest, highest]) : []),
    { label: 'Note', value: ({ full }) => full.problem, cell: chart, head: alike ? axis : undefined }
  ])
</script>

{#snippet axis()}<div class="axis"><Ticks {scale} /></div>{/snippet}

{#snippet chart({ full, lowest, highest }: Line)}
  {#if full.estimate === null}
    <div class="muted note">{full.problem ?? awaited}</div>
  {:else if alike}
    <div class="chart"><IntervalMark {scale} row={full} band={{ lower: lowest, upper: highest }} /></div>
  {/if}
{/snippet}

<Card>
  <Table
    label="Comparison by {kind.toLowerCase()}"
    rows={lines}
    {columns}
    {splitBy}
    maxHeight={380}
    isChosen={({ label }) => label === chosen}
    onchoose={({ label }) => (chosen = label)}
  >
    {#snippet footnote()}
      Each answer is before any scenario.{alike && hasScenarios ? ' Shaded: the range across scenarios.' : ''} Select a row
      to see all its scenarios.
    {/snippet}
  </Table>
</Card>

<style>
  .chart {
    position: relative;
    min-width: 260px;
    height: 18px;
  }
  .axis {
    margin-inline: 10px;
  }
  .note {
    max-width: 440px;
  }
</style>

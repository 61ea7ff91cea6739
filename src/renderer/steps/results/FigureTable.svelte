<!-- @component Lines that each have a figure, with its interval in words and on a chart, against the whole program's. -->
<script lang="ts" module>
  import type { Figure } from '@shared/results/figures'

  export interface FigureLine {
    rate: Figure | null
    perParticipant?: Figure | null
    /** Shown in place of the chart. */
    problem?: string | null
  }
</script>

<script lang="ts" generics="Line extends FigureLine">
  import { confidenceLabel, withUnit } from '@shared/headline'
  import type { ProgramFigures } from '@shared/results/figures'
  import { estimateText, figureLabels, intervalText, widenedNote } from '@shared/results/words'
  import type { TableColumn } from '../../components/table-column'
  import Table from '../../components/Table.svelte'
  import { study } from '../../state/study.svelte'
  import IntervalMark from '../compare/table/IntervalMark.svelte'
  import { scaleOf } from '../compare/table/scale'
  import Ticks from '../compare/table/Ticks.svelte'

  interface Props {
    label: string
    lines: Line[]
    whole: ProgramFigures
    /** The columns before the figure's, and those after its chart. */
    before: TableColumn<Line>[]
    after?: TableColumn<Line>[]
    isWidened: boolean
    notes?: string[]
    splitBy?: string[]
  }
  const { label, lines, whole, before, after = [], isWidened, notes = [], splitBy }: Props = $props()

  const key = $derived(whole.rate ? 'rate' : 'perParticipant')
  const figureOf = (line: FigureLine): Figure | null => line[key] ?? null
  const scale = $derived(
    scaleOf([whole, ...lines.filter(({ problem }) => !problem)].flatMap((line) => Object.values(figureOf(line) ?? {})))
  )
  const level = $derived(confidenceLabel(study.plan))
  const columns = $derived<TableColumn<Line>[]>([
    ...before,
    {
      label: key === 'rate' ? 'Rate' : withUnit(figureLabels[key], study.plan),
      numeric: true,
      value: (line) => figureOf(line)?.estimate ?? null,
      text: (line) => estimateText(key, figureOf(line))
    },
    {
      label: `${level} interval`,
      numeric: true,
      value: (line) => figureOf(line)?.lower ?? null,
      text: (line) => intervalText(key, figureOf(line))
    },
    { label: `${level} interval, upper end`, hidden: true, value: (line) => figureOf(line)?.upper ?? null },
    { label: 'Note', value: ({ problem }) => problem ?? null, cell: chart, head: axis },
    ...after
  ])
</script>

{#snippet axis()}<div class="axis"><Ticks {scale} /></div>{/snippet}

{#snippet chart(line: Line)}
  {const figure = $derived(figureOf(line))}
  {#if figure && !line.problem}
    <div class="chart"><IntervalMark {scale} row={figure} band={figureOf(whole) ?? undefined} /></div>
  {:else}
    <div class="muted small note">{line.problem}</div>
  {/if}
{/snippet}

<div class="figures">
  <Table {label} rows={lines} {columns} {splitBy} maxHeight={lines.length > 12 ? 420 : undefined}>
    {#snippet footnote()}
      {['Shaded: the whole program’s interval.', ...(isWidened ? [widenedNote] : []), ...notes].join(' ')}
    {/snippet}
  </Table>
</div>

<style>
  /* Ten columns must fit a small window, whatever the first is called. */
  .figures :global(table.data :is(th, td)) {
    padding-inline: 6px;
  }
  .figures :global(table.data :is(th, td):first-child) {
    min-width: 120px;
    overflow-wrap: anywhere;
  }
  .chart {
    position: relative;
    min-width: 130px;
    height: 18px;
  }
  .axis {
    margin-inline: 10px;
  }
  .note {
    max-width: 260px;
    white-space: normal;
  }
</style>

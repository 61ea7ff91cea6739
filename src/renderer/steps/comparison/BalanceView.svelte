<!-- @component Both sides' usage before, beside the table of their standardized differences. -->
<script lang="ts">
  import {
    differenceText,
    isLarge,
    lineFigure,
    lineLabel,
    negligibleDifference
  } from '@shared/comparison-group/balance-words'
  import { counted, count } from '@shared/format'
  import type { Balance, BalanceLine } from '@shared/queries/comparison-group'
  import Chart from '../../charts/Chart.svelte'
  import type { TableColumn } from '../../components/table-column'
  import Table from '../../components/Table.svelte'
  import { study } from '../../state/study.svelte'
  import { usageDrawing } from './balance-drawings'

  const { balance, before }: { balance: Balance; before?: Balance | null } = $props()

  const unmatched = (line: BalanceLine): BalanceLine | undefined =>
    before?.lines.find((other) => lineLabel(other) === lineLabel(line))
  const side = (label: string, key: 'participants' | 'comparison'): TableColumn<BalanceLine> => ({
    label,
    numeric: true,
    value: (line) => line[key],
    text: (line) => lineFigure(line, line[key])
  })
  const difference = (label: string, of: typeof unmatched): TableColumn<BalanceLine> => ({
    label,
    numeric: true,
    value: (line) => of(line)?.difference,
    text: (line) => differenceText(of(line)),
    emphasized: (line) => [of(line) ?? []].flat().some(isLarge)
  })
  const columns: TableColumn<BalanceLine>[] = $derived([
    { label: 'Before the work', value: lineLabel },
    side('Participants', 'participants'),
    side(before ? 'Matches' : 'Comparison', 'comparison'),
    difference('Difference', (line) => line),
    ...(before ? [difference('Without matching', unmatched)] : [])
  ])
  const splitBy = $derived([
    ...new Set(balance.lines.flatMap(({ kind, name, level }) => (kind === 'term' && level ? name : [])))
  ])
</script>

<div class="sides">
  {#if balance.months ?? balance.percentiles}
    <Chart label="Usage before, by group" drawing={usageDrawing(balance, before, study.plan)} height={250} />
  {/if}
  {#if balance.lines.length > 0}
    <Table label="Standardized differences" rows={balance.lines} {columns} {splitBy} maxHeight={250}>
      {#snippet footnote()}
        {counted(balance.participants, 'participant')}, and {count(balance.comparison)} in the comparison group. Differences
        are in standard deviations, and under {negligibleDifference} is negligible.
      {/snippet}
    </Table>
  {/if}
</div>

<style>
  .sides {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    align-items: start;
    gap: var(--gap);
  }

  @container main (width < 900px) {
    .sides {
      grid-template-columns: minmax(0, 1fr);
    }
  }

  .sides > :global(:only-child) {
    grid-column: 1 / -1;
  }
</style>

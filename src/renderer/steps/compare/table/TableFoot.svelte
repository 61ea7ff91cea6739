<!-- @component How to read a comparison's table, and the ways to take it elsewhere. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download'
  import type { ComparisonColumn } from '@shared/compare/columns'
  import type { ComparisonRow } from '@shared/compare/rows'
  import type { Plan } from '@shared/plan/plan'
  import { cellsOf } from '../../../components/table-column'
  import TableActions from '../../../components/TableActions.svelte'
  import { savePicture } from '../../../state/exports'
  import { intervalDrawing } from '../interval-drawing'

  interface Props {
    label: string
    plan: Plan
    rows: ComparisonRow[]
    columns: ComparisonColumn[]
  }
  const { label, plan, rows, columns }: Props = $props()

  async function saveChart(format: 'png' | 'svg'): Promise<void> {
    await savePicture(intervalDrawing(plan, rows), label, format, { width: 900, height: 120 + 30 * rows.length })
  }
</script>

<div class="foot">
  <p class="small muted">
    Shaded: the full sample’s interval.
    {#if rows.some(({ interval }) => interval === 'bootstrap')}† From a bootstrap of the whole scenario.{/if}
    {#if rows.some(({ failedDraws, lower }) => failedDraws > 0 && lower !== null)}‡ By a bootstrap in which some draws
      could not be fitted.{/if}
    {#if rows.some(({ formula, lower }) => formula && lower === null)}Dotted: the formula’s interval, which can be far
      too narrow.{/if}
  </p>
  <TableActions {label} cells={() => cellsOf(columns, rows)} />
  {#each ['png', 'svg'] as const as format (format)}
    <button class="quiet small" aria-label="Save as {format.toUpperCase()}: {label}" onclick={() => saveChart(format)}>
      <Download size={13} />{format.toUpperCase()}
    </button>
  {/each}
</div>

<style>
  .foot {
    display: flex;
    align-items: start;
    margin: 4px 0 -8px;
  }
  p {
    flex: 1;
    padding: 4px 16px 0 8px;
  }
</style>

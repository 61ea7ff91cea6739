<!-- @component A table of up to a few hundred rows, which copies into Excel and saves as CSV. -->
<script lang="ts" generics="Row">
  import type { Snippet } from 'svelte'
  import type { ExportOptions } from '../state/exports'
  import { cellsOf, type TableColumn } from './table-column'
  import TableActions from './TableActions.svelte'
  import TableRow from './TableRow.svelte'

  interface Props extends ExportOptions {
    label: string
    rows: readonly Row[]
    columns: TableColumn<Row>[]
    maxHeight?: number
    isChosen?: (row: Row) => boolean
    onchoose?: (row: Row, event: MouseEvent | KeyboardEvent) => void
    footnote?: Snippet
  }
  const { label, rows, columns, maxHeight, isChosen, onchoose, footnote, realIds, splitBy }: Props = $props()
  const shown = $derived(columns.filter((column) => !column.hidden))
</script>

<div class="table">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="table-scroll" tabindex="0" style:max-height={maxHeight && `${maxHeight}px`}>
    <table class="data" aria-label={label}>
      <thead>
        <tr>
          {#each shown as column, index (index)}<th scope="col" class={{ right: column.numeric }}>
              {#if column.head}<span class="visually-hidden">
                  {column.label}
                </span>{@render column.head()}{:else}{column.label}{/if}
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as row, index (index)}
          <TableRow {row} columns={shown} chosen={isChosen?.(row)} {onchoose} />
        {/each}
      </tbody>
    </table>
  </div>
  <div class="foot">
    <div class="small muted">{@render footnote?.()}</div>
    <TableActions {label} {realIds} {splitBy} cells={() => cellsOf(columns, rows)} />
  </div>
</div>

<style>
  .table {
    min-width: 0;
  }
  .foot {
    display: flex;
    align-items: baseline;
    gap: 16px;
    margin: 4px 0 -6px;
  }
</style>

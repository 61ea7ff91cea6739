<!--
@component A table of any length. It draws only the rows in view, and reports through `span` which rows it needs;
the owner asks the engine for those and passes them back as `rows`, which start at `first`.
-->
<script lang="ts" module>
  export interface Span {
    first: number
    count: number
  }
  export interface Sorting {
    column: number
    descending: boolean
  }
  export const firstSpan: Span = { first: 0, count: 100 }
</script>

<script lang="ts" generics="Row">
  import { count, counted } from '@shared/format'
  import type { Snippet } from 'svelte'
  import type { TableColumn } from './table-column'
  import TableRow from './TableRow.svelte'

  interface Props {
    label: string
    total: number
    first: number
    rows: readonly Row[]
    span: Span
    columns: (TableColumn<Row> & { width?: number })[]
    height?: string
    /** When it changes, this is another list, which starts at its top. */
    listKey?: string
    /** Draws a column's heading, in place of its label. */
    heading?: Snippet<[number]>
    sorting?: Sorting
    onsort?: (sorting: Sorting) => void
    isChosen?: (row: Row) => boolean
    onchoose?: (row: Row, event: MouseEvent | KeyboardEvent) => void
    actions?: Snippet
  }
  let { span = $bindable(), ...grid }: Props = $props()

  const rowHeight = 32
  const spanStep = 25
  // A scroll area cannot be much taller than this many rows.
  const pageLength = 250_000

  let scroller: HTMLElement
  let scrollTop = $state(0)
  let viewHeight = $state(400)
  let wantedPage = $state(0)

  const page = $derived(Math.min(wantedPage, Math.max(0, Math.ceil(grid.total / pageLength) - 1)))
  const pageStart = $derived(page * pageLength)
  const pageEnd = $derived(Math.min(grid.total, pageStart + pageLength))
  const inView = $derived(Math.ceil(viewHeight / rowHeight) + 6)
  const top = $derived(
    Math.max(pageStart, Math.min(pageStart + Math.floor(scrollTop / rowHeight) - 3, pageEnd - inView))
  )
  const drawn = $derived(Array.from({ length: Math.min(inView, pageEnd - top) }, (_, offset) => top + offset))
  const widths = $derived(grid.columns.map((column) => column.width ?? (column.numeric ? 110 : 150)))

  $effect(() => {
    const first = Math.max(0, Math.floor(top / spanStep) - 1) * spanStep
    const needed = Math.max(firstSpan.count, inView + 3 * spanStep)
    if (first !== span.first || needed !== span.count) span = { first, count: needed }
  })

  const listKey = $derived(grid.listKey)
  $effect(() => void (listKey !== undefined && turnTo(0)))

  function turnTo(next: number): void {
    wantedPage = next
    scroller.scrollTop = 0
  }

  function sortBy(column: number): void {
    const again = grid.sorting?.column === column
    grid.onsort?.({ column, descending: again ? !grid.sorting?.descending : Boolean(grid.columns[column].numeric) })
    turnTo(0)
  }
</script>

{#snippet gap(rows: number)}
  {#if rows > 0}<tr aria-hidden="true" style:height="{rows * rowHeight}px"></tr>{/if}
{/snippet}

<div class="grid">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div
    class="table-scroll"
    tabindex="0"
    style:max-height={grid.height ?? '400px'}
    bind:this={scroller}
    bind:clientHeight={viewHeight}
    onscroll={() => (scrollTop = scroller.scrollTop)}
  >
    <table class="data" aria-label={grid.label} style:min-width="{widths.reduce((sum, width) => sum + width, 0)}px">
      <thead>
        <tr>
          {#each grid.columns as column, index (index)}
            {const direction = $derived(
              grid.sorting?.column === index && (grid.sorting.descending ? 'descending' : 'ascending')
            )}
            <th
              scope="col"
              class={{ right: column.numeric }}
              style:width="{widths[index]}px"
              aria-sort={direction || undefined}
            >
              {#if grid.heading}
                {@render grid.heading(index)}
              {:else if grid.onsort}
                <button class="sort" onclick={() => sortBy(index)}>{column.label}</button>
              {:else}
                {column.label}
              {/if}
            </th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {@render gap(top - pageStart)}
        {#each drawn as index (index)}
          {const row = $derived(grid.rows[index - grid.first])}
          {#if row === undefined}
            {@render gap(1)}
          {:else}
            <TableRow {row} columns={grid.columns} chosen={grid.isChosen?.(row)} onchoose={grid.onchoose} />
          {/if}
        {/each}
        {@render gap(pageEnd - top - drawn.length)}
      </tbody>
    </table>
  </div>
  <div class="row foot small muted">
    {#if grid.total > pageLength}
      <span class="number">Rows {count(pageStart + 1)} to {count(pageEnd)} of {count(grid.total)}</span>
      <button class="small" disabled={page === 0} onclick={() => turnTo(page - 1)}>Earlier rows</button>
      <button class="small" disabled={pageEnd === grid.total} onclick={() => turnTo(page + 1)}>Later rows</button>
    {:else}
      <span class="number">{counted(grid.total, 'row')}</span>
    {/if}
    {@render grid.actions?.()}
  </div>
</div>

<style>
  .grid {
    min-width: 0;
  }
  .table-scroll {
    overflow-anchor: none;
  }
  table {
    table-layout: fixed;
  }
  table :global(td) {
    padding-block: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  th {
    overflow-wrap: anywhere;
  }
  .sort {
    display: inline;
    min-height: 24px;
    padding: 0;
    border: 0;
    background: none;
    font-weight: inherit;
    text-align: inherit;
    white-space: normal;
  }
  [aria-sort] .sort {
    color: var(--accent);
  }
  [aria-sort='ascending'] .sort::after {
    content: '\a0↑' / '';
  }
  [aria-sort='descending'] .sort::after {
    content: '\a0↓' / '';
  }
  .foot {
    min-height: 26px;
    margin: 4px 0 -6px;
  }
</style>

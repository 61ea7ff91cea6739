<!-- @component The first rows of a table of the report. Copy and CSV give the whole of it. -->
<script lang="ts">
  import { count } from '@shared/format'
  import type { PreviewTable, TableRequest } from '@shared/queries/report'
  import TableActions from '../../components/TableActions.svelte'
  import { saveAnswer } from '../../state/exports'
  import { ask } from '../../state/query.svelte'
  import { fileLabel } from './saving'

  const { table, request }: { table: PreviewTable; request: TableRequest } = $props()
</script>

<div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="table-scroll" tabindex="0">
    <table class="data" aria-label={table.title}>
      <thead>
        <tr>
          {#each table.columns as { label, numeric }, index (index)}
            <th scope="col" class={{ right: numeric }}>{label}</th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each table.rows as { strong, cells }, row (row)}
          <tr class={{ strong }}>
            {#each cells as { text, marked }, index (index)}
              {const { numeric, prose } = $derived(table.columns[index])}
              <td class={{ right: numeric, prose: prose && text.length > 32, marked }}>{text}</td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  <div class="row">
    {#if table.rowCount > table.rows.length}
      <span class="small muted">The first {table.rows.length} of {count(table.rowCount)} rows</span>
    {/if}
    <div class="push">
      <TableActions
        label={table.title}
        realIds={request.identify}
        cells={() => ask('reportTableCells', request)}
        onexport={() => saveAnswer('reportTableCsv', request, fileLabel(table.title), 'csv')}
      />
    </div>
  </div>
</div>

<style>
  .table-scroll {
    max-height: 540px;
  }
  .row {
    margin-top: 4px;
  }
  td {
    white-space: nowrap;
  }
  td.prose {
    min-width: 240px;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .strong {
    background: var(--accent-soft);
    font-weight: 600;
  }
  .marked {
    background: var(--warning-soft);
    color: var(--warning);
    font-weight: 600;
  }
</style>

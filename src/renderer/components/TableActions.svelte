<!-- @component Copy and CSV for a table. One that holds real ids says so; any other goes through the gate. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy'
  import Download from '@lucide/svelte/icons/download'
  import type { Cell } from '@shared/table-text'
  import { copyTable, saveTable, type ExportOptions } from '../state/exports'

  interface Props extends ExportOptions {
    label: string
    /** With its header first. Undefined once the user has been told why there is none. */
    cells?: () => Cell[][] | undefined | Promise<Cell[][] | undefined>
    /** Saves a table too long to bring to the window. */
    onexport?: () => void
  }
  const { label, cells, onexport, realIds, splitBy }: Props = $props()

  async function copy(): Promise<void> {
    const rows = await cells?.()
    if (rows) await copyTable(rows, { realIds, splitBy })
  }

  async function save(): Promise<void> {
    const rows = await cells?.()
    if (rows) await saveTable(rows, label, { realIds, splitBy })
  }
</script>

<div class="actions">
  {#if realIds}<span class="small muted" title="A copy or a file holds what you see, with nothing withheld">
      With real ids:
    </span>{/if}
  {#if cells}
    <button class="quiet small" aria-label="Copy: {label}" onclick={copy}><Copy size={13} />Copy</button>
  {/if}
  <button class="quiet small" aria-label="Save as CSV: {label}" onclick={onexport ?? save}>
    <Download size={13} />CSV
  </button>
</div>

<style>
  .actions {
    display: flex;
    align-items: center;
    margin-left: auto;
    white-space: nowrap;
  }
</style>

<!-- @component Every decision, with its date and reason. -->
<script lang="ts">
  import { decisionWords } from '@shared/diagnose/words'
  import type { Decision } from '@shared/plan/decision'
  import Dialog from '../../../components/Dialog.svelte'
  import Grid, { firstSpan } from '../../../components/Grid.svelte'
  import { cellsOf, type TableColumn } from '../../../components/table-column'
  import TableActions from '../../../components/TableActions.svelte'
  import { query } from '../../../state/query.svelte'
  import { study } from '../../../state/study.svelte'
  import { view } from '../../../state/view.svelte'
  import { withdraw } from './decisions'

  const { onclose }: { onclose: () => void } = $props()

  interface Entry {
    decision: Decision
    row?: number
    original?: string
  }

  const customers = query(
    'decidedCustomers',
    () => null,
    () => study.fitPlan
  )
  const entries: Entry[] = $derived(
    (study.plan.decisions ?? [])
      .map((decision, place) => ({ decision, ...(customers.pending ? {} : customers.value?.[place]) }))
      .toReversed()
  )
  let span = $state.raw(firstSpan)

  const wordsOf = ({ decision, original }: Entry): string =>
    decisionWords(decision) + (original === undefined ? '' : ` (was ${original || 'empty'})`)

  const columns: (TableColumn<Entry> & { width: number })[] = [
    { label: 'Date', value: ({ decision }) => decision.date, width: 104 },
    { label: 'Customer', value: ({ decision }) => decision.id, cell: idCell, width: 120 },
    { label: 'Decision', value: wordsOf, cell: decisionCell, width: 220 },
    { label: 'Reason', value: ({ decision }) => decision.reason, cell: reasonCell, width: 470 }
  ]

  function open(row: number | undefined): void {
    view.customer = row ?? null
    onclose()
  }
</script>

{#snippet idCell({ decision, row }: Entry)}
  <button class="link number" onclick={() => open(row)}>{decision.id}</button>
{/snippet}
{#snippet decisionCell(entry: Entry)}<span title={wordsOf(entry)}>{wordsOf(entry)}</span>{/snippet}
{#snippet reasonCell({ decision }: Entry)}<span title={decision.reason}>{decision.reason}</span>{/snippet}
{#snippet withdrawCell({ decision }: Entry)}
  <button class="quiet small" aria-label="Withdraw the decision on {decision.id}" onclick={() => withdraw([decision])}>
    Withdraw
  </button>
{/snippet}

<Dialog title="Ledger of decisions" width={1080} {onclose}>
  {#if entries.length === 0}
    <p class="muted">No decisions yet. Click a customer, or select several, and record what your research finds.</p>
  {:else}
    <Grid
      label="Decisions"
      total={entries.length}
      first={0}
      rows={entries}
      columns={[...columns, { label: 'Change', value: () => '', cell: withdrawCell, width: 96 }]}
      bind:span
    >
      {#snippet actions()}
        <span>Newest first. The source data is never changed.</span>
        <TableActions label="Decisions" realIds cells={() => cellsOf(columns, entries)} />
      {/snippet}
    </Grid>
  {/if}
</Dialog>

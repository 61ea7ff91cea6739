<!-- @component The customers behind a count. Choosing one opens their panel. -->
<script lang="ts">
  import type { CountOfCustomers } from '@shared/queries/bills'
  import Dialog from '../../../components/Dialog.svelte'
  import Grid, { firstSpan } from '../../../components/Grid.svelte'
  import Results from '../../../components/Results.svelte'
  import TableActions from '../../../components/TableActions.svelte'
  import { saveAnswer } from '../../../state/exports'
  import { query } from '../../../state/query.svelte'
  import { view } from '../../../state/view.svelte'

  type Customer = { id: string; row: number | null }
  const { title, of, onclose }: { title: string; of: CountOfCustomers; onclose: () => void } = $props()
  let span = $state.raw(firstSpan)
  const page = query('customersBehind', () => ({ of, ...span }))

  function open(row: number | null): void {
    view.customer = row
    onclose()
  }
</script>

{#snippet account({ id, row }: Customer)}
  {#if row === null}{id}{:else}<button class="link number" onclick={() => open(row)}>{id}</button>{/if}
{/snippet}

<Dialog {title} width={460} {onclose}>
  <Results of={page}>
    {#snippet children({ total, first, customers })}
      <Grid
        label={title}
        {total}
        {first}
        rows={customers}
        bind:span
        height="340px"
        columns={[{ label: 'Account', value: ({ id }) => id, cell: account }]}
      >
        {#snippet actions()}
          <TableActions
            realIds
            label={title}
            onexport={() => saveAnswer('customersBehindCsv', of, 'Accounts', 'csv')}
          />
        {/snippet}
      </Grid>
    {/snippet}
  </Results>
</Dialog>

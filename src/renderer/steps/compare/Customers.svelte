<!-- @component A list of customers of any length, each a click away. -->
<script lang="ts">
  import { listColumns } from '@shared/compare/list-columns'
  import type { CustomerList, ListedCustomer } from '@shared/queries/compare'
  import { shortId } from '@shared/short-id'
  import type { Cell } from '@shared/table-text'
  import CustomerLink from '../../components/CustomerLink.svelte'
  import Grid, { firstSpan } from '../../components/Grid.svelte'
  import Results from '../../components/Results.svelte'
  import { cellsOf } from '../../components/table-column'
  import TableActions from '../../components/TableActions.svelte'
  import { saveAnswer } from '../../state/exports'
  import { ask, query } from '../../state/query.svelte'
  import { study } from '../../state/study.svelte'

  const { label, list, height = '264px' }: { label: string; list: CustomerList; height?: string } = $props()

  const mostToCopy = 20_000
  let span = $state.raw(firstSpan)
  const page = query(
    'customerList',
    () => ({ list, span }),
    () => study.fitPlan
  )
  const columns = $derived(listColumns(study.plan, list))

  // An id that its column cuts off may read as another customer's.
  const idWidth = $derived(28 + 9 * Math.max(7, ...(page.value?.customers ?? []).map(({ id }) => shortId(id).length)))

  async function cells(): Promise<Cell[][] | undefined> {
    const all = await ask('customerList', { list, span: { first: 0, count: mostToCopy } })
    return all && cellsOf(columns, all.customers)
  }
</script>

{#snippet link({ id, row }: ListedCustomer)}<CustomerLink id={shortId(id)} {row} />{/snippet}

<Results of={page}>
  {#snippet children({ total, first, customers })}
    {#if total === 0}
      <p class="muted">Nobody.</p>
    {:else}
      <Grid
        {label}
        {total}
        {first}
        {height}
        rows={customers}
        columns={columns.map((column, place) =>
          place === 0 ? { ...column, cell: link, width: idWidth } : { ...column, width: column.numeric ? 84 : 200 }
        )}
        bind:span
      >
        {#snippet actions()}
          <TableActions
            {label}
            realIds
            cells={total <= mostToCopy ? cells : undefined}
            onexport={() => saveAnswer('customerListCsv', list, label, 'csv')}
          />
        {/snippet}
      </Grid>
    {/if}
  {/snippet}
</Results>

<!-- @component The participants with no match or a poor one. Choosing one opens their panel. -->
<script lang="ts">
  import { percent } from '@shared/format'
  import type { DoubtfulMatch } from '@shared/queries/comparison-group'
  import Dialog from '../../components/Dialog.svelte'
  import Grid, { firstSpan } from '../../components/Grid.svelte'
  import Results from '../../components/Results.svelte'
  import TableActions from '../../components/TableActions.svelte'
  import { saveAnswer } from '../../state/exports'
  import { query } from '../../state/query.svelte'
  import { view } from '../../state/view.svelte'

  const { onclose }: { onclose: () => void } = $props()
  const title = 'Participants with no match or a poor one'
  let span = $state.raw(firstSpan)
  const page = query('doubtfulMatches', () => span)

  function open(row: number): void {
    view.customer = row
    onclose()
  }
</script>

{#snippet participant({ id, row }: DoubtfulMatch)}
  <button class="link number" onclick={() => open(row)}>{id}</button>
{/snippet}

<Dialog {title} width={560} {onclose}>
  <Results of={page}>
    {#snippet children({ total, first, rows })}
      <Grid
        label={title}
        {total}
        {first}
        {rows}
        bind:span
        height="340px"
        columns={[
          { label: 'Participant', value: ({ id }) => id, cell: participant },
          { label: 'Nearest match', value: ({ nearest }) => nearest?.id ?? 'None' },
          {
            label: 'Differs by',
            numeric: true,
            value: ({ nearest }) => nearest?.distance,
            text: ({ nearest }) => percent(nearest?.distance, 0)
          }
        ]}
      >
        {#snippet actions()}
          <TableActions label="Every match" realIds onexport={() => saveAnswer('matchesCsv', null, 'Matches', 'csv')} />
        {/snippet}
      </Grid>
    {/snippet}
  </Results>
</Dialog>

<!-- @component Whom a customer was matched with, and their bills side by side. It shows nothing without matching. -->
<script lang="ts">
  import { figure, percent } from '@shared/format'
  import { matchPlanOf } from '@shared/plan/match'
  import Chart from '../../charts/Chart.svelte'
  import CustomerLink from '../../components/CustomerLink.svelte'
  import Results from '../../components/Results.svelte'
  import { query } from '../../state/query.svelte'
  import { study } from '../../state/study.svelte'
  import { matchedBillsDrawing } from './balance-drawings'

  const { row }: { row: number } = $props()
  const matches = query(
    'customerMatches',
    () => study.plan.model && matchPlanOf(study.plan) && { row },
    () => study.fitPlan
  )
</script>

{#if matches.value}
  <section class="stack" aria-label="Match">
    <h3>Match</h3>
    <Results of={matches}>
      {#snippet children(found)}
        {#if found && found.others.length > 0}
          <p>
            {found.isParticipant ? 'Matched with' : 'Chosen as a match for'}
            {#each found.others as { id, row, usageBefore }, k (row)}{k > 0 ? ', ' : ''}<CustomerLink
                {id}
                {row}
              />{study.plan.bills ? '' : ` (${figure(usageBefore)} before)`}{/each}.
            {#if found.distance !== null}
              {found.others.length > 1 ? 'The nearest differs' : 'They differ'} by {percent(found.distance)} before the work{found.isPoor
                ? ', which is a poor match'
                : ''}.
            {/if}
          </p>
          {#if found.bills.length > 0}
            <Chart label="Bills beside the match’s" drawing={matchedBillsDrawing(found)} height={220} />
          {/if}
        {:else}
          <p>Nobody was left in the pool to match this participant.</p>
        {/if}
      {/snippet}
    </Results>
  </section>
{/if}

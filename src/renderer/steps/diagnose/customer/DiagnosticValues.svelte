<!-- @component A customer's value of every diagnostic, and their pull on every coefficient. -->
<script lang="ts">
  import { count, figure } from '@shared/format'
  import type { CustomerInfluence } from '@shared/queries/customer'
  import Disclosure from '../../../components/Disclosure.svelte'
  import Results from '../../../components/Results.svelte'
  import { query } from '../../../state/query.svelte'
  import { study } from '../../../state/study.svelte'
  import { diagnosticName } from '../plots/plot'

  const { row, after, influence }: { row: number; after: boolean; influence: CustomerInfluence } = $props()

  let showsDfbetas = $state(false)
  const dfbetasByTerm = query(
    'customerDfbetas',
    () => (showsDfbetas ? { row, after } : undefined),
    () => study.fitPlan
  )
</script>

<table class="data" aria-label="Diagnostics">
  <thead>
    <tr>
      <th scope="col">Diagnostic</th>
      <th scope="col" class="right">Value</th>
      <th scope="col" class="right">Cutoff</th>
      <th scope="col" class="right">Rank</th>
    </tr>
  </thead>
  <tbody>
    {#each influence.diagnostics as { rule, value, cutoff, flagged, rank } (rule.measure)}
      <tr>
        <th scope="row">{diagnosticName(rule)}</th>
        <td class={['right', { flagged }]}>{figure(value)}</td>
        <td class="right muted">{figure(cutoff)}</td>
        <td class="right muted">{count(rank)}</td>
      </tr>
    {/each}
  </tbody>
</table>
<p class="small muted">Bold is beyond its cutoff. Rank 1 is the most extreme of {count(influence.n)}.</p>
{#if !study.plan.panel}
  <Disclosure label="DFBETAS for every coefficient" bind:open={showsDfbetas}>
    <Results of={dfbetasByTerm}>
      {#snippet children(all)}
        <table class="data" aria-label="DFBETAS for every coefficient">
          <tbody>
            {#each all as { coefficient, dfbetas }, place (place)}
              <tr><th scope="row">{coefficient}</th><td class="right">{figure(dfbetas)}</td></tr>
            {/each}
          </tbody>
        </table>
      {/snippet}
    </Results>
  </Disclosure>
{/if}

<style>
  tbody th {
    font-weight: 400;
  }
  .flagged {
    color: var(--warning);
    font-weight: 650;
  }
</style>

<!-- @component Offers choices and a stated program to a plan that has only a finished model, and says what would change. -->
<script lang="ts">
  import { choiceKeys, whatChanges } from '@shared/design/statement'
  import { count, figure } from '@shared/format'
  import type { Plan } from '@shared/plan/plan'
  import Card from '../../../components/Card.svelte'
  import Results from '../../../components/Results.svelte'
  import { query } from '../../../state/query.svelte'
  import { study } from '../../../state/study.svelte'

  const keys = $derived(choiceKeys(study.plan))
  const proposal = query(
    'proposal',
    () => null,
    () => ({ ...study.fitPlan, ...keys })
  )
  const changes = $derived(proposal.value && { ...keys, ...proposal.value.program, ...proposal.value.design })
  const [before, after] = [(): Plan => study.fitPlan, (): Plan => ({ ...study.fitPlan, ...changes })].map((plan) =>
    query('fullFit', () => changes && null, plan)
  )
  const action = $derived(
    study.plan.participant === undefined && proposal.value?.facts ? 'State the program' : 'Edit this model'
  )
</script>

<Card
  title={action}
  lead="This study was saved with a finished model. Its figures stay as they are until you choose to change it."
>
  <Results of={proposal}>
    {#snippet children(value)}
      <ul class="small">
        {#each whatChanges(study.plan, value) as sentence (sentence)}<li>{sentence}</li>{/each}
        {#if before.value && after.value}
          {const [was, will] = $derived(
            [before.value, after.value].map(
              ({ headline, used }) => `${figure(headline.estimate)}, on ${count(used)} customers`
            )
          )}
          <li>The full sample’s answer {was === will ? `stays ${was}` : `changes from ${was}, to ${will}`}.</li>
        {:else if after.problem}
          <li>It will then have no answer until this is mended: {after.problem.message}</li>
        {/if}
        <li>The project code will change, and the plan’s fingerprint may. Undo takes it all back.</li>
      </ul>
      <div>
        <button disabled={proposal.pending} onclick={() => changes && study.edit(action, changes)}>{action}</button>
      </div>
    {/snippet}
  </Results>
</Card>

<style>
  ul {
    display: grid;
    gap: 6px;
    margin: 0;
    padding-left: 18px;
  }
</style>

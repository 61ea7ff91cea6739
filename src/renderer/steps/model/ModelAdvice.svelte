<!-- @component What the residuals say about the model, each with a change to try. Shows nothing where there is nothing to say. -->
<script lang="ts">
  import type { Remedy } from '@shared/queries/model'
  import { withoutMadeNames } from '@shared/report/column-words'
  import Card from '../../components/Card.svelte'
  import { query } from '../../state/query.svelte'
  import { study } from '../../state/study.svelte'
  import { remedyName } from './remedies'
  import TrialDialog from './TrialDialog.svelte'

  const advice = query(
    'modelAdvice',
    () => null,
    () => study.fitPlan
  )
  let trying: Remedy | undefined = $state.raw()
</script>

{#if advice.value?.length && !advice.problem}
  <Card title="Reconsider the model first" lead="A better model often explains odd customers without removing anyone.">
    <ul class={['plain-list stack tight', { stale: advice.pending }]}>
      {#each advice.value as { finding, remedy }, index (index)}
        <li>
          <span>{withoutMadeNames(finding)}</span>
          {#if remedy && study.plan.choices}
            <button class="small" onclick={() => (trying = remedy)}>
              <span class="truncate">{withoutMadeNames(`Try ${remedyName(remedy)}`)}</span>
            </button>
          {/if}
        </li>
      {/each}
    </ul>
  </Card>
{/if}
{#if trying}<TrialDialog remedy={trying} onclose={() => (trying = undefined)} />{/if}

<style>
  li {
    display: flex;
    align-items: start;
    justify-content: space-between;
    gap: 16px;
    padding-top: 8px;
    border-top: 1px solid var(--line);
    font-size: 13.5px;
  }
  button {
    flex: none;
    max-width: 40%;
  }
</style>

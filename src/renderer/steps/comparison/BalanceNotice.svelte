<!-- @component Says beside the answer that its comparison group is unlike the participants, where it is. -->
<script lang="ts">
  import { balanceSentence, likenessOf } from '@shared/comparison-group/balance-words'
  import Notice from '../../components/Notice.svelte'
  import { query } from '../../state/query.svelte'
  import { study } from '../../state/study.svelte'
  import { comparisonCardId } from './ComparisonGroup.svelte'

  const group = query(
    'comparisonGroup',
    () => study.plan.model && null,
    () => study.fitPlan
  )
  const balance = $derived(group.problem ? undefined : group.value?.balance)
</script>

{#if balance && likenessOf(balance) === 'unlike'}
  <Notice tone="warning">
    {balanceSentence(balance)}
    {#snippet actions()}
      <button class="small" onclick={() => document.getElementById(comparisonCardId)?.scrollIntoView()}>
        Compare the groups
      </button>
    {/snippet}
  </Notice>
{/if}

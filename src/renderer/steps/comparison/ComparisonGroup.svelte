<!-- @component Whether the comparison group resembles the participants, and the ways to get one that does. -->
<script lang="ts" module>
  export const comparisonCardId = 'comparison-group'
</script>

<script lang="ts">
  import { balanceSentence, likenessOf } from '@shared/comparison-group/balance-words'
  import { matchPlanOf, withMatch } from '@shared/plan/match'
  import Card from '../../components/Card.svelte'
  import Notice from '../../components/Notice.svelte'
  import Results from '../../components/Results.svelte'
  import { query } from '../../state/query.svelte'
  import { study } from '../../state/study.svelte'
  import BalanceView from './BalanceView.svelte'
  import LaterParticipants from './LaterParticipants.svelte'
  import MatchControls from './MatchControls.svelte'

  const match = $derived(matchPlanOf(study.plan))
  const isChosen = $derived(match !== undefined || study.plan.bills?.laterFrom !== undefined)
  // What was chosen here may be why there is no model, so its controls stay.
  const choices = query(
    'comparisonChoices',
    () => (study.plan.model || isChosen ? null : undefined),
    () => study.fitPlan
  )
  const group = query(
    'comparisonGroup',
    () => study.plan.model && null,
    () => study.fitPlan
  )
  const balance = $derived(group.value?.balance)
  const isAlike = $derived(!balance || likenessOf(balance) !== 'unlike')

  function startMatching(): void {
    const within = choices.value?.suggestedWithin ?? []
    study.edit('Match the comparison group', withMatch(study.plan, within.length > 0 ? { within } : {}))
  }
</script>

{#snippet actions()}
  {#if match}
    <button onclick={() => study.edit('Stop matching', withMatch(study.plan, undefined))}>Stop matching</button>
  {:else if balance && choices.value?.canMatch}
    <button class={{ primary: !isAlike }} disabled={choices.pending} onclick={startMatching}>
      Match on usage before
    </button>
  {/if}
{/snippet}

{#if isChosen || balance || choices.value?.later}
  <div id={comparisonCardId}>
    <Card title="Comparison group" {actions}>
      <Results of={group}>
        {#snippet children({ balance, beforeMatching })}
          {#if balance}
            {#if isAlike}
              <p>{balanceSentence(balance)}</p>
            {:else}
              <Notice tone="warning">
                {balanceSentence(balance)}
                {#if !match && choices.value?.canMatch}Matching keeps those who are most like each participant.{/if}
              </Notice>
            {/if}
            <BalanceView {balance} before={beforeMatching} />
          {:else if isChosen}
            <Notice tone="warning">Nobody in the comparison group can be used. The attrition table says why.</Notice>
          {/if}
        {/snippet}
      </Results>
      {#if match}
        <MatchControls
          {match}
          summary={group.problem ? undefined : group.value?.matching}
          columns={choices.value?.within ?? []}
        />
      {/if}
      <LaterParticipants offer={choices.value?.later} />
    </Card>
  </div>
{/if}

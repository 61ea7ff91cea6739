<!-- @component The study's answer where there is nothing to find, beside its real one. It needs bills. -->
<script lang="ts">
  import { placeboMethod, placeboSentence, placeboVerdict } from '@shared/comparison-group/placebo-words'
  import { counted, decimalsFor, fixed } from '@shared/format'
  import { confidenceLabel } from '@shared/headline'
  import type { Headline } from '@shared/result'
  import Card from '../../components/Card.svelte'
  import Notice from '../../components/Notice.svelte'
  import Results from '../../components/Results.svelte'
  import Stat from '../../components/Stat.svelte'
  import { query } from '../../state/query.svelte'
  import { study } from '../../state/study.svelte'

  const isWanted = $derived(study.plan.placebo === true)
  const applies = $derived(study.plan.bills !== undefined && study.plan.model !== undefined)
  const placebo = query(
    'placebo',
    () => (applies && isWanted ? null : undefined),
    () => study.fitPlan
  )
  const shown = (value: number): string => fixed(value, decimalsFor(placebo.value?.real.estimate ?? 1))
</script>

{#snippet answer(label: string, { estimate, lower, upper }: Headline, participants: number)}
  <Stat
    {label}
    value={shown(estimate)}
    detail="{confidenceLabel(study.plan)}: {shown(lower)} to {shown(upper)}, on {counted(participants, 'participant')}"
  />
{/snippet}

{#if applies}
  <Card title="Placebo" lead="Would this method find savings in a year when no work was done?">
    {#snippet actions()}
      {#if isWanted}
        <button class="quiet" onclick={() => study.edit('Remove the placebo', { placebo: undefined })}>
          Remove from the report
        </button>
      {:else}
        <button onclick={() => study.edit('Run a placebo', { placebo: true })}>Run it, and add it to the report</button>
      {/if}
    {/snippet}
    <Results of={placebo}>
      {#snippet children(outcome)}
        {const verdict = $derived(placeboVerdict(outcome))}
        {#if outcome.headline}
          <div class="columns" style:--column="260px">
            {@render answer('Real answer, on the full sample', outcome.real, outcome.realParticipants)}
            {@render answer('Placebo, which should be zero', outcome.headline, outcome.participants)}
          </div>
        {/if}
        {#if verdict === 'passes'}
          <p>{placeboSentence(outcome)}</p>
        {:else}
          <Notice tone={verdict === 'fails' ? 'warning' : 'info'}>{placeboSentence(outcome)}</Notice>
        {/if}
        <p class="small muted">{placeboMethod(outcome)}</p>
      {/snippet}
    </Results>
  </Card>
{/if}

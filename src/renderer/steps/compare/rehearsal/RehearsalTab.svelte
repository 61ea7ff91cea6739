<script lang="ts">
  import { count } from '@shared/format'
  import { verdictOf } from '@shared/rehearsal/verdict'
  import { assumptionWords, markedWords, recommendationWords } from '@shared/rehearsal/words'
  import Chart from '../../../charts/Chart.svelte'
  import Card from '../../../components/Card.svelte'
  import Disclosure from '../../../components/Disclosure.svelte'
  import Notice from '../../../components/Notice.svelte'
  import { isWorthRetrying } from '../../../state/query.svelte'
  import { study } from '../../../state/study.svelte'
  import HighSavers from './HighSavers.svelte'
  import { rehearsal } from './live-rehearsal.svelte'
  import MissTable from './MissTable.svelte'
  import PlantedField from './PlantedField.svelte'
  import { rehearsalDrawing } from './rehearsal-drawing'

  const { live } = rehearsal
  const shown = $derived(rehearsal.complete ?? live.value)
  const verdict = $derived(shown && !rehearsal.isStale ? verdictOf(shown) : undefined)
  const drawn = $derived(shown?.rows.filter(({ problem }) => problem === null) ?? [])
  const problem = $derived(live.pending ? undefined : live.problem)
</script>

<PlantedField />
{#if problem}
  <Notice tone={isWorthRetrying(problem) ? 'info' : 'problem'}>
    {problem.message}
    {#snippet actions()}
      {#if isWorthRetrying(problem)}<button class="small" onclick={() => live.retry()}>Try again</button>{/if}
    {/snippet}
  </Notice>
{/if}
{#if shown}
  <div class={['stack', { stale: rehearsal.isStale }]} aria-busy={!rehearsal.complete && !problem}>
    <Card>
      <p role="status" class="verdict">
        {#if verdict}
          <strong>{recommendationWords(shown, verdict)}</strong>
          {markedWords(verdict) ?? ''} The choice is yours, under Scenarios.
        {:else if !shown.isComplete}
          {const { runs } = $derived(drawn.findLast((row) => row.runs > 0) ?? { runs: 0 })}
          <span class="muted">
            {count(runs)} runs so far. The recommendation waits for the last run of every scenario.
          </span>
        {/if}
      </p>
      <Chart label="Rehearsal" drawing={rehearsalDrawing(shown, verdict)} height={60 + 20 * drawn.length}>
        {#snippet footnote()}
          The line is the planted answer. A point is the mean of the runs, and its bar one spread each way. ★
          Recommended. ▲ Misses by much more than the full sample.
        {/snippet}
      </Chart>
    </Card>
    <p class="small muted">{assumptionWords(shown)}</p>
    <Card><MissTable rehearsal={shown} {verdict} /></Card>
    {#if shown.comparisonCustomers > 0 && study.plan.scenarios?.some(({ steps }) => steps?.length)}
      <Disclosure label="One check on the real data, which is not blind: do screens remove savings?">
        <HighSavers />
      </Disclosure>
    {/if}
  </div>
{:else if live.pending}
  <p class="muted" aria-busy="true">Planting the answer…</p>
{/if}

<style>
  .verdict {
    min-height: 2.9em;
  }
  strong {
    font-weight: 600;
  }
</style>

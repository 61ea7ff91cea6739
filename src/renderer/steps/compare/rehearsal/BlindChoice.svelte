<!-- @component For the parties to a plan: which scenario the rehearsal favours, and what precision to expect. -->
<script lang="ts">
  import { quoted } from '@shared/format'
  import { verdictOf } from '@shared/rehearsal/verdict'
  import { assumptionWords, precisionWords, recommendationWords } from '@shared/rehearsal/words'
  import Card from '../../../components/Card.svelte'
  import { study } from '../../../state/study.svelte'
  import { comparison } from '../live-comparison.svelte'
  import ReportDialog from '../table/ReportDialog.svelte'
  import { rehearsal } from './live-rehearsal.svelte'
  import PlantedField from './PlantedField.svelte'

  const { complete, live } = $derived(rehearsal)
  const verdict = $derived(complete && verdictOf(complete))
  const reported = $derived(
    verdict?.judged.find(({ row }) => row.kind !== 'savedModel' && row.name === study.plan.reported?.scenario)
  )
  const offered = $derived(comparison.rows.find(({ mark, reported }) => mark === 'recommended' && !reported))
  let reporting = $state(false)
</script>

<Card title="Choose a scenario before the result" lead="From the rehearsal, which never uses the study’s estimate.">
  <PlantedField />
  {#if complete && verdict}
    <p>
      {recommendationWords(complete, verdict)}
      {precisionWords(study.plan, complete, (reported ?? verdict.recommended).row)}
    </p>
    <p class="small muted">{assumptionWords(complete)}</p>
    {#if offered}
      <div><button onclick={() => (reporting = true)}>Agree to report {quoted(offered.name)}…</button></div>
    {/if}
  {:else if live.problem && !live.pending}
    <p class="muted">{live.problem.message}</p>
  {:else if rehearsal.settings && !complete}
    <p class="muted" role="status">Rehearsing the scenarios…</p>
  {/if}
</Card>
{#if reporting && offered}<ReportDialog row={offered} onclose={() => (reporting = false)} />{/if}

<!-- @component The answer, always in view. -->
<script lang="ts">
  import { capitalized, count, decimalsFor, figure, fixed } from '@shared/format'
  import { confidenceLabel, headlineMeaning } from '@shared/headline'
  import Busy from '../components/Busy.svelte'
  import Stat from '../components/Stat.svelte'
  import { activity } from '../state/activity.svelte'
  import { currentQuestions } from '../state/questions.svelte'
  import { isWorthRetrying, query } from '../state/query.svelte'
  import { study } from '../state/study.svelte'
  import { comparison } from '../steps/compare/live-comparison.svelte'
  import ScenarioRange from '../steps/compare/ScenarioRange.svelte'

  const questions = currentQuestions()
  const fullFit = query(
    'fullFit',
    () => (study.plan.model && !questions.waiting ? null : undefined),
    () => study.fitPlan
  )
  const fit = $derived(fullFit.problem ? undefined : fullFit.value)
  const meaning = $derived(headlineMeaning(study.plan))
  const decimals = $derived(decimalsFor(fit?.headline.estimate ?? 0))
  const decided = $derived(Boolean(study.plan.decisions?.length))
  const afterDecisions = $derived(decided ? ', after decisions' : '')
  const reported = $derived(comparison.rows.find((row) => row.reported && row.kind !== 'fullSample'))
</script>

<header aria-label="Headline">
  {#if fit}
    <div class={['figures', { stale: fullFit.pending }]}>
      {#if reported}
        <div class={['named answer', { stale: comparison.fitting }]} title={reported.name}>
          <Stat label="Reported: {reported.name}" value={fixed(reported.estimate, decimals)} />
        </div>
      {/if}
      <div class={['named', { answer: !reported }]}>
        <Stat label={reported ? 'Full sample' : meaning.name} value={figure(fit.headline.estimate)}>
          {meaning.definition} This is the full sample{decided ? ' after your decisions' : ''}, with no scenario ({meaning.method}).
        </Stat>
      </div>
      <Stat
        label="{reported ? 'Its ' : ''}{confidenceLabel(study.plan)} interval"
        value="{fixed(fit.headline.lower, decimals)} to {fixed(fit.headline.upper, decimals)}"
      />
      {#if meaning.kind === 'slopeRate'}<Stat label="Ratio of sums" value={figure(fit.ratioOfSums)} />{/if}
      {#if fit.sides?.comparison}
        <Stat label="Participants in the fit" value={count(fit.sides.participants)} />
        <Stat label="Comparison group" value={count(fit.sides.comparison)} />
      {:else}
        <Stat label="Customers{afterDecisions}" value={count(fit.used)} />
      {/if}
      <ScenarioRange />
      {#if !reported}<p class="small muted method" title={meaning.definition}>{capitalized(meaning.method)}</p>{/if}
    </div>
  {:else if fullFit.problem && !fullFit.pending}
    <p class="muted truncate" title={fullFit.problem.message}>No answer: {fullFit.problem.message}</p>
    {#if isWorthRetrying(fullFit.problem)}<button class="small" onclick={() => fullFit.retry()}>Try again</button>{/if}
  {:else}
    <p class="muted">
      {#if questions.blocking}
        The answer will show here once the {questions.aboutBills ? 'Data' : 'Model'} step’s question is settled.
      {:else}
        {study.plan.model ? 'Working out the answer…' : 'The answer will show here once there is a model.'}
      {/if}
    </p>
  {/if}
  {#if activity.busy}
    <div class="push progress"><Busy progress={activity.progress} oncancel={() => activity.cancelAll()} /></div>
  {/if}
</header>

<style>
  header,
  .figures {
    display: flex;
    align-items: center;
    gap: 20px;
    min-width: 0;
    white-space: nowrap;
  }
  header {
    grid-area: bar;
    padding: 0 24px;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }
  /* Names give way, so that no figure loses a digit and Cancel stays in view. */
  .figures > :global(.stat) {
    flex: none;
  }
  .method {
    display: -webkit-box;
    white-space: normal;
    flex-shrink: 100;
    max-width: 170px;
    overflow: hidden;
    line-height: 1.3;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  /* It makes way for work that lasts long enough to be announced. */
  header:has(.progress) .method {
    animation: leave 0s 0.3s forwards;
  }
  @keyframes leave {
    to {
      max-width: 0;
    }
  }
  .named {
    min-width: 90px;
    max-width: 240px;
  }
  .answer {
    color: var(--accent);
  }
  .progress {
    flex-shrink: 10000;
    min-width: 165px;
  }
</style>

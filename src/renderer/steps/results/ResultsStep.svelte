<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right'
  import { fullRowOf, methodOf } from '@shared/compare/rows'
  import { splittersAmong } from '@shared/compare/subgroups'
  import { quoted } from '@shared/format'
  import { headlineMeaning } from '@shared/headline'
  import { otherFuel } from '@shared/project/other-fuel'
  import { reportedRowOf, shownResults } from '@shared/results/shown'
  import { fuelIn } from '@shared/units'
  import { onMount } from 'svelte'
  import Notice from '../../components/Notice.svelte'
  import Results from '../../components/Results.svelte'
  import StepPage from '../../components/StepPage.svelte'
  import { studyDialogs } from '../../frame/studies/commands.svelte'
  import { currentColumns } from '../../state/columns'
  import { query } from '../../state/query.svelte'
  import { study } from '../../state/study.svelte'
  import { view } from '../../state/view.svelte'
  import { comparison } from '../compare/live-comparison.svelte'
  import Placebo from '../comparison/Placebo.svelte'
  import ByGroup from './ByGroup.svelte'
  import ByMeasure from './ByMeasure.svelte'
  import CoverageQuestion from './CoverageQuestion.svelte'
  import CrossChecks from './CrossChecks.svelte'
  import ProgramTotals from './ProgramTotals.svelte'
  import { resultsPlan } from './results-plan'
  import SampleDesign from './SampleDesign.svelte'

  onMount(comparison.retry)
  const columns = currentColumns()
  const reported = $derived(reportedRowOf(comparison.rows))
  // A fit from before the last change must not lend its interval to the figures that come after it.
  const row = $derived(
    reported && comparison.stale[comparison.rows.indexOf(reported)]
      ? { ...reported, lower: null, upper: null, interval: 'pending' as const }
      : reported
  )
  const results = query(
    'programResults',
    () => (study.plan.participant === undefined || !reported ? undefined : methodOf(reported.scenario)),
    resultsPlan
  )
  const lacksOtherFuel = $derived(
    study.all.length === 1 &&
      study.plan.model !== undefined &&
      columns.value?.some(({ name, type }) => type === 'number' && fuelIn(name) === otherFuel(study.plan))
  )
  const lead = $derived(
    reported?.reported
      ? `What the program saved, by the scenario being reported: ${quoted(reported.name)}.`
      : 'What the program saved, by the full sample. To report another scenario, choose it in Compare.'
  )
</script>

{#snippet goTo(step: 'data' | 'model' | 'compare', title: string)}
  <button class="small" onclick={() => (view.step = step)}>Go to {title}</button>
{/snippet}

<StepPage title="Results" {lead}>
  {#snippet actions()}
    {#if lacksOtherFuel}<button onclick={() => studyDialogs.show('otherFuel')}>Add the other fuel…</button>{/if}
    <button class="primary" onclick={() => (view.step = 'report')}>Make the report<ArrowRight size={16} /></button>
  {/snippet}
  {#if study.plan.participant === undefined}
    <Notice>
      Results add savings up over a program, and this study does not say who took part. Say so in the Data step, or go
      on to the report without them.
      {#snippet actions()}{@render goTo('data', 'Data')}{/snippet}
    </Notice>
  {:else if row}
    <Results of={results}>
      {#snippet remedy()}
        {#if fullRowOf(comparison.rows).problem}{@render goTo('model', 'Model')}{:else}{@render goTo(
            'compare',
            'Compare'
          )}{/if}
      {/snippet}
      {#snippet children(found)}
        {#if !found}
          <Notice>
            The answer, {quoted(headlineMeaning(study.plan).name)}, is neither a realization rate nor savings per
            participant, so it does not add up to a program’s savings. Choose a design that gives one, or go on to the
            report.
            {#snippet actions()}{@render goTo('model', 'Model')}{/snippet}
          </Notice>
        {:else if found.ineligible.participants > 0 && study.plan.program?.eligibleOnly === undefined}
          <CoverageQuestion results={found} />
        {:else}
          {const shown = $derived(shownResults(found, row))}
          {#if comparison.interruption && row.lower === null}
            <Notice>
              The intervals were not worked out. {comparison.interruption.message}
              {#snippet actions()}<button class="small" onclick={comparison.retry}>Try again</button>{/snippet}
            </Notice>
          {/if}
          <ProgramTotals results={shown} {row} />
          {#if !found.figures.problem}
            {#if found.sample}<SampleDesign {...found.sample} />{/if}
            {#if splittersAmong(columns.value ?? [], study.plan).length > 0}<ByGroup results={shown} {row} />{/if}
            <ByMeasure results={shown} {row} />
            <CrossChecks results={shown} {row} />
          {/if}
        {/if}
      {/snippet}
    </Results>
  {/if}
  <Placebo />
</StepPage>

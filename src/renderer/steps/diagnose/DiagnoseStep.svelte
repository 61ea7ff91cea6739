<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right'
  import Lightbulb from '@lucide/svelte/icons/lightbulb'
  import { count } from '@shared/format'
  import Results from '../../components/Results.svelte'
  import Segmented from '../../components/Segmented.svelte'
  import StepPage from '../../components/StepPage.svelte'
  import { query } from '../../state/query.svelte'
  import { selection } from '../../state/selection.svelte'
  import { study } from '../../state/study.svelte'
  import { view } from '../../state/view.svelte'
  import ModelAdvice from '../model/ModelAdvice.svelte'
  import ClusterNotice from './ClusterNotice.svelte'
  import Ledger from './decisions/Ledger.svelte'
  import { explorationOf } from './exploration.svelte'
  import SavingsByMonth from './monthly/SavingsByMonth.svelte'
  import { plotKinds } from './plots/catalogue'
  import type { Plot } from './plots/plot'
  import PlotCard from './plots/PlotCard.svelte'
  import { residualPlots } from './plots/residual-plots'
  import SelectionBar from './SelectionBar.svelte'
  import CustomerTable from './table/CustomerTable.svelte'
  import { withoutStale } from './without-stale'

  const exploration = explorationOf()
  const fit = query(
    'fitOutline',
    () => ({ after: exploration.after }),
    () => study.fitPlan
  )
  const decisions = $derived(study.plan.decisions?.length ?? 0)
  const viewpoints = [
    { value: false, label: 'Before' },
    { value: true, label: 'After' }
  ]
  const lead = $derived(
    decisions === 0
      ? 'A flag is a reason to look, not a verdict. Click a customer to research them.'
      : exploration.after
        ? 'The fit after your decisions, flagged anew.'
        : 'The fit before your decisions, so flags stay put.'
  )
  let ledgerOpen = $state(false)

  // It takes several fits, so it is asked for after the plot.
  const advice = query(
    'modelAdvice',
    () => (fit.value ? null : undefined),
    () => study.fitPlan
  )
  const findings = $derived(advice.problem ? 0 : (advice.value?.length ?? 0))
  let adviceCard: HTMLElement | undefined = $state()
</script>

{#snippet modelAdvice()}
  {#if findings > 0}<div class="advice" tabindex="-1" bind:this={adviceCard}><ModelAdvice /></div>{/if}
{/snippet}

<StepPage title="Diagnose" {lead}>
  {#snippet actions()}
    {#if decisions > 0}
      <Segmented
        label="Fit before or after decisions"
        value={exploration.after}
        options={viewpoints}
        onchange={(after) => (exploration.wantsAfter = after)}
      />
    {/if}
    {#if findings > 0 && view.customer === null}
      <button onclick={() => adviceCard?.focus()}><Lightbulb size={16} />Model advice ({count(findings)})</button>
    {/if}
    <button onclick={() => (ledgerOpen = true)}>Decisions{decisions > 0 ? ` (${count(decisions)})` : ''}</button>
    {#if view.customer === null}<button class="primary" onclick={() => (view.step = 'compare')}>
        Compare scenarios<ArrowRight size={15} />
      </button>{/if}
  {/snippet}
  <div class="stack diagnosis">
    <Results of={withoutStale(fit)}>
      {#snippet children(outline)}
        {const setting = $derived({ plan: study.fitPlan, outline, choices: exploration.choices })}
        {const key = $derived(plotKinds[exploration.plot].plot(setting) ? exploration.plot : 'usage')}
        {const plot = $derived(plotKinds[key].plot(setting) as Plot)}
        <PlotCard {key} {plot} {setting} />
        {#if !study.plan.panel}<ClusterNotice />{/if}
        {#if key in residualPlots}{@render modelAdvice()}{/if}
        {#if study.plan.panel && key in residualPlots}<SavingsByMonth after={exploration.after} />{/if}
        <CustomerTable {plot} {setting} />
        {#if study.plan.panel && !(key in residualPlots)}<SavingsByMonth after={exploration.after} />{/if}
        {#if !(key in residualPlots)}{@render modelAdvice()}{/if}
      {/snippet}
    </Results>
    {#if selection.size > (view.customer !== null && selection.has(view.customer) ? 1 : 0)}<SelectionBar />{/if}
  </div>
</StepPage>

{#if ledgerOpen}<Ledger onclose={() => (ledgerOpen = false)} />{/if}

<style>
  .advice {
    border-radius: var(--radius);
    scroll-margin: 24px;
  }
  .diagnosis {
    gap: 12px;
    margin-top: -4px;
  }
</style>

<script lang="ts" module>
  import CurveTab from './curve/CurveTab.svelte'
  import FragilityTab from './fragility/FragilityTab.svelte'
  import OverlapTab from './OverlapTab.svelte'
  import PlanTab from './plan-file/PlanTab.svelte'
  import RehearsalTab from './rehearsal/RehearsalTab.svelte'
  import RoundsTab from './rounds/RoundsTab.svelte'
  import ScenariosTab from './table/ScenariosTab.svelte'
  import ModelsTab from './variants/ModelsTab.svelte'
  import SubgroupsTab from './variants/SubgroupsTab.svelte'

  const tabs = [
    {
      label: 'Scenarios',
      page: ScenariosTab,
      lead: 'The answer under each way of handling unusual customers. Select one to see who goes, or to report it.'
    },
    {
      label: 'Rehearsal',
      page: RehearsalTab,
      lead: 'Which scenario can be trusted here? A known answer is planted in these customers, and each tries to find it.'
    },
    {
      label: 'Every cutoff',
      page: CurveTab,
      lead: 'The answer at every possible cutoff of one diagnostic, as customers leave, worst first.'
    },
    {
      label: 'Rounds',
      page: RoundsTab,
      lead: 'Screen, refit and screen again: like an onion, each round can show another layer.'
    },
    {
      label: 'Fragility',
      page: FragilityTab,
      lead: 'How few customers would have to go for the answer to reach a figure that matters.'
    },
    {
      label: 'Overlap',
      page: OverlapTab,
      lead: 'Which diagnostics flag the same customers. A flag is a reason to look, not a verdict.'
    },
    {
      label: 'Subgroups',
      page: SubgroupsTab,
      lead: 'The same comparison within each sector, contractor, year or other group.'
    },
    { label: 'Saved models', page: ModelsTab, lead: 'The same comparison under each model that you have saved.' },
    {
      label: 'Agree on a plan',
      page: PlanTab,
      lead: 'Share the rules without the data, so that all parties can agree on them before the result.'
    }
  ]

  /** The tab that was open when the user last left the step. */
  let left = { studyId: '', place: 0 }
</script>

<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right'
  import Plus from '@lucide/svelte/icons/plus'
  import { fullRowOf } from '@shared/compare/rows'
  import { onMount, tick } from 'svelte'
  import Notice from '../../components/Notice.svelte'
  import Segmented from '../../components/Segmented.svelte'
  import StepPage from '../../components/StepPage.svelte'
  import { study } from '../../state/study.svelte'
  import { view } from '../../state/view.svelte'
  import ScenarioBuilder from './builder/ScenarioBuilder.svelte'
  import { comparison } from './live-comparison.svelte'

  const studyId = study.id
  let place = $state(left.studyId === studyId ? left.place : 0)
  $effect(() => void (left = { studyId, place }))
  // A Cancel in another step also stops the bar's range, and coming here asks for it anew.
  onMount(comparison.retry)
  let building = $state(false)
  const tab = $derived(tabs[place])
  const modelProblem = $derived(tab.page === PlanTab ? null : fullRowOf(comparison.rows).problem)

  async function showRow(name: string): Promise<void> {
    place = 0
    await tick()
    const names = [...document.querySelectorAll<HTMLElement>('[role=tabpanel] tbody th button')]
    const button = names.find(({ textContent }) => textContent === name)
    button?.scrollIntoView({ block: 'center' })
    button?.focus()
  }
</script>

<StepPage title="Compare" lead={tab.lead}>
  {#snippet actions()}
    <button onclick={() => (building = true)}><Plus size={16} />Add a scenario</button>
    <button class="primary" onclick={() => (view.step = 'results')}>See the results<ArrowRight size={16} /></button>
  {/snippet}
  <div class="ways">
    <Segmented
      tabs
      label="Ways to compare"
      value={place}
      options={tabs.map(({ label }, value) => ({ label, value }))}
      onchange={(chosen) => (place = chosen)}
    />
  </div>
  {#if modelProblem}
    <Notice tone="problem">
      {modelProblem}
      {#snippet actions()}<button class="small" onclick={() => (view.step = 'model')}>Go to Model</button>{/snippet}
    </Notice>
  {:else}
    <div class="stack" role="tabpanel" aria-label={tab.label}><tab.page /></div>
  {/if}
</StepPage>
{#if building}<ScenarioBuilder onsaved={showRow} onclose={() => (building = false)} />{/if}

<style>
  @container main (width < 860px) {
    .ways :global([role='tab']) {
      padding-inline: 7px;
      font-size: 13px;
    }
  }
</style>

<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right'
  import Notice from '../../components/Notice.svelte'
  import Results from '../../components/Results.svelte'
  import StepPage from '../../components/StepPage.svelte'
  import { currentColumns } from '../../state/columns'
  import { study } from '../../state/study.svelte'
  import { view } from '../../state/view.svelte'
  import { applyPlan } from '../compare/plan-file/commands.svelte'
  import ComparisonGroup from '../comparison/ComparisonGroup.svelte'
  import { billsAreUnbuilt } from '../data/bills/unbuilt'
  import UnusedFile from '../data/bills/UnusedFile.svelte'
  import ModelEditor from './ModelEditor.svelte'

  const columns = currentColumns()
</script>

{#snippet toData()}
  <button class="small" onclick={() => (view.step = 'data')}>Go to Data</button>
{/snippet}

<StepPage title="Model" lead="Choose how savings are measured and check the columns; then see who moves the answer.">
  {#snippet actions()}
    <button onclick={applyPlan}>Apply a saved plan…</button>
    <button class="primary" disabled={!study.plan.model} onclick={() => (view.step = 'diagnose')}>
      See who moves it<ArrowRight size={15} />
    </button>
  {/snippet}
  {#if study.workspace?.notes}<Notice><strong>What to notice.</strong> {study.workspace.notes}</Notice>{/if}
  <UnusedFile />
  {#if study.plan.model || !billsAreUnbuilt()}
    <Results of={columns} remedy={toData}>
      {#snippet children(list)}<ModelEditor columns={list} />{/snippet}
    </Results>
    <ComparisonGroup />
  {/if}
</StepPage>

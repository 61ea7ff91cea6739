<!-- @component A study that starts from bills: the form until the customer table is built, and then what came of it. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download'
  import Card from '../../../components/Card.svelte'
  import Disclosure from '../../../components/Disclosure.svelte'
  import Notice from '../../../components/Notice.svelte'
  import Results from '../../../components/Results.svelte'
  import { saveAnswer } from '../../../state/exports'
  import { query } from '../../../state/query.svelte'
  import { study } from '../../../state/study.svelte'
  import Attrition from './Attrition.svelte'
  import BillsForm from './BillsForm.svelte'
  import BillsSummary from './BillsSummary.svelte'
  import { BillsDraft } from './draft.svelte'
  import { remediesFor } from './remedies'

  const draft = new BillsDraft()
  const built = $derived(study.plan.bills !== undefined)
  const summary = query(
    'billsSummary',
    () => (built ? null : undefined),
    () => study.fitPlan
  )
  const failed = $derived(!summary.pending && summary.problem?.code !== 'cancelled' ? summary.problem : undefined)
  const ready = $derived(summary.value !== undefined && !summary.problem)
  let editing = $state(false)
  let top: HTMLElement

  $effect(() => {
    if (built && (failed || (draft.unapplied && !draft.files.pending))) editing = true
  })

  function showResults(): void {
    editing = false
    top.closest('main')?.scrollTo({ top: 0 })
  }
</script>

<div class="stack" bind:this={top}>
  {#if built}
    <Card
      title="Customers from bills"
      lead={failed
        ? 'The customer table cannot be built yet.'
        : 'Each customer now has a year’s usage before and after: pre_usage and post_usage.'}
    >
      {#snippet actions()}
        <button disabled={!ready} onclick={() => saveAnswer('customerTableCsv', null, 'Customers', 'csv')}>
          <Download size={15} />Export the customer table, with real ids
        </button>
      {/snippet}
      {#if failed}
        <Notice tone="problem">
          {failed.message}
          {#snippet actions()}
            {#each remediesFor(failed) as { label, changes } (label)}
              <button onclick={() => (study.edit(label, changes), showResults())}>{label}</button>
            {/each}
          {/snippet}
        </Notice>
      {:else}
        <Results of={summary}>
          {#snippet children(value)}<BillsSummary summary={value} />{/snippet}
        </Results>
      {/if}
      <Disclosure label="Files, columns and weather" bind:open={editing}>
        <BillsForm {draft} onapplied={showResults} />
      </Disclosure>
    </Card>
    {#if ready}<Attrition />{/if}
  {:else}
    <Card
      title="From bills to customers"
      lead="Check the columns suggested from the headers, then build the customer table."
    >
      <BillsForm {draft} onapplied={showResults} />
    </Card>
  {/if}
</div>

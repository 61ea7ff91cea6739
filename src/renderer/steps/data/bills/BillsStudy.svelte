<!-- @component A study that starts from bills: the form until the customer table is built, and then what came of it. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download'
  import Card from '../../../components/Card.svelte'
  import Disclosure from '../../../components/Disclosure.svelte'
  import Results from '../../../components/Results.svelte'
  import { saveAnswer } from '../../../state/exports'
  import { study } from '../../../state/study.svelte'
  import Attrition from './Attrition.svelte'
  import BillsForm from './BillsForm.svelte'
  import BillsSummary from './BillsSummary.svelte'
  import { LiveForm } from './form.svelte'
  import Losses from './Losses.svelte'
  import Refusal from './Refusal.svelte'

  const form = new LiveForm()
  const built = $derived(study.plan.bills !== undefined)
  // While other answers wait, the engine keeps the one cleaning that they need, and what is in use is not shown.
  const { summary, refusal, unapplied } = $derived(form)
  const ready = $derived(!unapplied && summary.value !== undefined && !summary.problem)
  let editing = $state(false)
  let top: HTMLElement | null

  $effect(() => {
    if (built && !form.files.pending && (refusal || form.files.problem || unapplied || form.answers.lacking.length > 0))
      editing = true
  })

  function showResults(): void {
    editing = false
    top?.scrollIntoView({ block: 'start' })
  }
</script>

<div class="stack" bind:this={top}>
  {#if built}
    <Card
      title="Customers from bills"
      lead={unapplied
        ? 'The form has changes that no result uses yet.'
        : refusal || form.answers.lacking.length > 0
          ? 'The customer table cannot be built yet.'
          : `The customers who have ${study.plan.panel ? 'enough months' : 'a year’s usage'} before and after, and what became of the rest.`}
    >
      {#snippet actions()}
        <button disabled={!ready} onclick={() => saveAnswer('customerTableCsv', null, 'Customers', 'csv')}>
          <Download size={15} />Export the customer table, with real ids
        </button>
      {/snippet}
      {#if !unapplied && refusal}
        <Refusal problem={refusal} {form} />
      {:else if !unapplied}
        <Results of={summary}>
          {#snippet children(value)}
            <Losses summary={value} {form} />
            <BillsSummary summary={value} />
          {/snippet}
        </Results>
      {/if}
      <Disclosure label="Files, columns and weather" bind:open={editing}>
        <BillsForm {form} onapplied={showResults} />
      </Disclosure>
    </Card>
    {#if ready}<Attrition />{/if}
  {:else}
    <Card
      title="From bills to customers"
      lead="Check the columns that are suggested, and what was understood, then build the customer table."
    >
      <BillsForm {form} onapplied={showResults} />
    </Card>
  {/if}
</div>

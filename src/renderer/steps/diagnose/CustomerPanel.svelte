<!-- @component One customer, for research: who they are, what they do to the headline, and what was decided. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { rowSetOf } from '@shared/diagnose/row-set'
  import { unitOfVariable } from '@shared/diagnose/units'
  import { decisionWords } from '@shared/diagnose/words'
  import { count, figure, listed } from '@shared/format'
  import { amountWithUnit, headlineMeaning } from '@shared/headline'
  import type { Decision } from '@shared/plan/decision'
  import { variableLabel } from '@shared/plan/variable'
  import { inSentence } from '@shared/report/column-words'
  import Notice from '../../components/Notice.svelte'
  import Results from '../../components/Results.svelte'
  import Stat from '../../components/Stat.svelte'
  import { query } from '../../state/query.svelte'
  import { study } from '../../state/study.svelte'
  import { view } from '../../state/view.svelte'
  import CustomerMatches from '../comparison/CustomerMatches.svelte'
  import CustomerBills from '../data/bills/CustomerBills.svelte'
  import DiagnosticValues from './customer/DiagnosticValues.svelte'
  import SourceValues from './customer/SourceValues.svelte'
  import DecisionDialog from './decisions/DecisionDialog.svelte'
  import { verbs, withdraw } from './decisions/decisions'
  import { explorationOf } from './exploration.svelte'
  import CustomerMonths from './monthly/CustomerMonths.svelte'
  import { everyRule } from './table/listing-columns'
  import { withoutStale } from './without-stale'

  const { row }: { row: number } = $props()

  const exploration = explorationOf()
  const record = query(
    'customerRecord',
    () => ({ row }),
    () => study.fitPlan
  )
  const influence = query(
    'customerInfluence',
    () => study.plan.model && { row, after: exploration.after, rules: everyRule(study.plan, exploration.choices) },
    () => study.fitPlan
  )
  const inFit = $derived(
    influence.value && !influence.problem && !('leftOut' in influence.value) ? influence.value : undefined
  )
  const decisions = $derived(study.plan.decisions?.filter(({ id }) => id === record.value?.id) ?? [])
  const outcomeUnit = $derived(unitOfVariable(study.plan, study.plan.model?.outcome))
  const headlineName = $derived(headlineMeaning(study.plan).name)
  const rows = $derived(rowSetOf([row]))
  let deciding: Decision['action'] | undefined = $state()

  function onkeydown({ key }: KeyboardEvent): void {
    if (key === 'Escape' && !document.querySelector('dialog[open], :popover-open')) view.customer = null
  }
</script>

<svelte:window {onkeydown} />

<div class="panel stack">
  <div class="heading">
    <div>
      <h2>Customer {record.value?.id ?? ''}</h2>
      {#if record.value}
        {const { sheetRow, fileName } = $derived(record.value)}
        <p class="small muted">{sheetRow ? `Row ${count(sheetRow)} of ${fileName}` : 'Known from the bills only'}</p>
      {/if}
    </div>
    <button class="icon" aria-label="Close the customer" onclick={() => (view.customer = null)}><X size={17} /></button>
  </div>

  <Results of={withoutStale(influence)}>
    {#snippet children(found)}
      {#if 'leftOut' in found}
        <Notice>Not in the fit. {found.leftOut}.</Notice>
      {:else}
        <div class="figures" role="group" aria-label={headlineName}>
          <h3 class="small">{headlineName}</h3>
          <Stat label="With them" value={figure(found.headline)} />
          <Stat label="Without them" value={figure(found.headlineWithout)} />
        </div>
        <p class="summary">
          {#if !study.plan.panel}
            Their {inSentence(variableLabel(study.plan.model?.outcome ?? ''), study.plan)} is {amountWithUnit(
              found.outcome,
              {
                unit: outcomeUnit
              }
            )}; the model expects
            {figure(found.fitted)}.
          {/if}
          {#if found.why.length > 0}<strong>Flagged:</strong> {listed(found.why, 10)}.{:else}No diagnostic flags them.{/if}
          {#if study.plan.decisions?.length}<span class="muted">
              ({found.after ? 'After' : 'Before'} decisions.)
            </span>{/if}
        </p>
      {/if}
    {/snippet}
  </Results>

  <section class="stack tight" aria-label="Decision">
    {#each decisions as decision, place (place)}
      <div class="decision small">
        <p>
          <strong>{decisionWords(decision)}</strong> <span class="muted">{decision.date}</span><br />{decision.reason}
        </p>
        <button class="small" onclick={() => withdraw([decision])}>Withdraw</button>
      </div>
    {/each}
    <div class="verbs">
      {#each Object.entries(verbs) as [action, verb] (action)}
        <button class="small" disabled={!record.value} onclick={() => (deciding = action as Decision['action'])}>
          {verb}
        </button>
      {/each}
    </div>
  </section>

  {#if study.plan.panel && inFit}<CustomerMonths {row} after={inFit.after} />{/if}
  <CustomerBills {row} />
  <CustomerMatches {row} />

  <Results of={record}>
    {#snippet children(found)}
      {#if found}<SourceValues values={found.values} {decisions} />{:else}<p>The data no longer has this row.</p>{/if}
    {/snippet}
  </Results>

  {#if inFit}
    <div class={['stack tight', { stale: influence.pending }]}>
      <DiagnosticValues {row} after={inFit.after} influence={inFit} />
    </div>
  {/if}
</div>

{#if deciding}
  <DecisionDialog {rows} action={deciding} values={record.value?.values} onclose={() => (deciding = undefined)} />
{/if}

<style>
  .panel {
    gap: 12px;
    padding: 14px 16px 24px;
  }
  .panel :global(table.data :is(th, td)) {
    height: 28px;
    padding-inline: 0 10px;
  }
  .panel :global(table.data :is(th, td):last-child) {
    padding-right: 0;
  }
  .heading,
  .decision {
    display: flex;
    align-items: start;
    justify-content: space-between;
    gap: 8px;
  }
  h2 {
    font-size: 17px;
  }
  .figures {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }
  h3 {
    grid-column: span 2;
  }
  .summary {
    font-size: 13px;
  }
  .decision {
    padding: 8px 10px;
    border-radius: var(--radius-small);
    background: var(--sunken);
  }
  .verbs {
    display: flex;
    gap: 4px;
  }
  .verbs button {
    flex: auto;
  }
</style>

<!-- @component The questions that turn bills, tracking data and weather into a table of customers. -->
<script lang="ts">
  import { listed } from '@shared/format'
  import { variableLabel } from '@shared/plan/variable'
  import { type FileSummary, withFiles } from '@shared/workspace'
  import Busy from '../../../components/Busy.svelte'
  import Notice from '../../../components/Notice.svelte'
  import NumberField from '../../../components/NumberField.svelte'
  import { editInputs } from '../../../state/review.svelte'
  import { study } from '../../../state/study.svelte'
  import BillFields from './BillFields.svelte'
  import ColumnSelect from './ColumnSelect.svelte'
  import type { BillsDraft } from './draft.svelte'
  import FileSection from './FileSection.svelte'
  import WeatherSections from './WeatherSections.svelte'

  const { draft, onapplied }: { draft: BillsDraft; onapplied: () => void } = $props()
  const files = $derived(draft.files.value ?? {})
  const { bills, tracking, lacking } = $derived(draft)

  /** A study's only file goes back to being its data. */
  async function removeBills(file: FileSummary): Promise<void> {
    const others = study.files.filter((other) => other !== file)
    const isOnly = !others.some(({ role }) => role === 'bills' || role === 'data')
    if (isOnly) study.edit(`Remove ${file.name}`, { bills: undefined }, withFiles(others, 'data', [file]))
    else await editInputs(`Remove ${file.name}`, {}, others)
  }

  function apply(): void {
    draft.apply()
    onapplied()
  }
</script>

{#if draft.files.problem}
  <Notice tone="problem">
    {draft.files.problem.message}
    {#snippet actions()}<button class="small" onclick={() => draft.files.retry()}>Try again</button>{/snippet}
  </Notice>
{/if}

<FileSection
  role="bills"
  title="Bills"
  lead="One file or several, such as one for each year, with the same columns."
  add="Add bills…"
  addMore="Add more bills…"
  onremove={removeBills}
>
  {#if files.bills}<BillFields file={files.bills} {bills} onchange={(answers) => draft.choose('bills', answers)} />{/if}
</FileSection>

<FileSection
  role="data"
  title="Tracking table"
  lead="A row for each customer, with the installation date and claimed savings. Those with neither are the comparison group."
  add="Add the tracking table…"
  primary
>
  {#if files.tracking}
    {const file = $derived(files.tracking)}
    <div class="fields">
      <ColumnSelect
        label="Account number"
        {file}
        value={tracking.id}
        onchange={(id) => draft.choose('tracking', { id })}
      />
      <ColumnSelect
        label="Claimed savings"
        none="None"
        {file}
        value={tracking.claimed === undefined ? undefined : variableLabel(tracking.claimed)}
        onchange={(claimed) => draft.choose('tracking', { claimed })}
      />
      <ColumnSelect
        label="Installation date"
        {file}
        value={bills.installed}
        onchange={(installed) => draft.choose('bills', { installed })}
      />
      <ColumnSelect
        label="Completion date"
        none="The same day"
        {file}
        value={bills.completed}
        onchange={(completed) => draft.choose('bills', { completed })}
      />
      <NumberField
        label="Blackout (days)"
        hint="Bills this near the work, on either side, are not used."
        whole
        min={0}
        max={3650}
        placeholder="0"
        value={bills.blackoutDays}
        onchange={(blackoutDays) => draft.choose('bills', { blackoutDays })}
      />
    </div>
  {/if}
</FileSection>

<WeatherSections {files} {draft} />

<div class="row foot">
  <button class="primary" disabled={lacking.length > 0 || draft.files.pending || !draft.unapplied} onclick={apply}>
    {study.plan.bills ? 'Apply changes' : 'Build the customer table'}
  </button>
  {#if draft.files.pending}
    <Busy progress={draft.files.progress} />
  {:else if lacking.length > 0}
    <span class="small muted" role="status">Still needed: {listed(lacking)}.</span>
  {:else if !files.weather}
    <span class="small muted">No weather has been added, so usage is annualized by days.</span>
  {/if}
</div>

<style>
  .foot {
    position: sticky;
    bottom: 0;
    margin-bottom: -12px;
    padding: 12px 0;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }
</style>

<!-- @component The questions that turn bills, tracking data and weather into a table of customers. -->
<script lang="ts">
  import { fewestDays } from '@shared/bills'
  import { listed } from '@shared/format'
  import { type FileSummary, withFiles } from '@shared/workspace'
  import Busy from '../../../components/Busy.svelte'
  import Notice from '../../../components/Notice.svelte'
  import NumberField from '../../../components/NumberField.svelte'
  import Results from '../../../components/Results.svelte'
  import { editInputs } from '../../../state/review.svelte'
  import { study } from '../../../state/study.svelte'
  import BillFields from './BillFields.svelte'
  import ColumnSelect from './ColumnSelect.svelte'
  import FileSection from './FileSection.svelte'
  import type { LiveForm } from './form.svelte'
  import FormSection from './FormSection.svelte'
  import Losses from './Losses.svelte'
  import Refusal from './Refusal.svelte'
  import Understood from './Understood.svelte'
  import WeatherSections from './WeatherSections.svelte'

  const { form, onapplied }: { form: LiveForm; onapplied: () => void } = $props()
  const { known, summary, refusal } = $derived(form)
  const { layout, years, lacking } = $derived(form.answers)

  /** A study's only file goes back to being its data. Otherwise the answers stay, for the files that come next. */
  async function removeBills(removed: FileSummary[]): Promise<void> {
    const others = study.files.filter((file) => !removed.includes(file))
    const isOnly = removed.length === 1 && !others.some(({ role }) => role === 'bills' || role === 'data')
    if (isOnly) study.edit('Remove bills', { bills: undefined }, withFiles(others, 'data', removed))
    else await editInputs('Remove bills', {}, others)
  }

  async function apply(): Promise<void> {
    if (await form.apply()) onapplied()
  }
</script>

{#if form.files.problem}
  <Notice tone="problem">
    {form.files.problem.message}
    {#snippet actions()}<button class="small" onclick={() => form.files.retry()}>Try again</button>{/snippet}
  </Notice>
{/if}

<FileSection
  role="bills"
  title="Bills"
  lead="One file or many, such as one for each year or each account."
  add="Add bills…"
  addMore="Add more bills…"
  onremove={removeBills}
>
  {#if known.bills}
    <BillFields
      file={known.bills}
      {layout}
      needsHeatContent={refusal?.code === 'heatContentNeeded'}
      onchange={(answers) => form.choose('layout', answers)}
    />
  {:else if study.plan.bills && !form.files.pending}
    <div>
      <button
        class="link small"
        onclick={() => editInputs('Stop using bills', { bills: undefined, billsDraft: undefined })}
      >
        Go on without bills
      </button>
    </div>
  {/if}
</FileSection>

<FileSection
  role="data"
  title="Tracking table"
  lead="The program’s customers, with the date of each one’s work."
  add="Add the tracking table…"
  primary
>
  {#if known.tracking}
    {const file = $derived(known.tracking)}
    <div class="fields">
      <ColumnSelect
        label="Installation date"
        {file}
        doubts={file.doubts.installed}
        value={years.installed}
        onchange={(installed) => form.choose('years', { installed })}
      />
      <ColumnSelect
        label="Completion date"
        none={study.plan.combine ? 'The latest of those dates' : 'The same day'}
        {file}
        doubts={file.doubts.completed}
        value={years.completed}
        onchange={(completed) => form.choose('years', { completed })}
      />
      <NumberField
        label="Blackout (days)"
        hint="Bills this near the work, on either side, are not used."
        whole
        min={0}
        max={3650}
        placeholder="0"
        value={years.blackoutDays}
        onchange={(blackoutDays) => form.choose('years', { blackoutDays })}
      />
      <NumberField
        label="Days needed for a year"
        whole
        min={90}
        max={365}
        placeholder={String(known.weather ? fewestDays.withWeather : fewestDays.without)}
        value={years.leastDays}
        onchange={(leastDays) => form.choose('years', { leastDays })}
      />
    </div>
  {/if}
</FileSection>

<WeatherSections {form} />

{#if lacking.length === 0 && (form.unapplied || !refusal)}
  <FormSection title="What was understood" lead="If any of this looks wrong, so is a column or a unit above.">
    {#if refusal}
      <Refusal problem={refusal} {form} />
    {:else}
      <Results of={summary}>
        {#snippet children(value)}
          <Understood understood={value.understood} />
          {#if form.unapplied}<Losses summary={value} {form} />{/if}
        {/snippet}
      </Results>
    {/if}
  </FormSection>
{/if}

<div class="row foot">
  <button class="primary" disabled={lacking.length > 0 || !form.unapplied || Boolean(refusal)} onclick={apply}>
    {study.plan.bills ? 'Apply changes' : 'Build the customer table'}
  </button>
  {#if study.plan.bills && study.plan.billsDraft && form.unapplied}
    <button onclick={() => study.edit('Discard changes to the bills', { billsDraft: undefined })}>
      Discard changes
    </button>
  {/if}
  {#if form.files.pending}
    <Busy progress={form.files.progress} />
  {:else if lacking.length > 0}
    <span class="small muted" role="status">Still needed: {listed(lacking)}.</span>
  {:else if refusal}
    <span class="small muted" role="status">The files cannot be read this way: see the message above.</span>
  {:else if !known.weather}
    <span class="small muted">No weather has been added, so usage is annualized by days.</span>
  {/if}
</div>

<style>
  .foot {
    position: sticky;
    z-index: 1;
    bottom: 0;
    margin-bottom: -12px;
    padding: 12px 0;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }
</style>

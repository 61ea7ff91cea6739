<!-- @component Which column of the bills is which. What these bills have no use for stays under "More". -->
<script lang="ts">
  import { quoted } from '@shared/format'
  import type { BillsLayout } from '@shared/plan/bills'
  import type { BillsFiles } from '@shared/queries/bills'
  import Disclosure from '../../../components/Disclosure.svelte'
  import NumberField from '../../../components/NumberField.svelte'
  import { optionsOf, type Option } from '../../../components/options'
  import Select from '../../../components/Select.svelte'
  import ColumnSelect from './ColumnSelect.svelte'
  import SourceFields from './SourceFields.svelte'
  import ValueTicks from './ValueTicks.svelte'

  interface Props {
    file: NonNullable<BillsFiles['bills']>
    layout: BillsLayout
    needsHeatContent: boolean
    onchange: (answers: BillsLayout) => void
  }
  const { file, layout, needsHeatContent, onchange }: Props = $props()

  type Kind = 'end' | 'month' | 'readings' | 'wide'
  type ColumnKey = 'start' | 'end' | 'days' | 'month' | 'year' | 'readings' | 'usage' | 'meter' | 'unit' | 'parts'

  const kinds: Option<Kind>[] = $derived([
    { value: 'end', label: 'A bill' },
    { value: 'month', label: 'A calendar month' },
    { value: 'readings', label: 'A daily or hourly reading' },
    ...(file.monthStems.length > 0 ? [{ value: 'wide' as const, label: 'An account, with a column a month' }] : [])
  ])
  const kind: Kind = $derived(
    layout.wide ? 'wide' : ((['month', 'readings'] as const).find((key) => layout[key]) ?? 'end')
  )
  const accounts: Option<string | null>[] = $derived([
    ...optionsOf(file.columns.map(({ name }) => name)),
    { value: null, label: 'In each file’s name' }
  ])
  const withFewValues = $derived({ columns: file.columns.filter(({ values }) => values) })
  const rows = $derived(layout.rows ?? [])

  /** The dates that were chosen carry over, so that each kind has its column. */
  function chooseKind(next: Kind): void {
    const dates = layout.end ?? layout.month ?? layout.readings ?? file.columns[0].name
    const cleared = {
      start: undefined,
      end: undefined,
      days: undefined,
      month: undefined,
      year: undefined,
      readings: undefined
    }
    const usage = next === 'wide' ? file.monthStems[0] : layout.wide ? undefined : layout.usage
    const first = next === 'readings' ? (layout.start ?? dates) : dates
    // A reading's date is a start. Taken as the end, it would move every bill a month back.
    const { start, end } = file.suggested
    const period = next === 'end' && first === start && { start, end }
    onchange({ ...cleared, usage, wide: undefined, [next]: next === 'wide' || first, ...period })
  }
</script>

{#snippet column(key: ColumnKey, label: string, none?: string)}
  <ColumnSelect
    {label}
    {none}
    {file}
    doubts={file.doubts[key]}
    value={layout[key]}
    onchange={(name) => onchange({ [key]: name })}
  />
{/snippet}

{#snippet tick(label: string, checked: boolean | undefined, answers: (checked: true | undefined) => BillsLayout)}
  <label class="check">
    <input
      type="checkbox"
      {checked}
      onchange={(event) => onchange(answers(event.currentTarget.checked || undefined))}
    />{label}
  </label>
{/snippet}

<!-- Each stands with the others while it is in use, and otherwise under "More". -->
{#snippet optional(inUse: boolean)}
  {#if kind === 'end' && Boolean(layout.days) === inUse}{@render column(
      'days',
      'Days in the bill',
      'Counted from the dates'
    )}{/if}
  {#if Boolean(layout.meter) === inUse}{@render column('meter', 'Meter', 'One to an account')}{/if}
  {#if Boolean(layout.unit) === inUse}{@render column('unit', 'Units', 'The same in every row')}{/if}
  {#if Boolean(layout.parts) === inUse}{@render column('parts', 'Parts to add up', 'One row to a bill')}{/if}
  {#if (needsHeatContent || layout.thermsPerCcf !== undefined) === inUse}
    <NumberField
      label="Therms per CCF"
      min={0.5}
      max={3}
      placeholder="Not needed"
      value={layout.thermsPerCcf}
      onchange={(thermsPerCcf) => onchange({ thermsPerCcf })}
    />
  {/if}
  {#if (kind === 'end' || kind === 'month') && Boolean(layout.estimated) === inUse}
    <ColumnSelect
      label="Read type"
      none="All reads are actual"
      file={withFewValues}
      value={layout.estimated?.column}
      onchange={(column) => onchange({ estimated: column === undefined ? undefined : { column, among: [] } })}
    />
  {/if}
{/snippet}

<div class="fields">
  <Select label="Each row is" value={kind} options={kinds} onchange={chooseKind} />
  <Select
    label="Account number"
    value={layout.accountInFileName ? null : layout.account}
    placeholder={layout.account}
    options={accounts}
    onchange={(account) =>
      onchange({ account: account ?? undefined, accountInFileName: account === null || undefined })}
  />
  {#if kind === 'wide'}
    <Select
      label="Monthly columns"
      value={layout.usage}
      options={file.monthStems.map((stem) => ({ value: stem, label: stem || 'Named by month alone' }))}
      onchange={(usage) => onchange({ usage })}
    />
  {:else}
    {@render column('usage', 'Usage')}
  {/if}
  {#if kind === 'end'}
    {@render column('start', 'Start date', layout.days ? 'The end, less its days' : 'The previous read')}
    {@render column('end', 'End date (the read)')}
  {:else if kind === 'month'}
    {@render column('month', 'Month')}
    {@render column('year', 'Year', 'Written with the month')}
  {:else if kind === 'readings'}
    {@render column('readings', 'Date of the reading')}
  {/if}
  {@render optional(true)}
</div>
{#each rows as chosen, place (chosen.column)}
  <ValueTicks
    legend="Rows to use, by {quoted(chosen.column)}"
    {file}
    {chosen}
    onchange={(next) => onchange({ rows: rows.with(place, next) })}
  />
{/each}
{#if layout.estimated}
  <ValueTicks
    legend="Which mean an estimated read?"
    {file}
    chosen={layout.estimated}
    onchange={(estimated) => onchange({ estimated })}
  />
{/if}
<Disclosure label="More about the bills">
  <div class="fields">
    {@render optional(false)}
    {#each [...rows, undefined] as chosen, place (place)}
      <ColumnSelect
        label={place === 0 ? 'Choose rows by' : 'And by'}
        none={place === 0 ? 'Use every row' : 'Nothing else'}
        file={{
          columns: withFewValues.columns.filter(
            ({ name }) => !rows.some((other) => other !== chosen && other.column === name)
          )
        }}
        value={chosen?.column}
        onchange={(column) => {
          const next = rows.toSpliced(place, 1, ...(column === undefined ? [] : [{ column, among: [] }]))
          onchange({ rows: next.length > 0 ? next : undefined })
        }}
      />
    {/each}
    <SourceFields sheets={file.sheets} source={layout.source} onchange={(source) => onchange({ source })} />
  </div>
  {@render tick('The fuel is gas, whatever its unit', layout.fuel === 'gas', (gas) => ({ fuel: gas && 'gas' }))}
  {@render tick('Rows of one meter and period are always rebills', layout.rebills, (rebills) => ({ rebills }))}
  {@render tick('Drop and count bills that end before they start', layout.dropBackwards, (dropBackwards) => ({
    dropBackwards
  }))}
</Disclosure>

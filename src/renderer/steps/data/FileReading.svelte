<!-- @component What was understood of a file, with each part open to correction. It opens by itself on a problem. -->
<script lang="ts">
  import { count, counted } from '@shared/format'
  import { noRowChoices } from '@shared/project/reading'
  import type { Source } from '@shared/plan/source'
  import type { Preview } from '@shared/queries/data'
  import Disclosure from '../../components/Disclosure.svelte'
  import Notice from '../../components/Notice.svelte'
  import NumberField from '../../components/NumberField.svelte'
  import { optionsOf } from '../../components/options'
  import Select from '../../components/Select.svelte'
  import Table from '../../components/Table.svelte'
  import { dateOrderWords, decimalWords, optionsFrom, separatorWords, setAsideWords } from './words'

  interface Props {
    preview: Preview
    source: Source | undefined
    /** Gives the name of the step of undo, and the keys of the source that change. */
    onchange: (label: string, changes: Source) => void
  }
  const { preview, source = {}, onchange }: Props = $props()
  type SetAside = Preview['setAside'][number]

  let open = $state(false)
  $effect(() => {
    if (preview.problems.length > 0) open = true
  })

  const understood = $derived(
    [
      preview.sheets.length > 1 && preview.sheet && `sheet “${preview.sheet}”`,
      preview.separator && `split at ${separatorWords[preview.separator].toLowerCase()}`,
      preview.headerRow !== undefined && (preview.headerRow ? `names in row ${preview.headerRow}` : 'no column names'),
      preview.decimal && `decimal ${preview.decimal === '.' ? 'point' : 'comma'}`,
      preview.dates && `${preview.dates === 'dmy' ? 'day' : 'month'} first`,
      preview.setAsideCount > 0 && `${counted(preview.setAsideCount, 'row')} set aside`
    ].filter(Boolean)
  )
  const headerOptions = $derived([
    ...preview.opening.map(({ row, text }) => ({ value: row, label: `Row ${row}: ${text.slice(0, 50)}` })),
    { value: 0, label: 'There are none' }
  ])
  const undecided = (code: string): string =>
    preview.problems.some((problem) => problem.code === code) ? 'Choose…' : 'Makes no difference'

  const without = (rows: number[] | undefined, row: number): number[] | undefined => {
    const others = rows?.filter((other) => other !== row)
    return others?.length ? others : undefined
  }

  const keep = ({ row, reason }: SetAside): void =>
    onchange(
      `Use row ${row}`,
      reason === 'chosen'
        ? { skipRows: without(source.skipRows, row) }
        : { keepRows: [...(source.keepRows ?? []), row] }
    )

  const skip = (row: number): void =>
    onchange(`Set row ${row} aside`, {
      keepRows: without(source.keepRows, row),
      skipRows: [...(without(source.skipRows, row) ?? []), row]
    })

  const corrections = $derived(Object.keys(source).filter((key) => key !== 'sheet'))
  const forget = (): void =>
    onchange('Read the file afresh', Object.fromEntries(corrections.map((key) => [key, undefined])))
</script>

{#snippet useRow(aside: SetAside)}
  {#if aside.reason !== 'title'}<button
      class="small"
      aria-label="Use as data: row {aside.row}"
      onclick={() => keep(aside)}
    >
      Use as data
    </button>{/if}
{/snippet}

{#each preview.problems as { code, message } (code)}<Notice tone="problem">{message}</Notice>{/each}

<Disclosure label="How the file was read{understood.length > 0 ? `: ${understood.join(', ')}` : ''}" bind:open>
  <div class="fields">
    {#if preview.sheets.length > 0}
      <Select
        label="Sheet"
        value={preview.sheet}
        options={optionsOf(preview.sheets)}
        onchange={(sheet) => onchange('Choose the sheet', { ...noRowChoices, sheet })}
      />
    {:else}
      <Select
        label="Separator"
        value={source.separator ?? preview.separator}
        options={optionsFrom(separatorWords)}
        onchange={(separator) => onchange('Choose the separator', { separator })}
      />
    {/if}
    <Select
      label="Column names"
      value={preview.headerRow}
      options={headerOptions}
      onchange={(headerRow) => onchange('Choose the row of column names', { headerRow })}
    />
    <Select
      label="Decimal mark"
      value={preview.decimal}
      placeholder={undecided('decimalUnsettled')}
      options={optionsFrom(decimalWords)}
      onchange={(decimal) => onchange('Choose the decimal mark', { decimal })}
    />
    <Select
      label="Date order"
      value={preview.dates}
      placeholder={undecided('dateOrderUnsettled')}
      options={optionsFrom(dateOrderWords)}
      onchange={(dates) => onchange('Choose the date order', { dates })}
    />
    {#key source}
      <NumberField
        label="Set a row aside"
        placeholder="Row number"
        hint="A total or note, not a customer"
        value={undefined}
        min={1}
        whole
        onchange={(row) => row && skip(row)}
      />
    {/key}
  </div>
  {#if preview.setAside.length > 0}
    <Table
      realIds
      label="Rows set aside"
      rows={preview.setAside}
      maxHeight={220}
      columns={[
        { label: 'Row', value: ({ row }) => String(row) },
        { label: 'Set aside as', value: ({ reason }) => setAsideWords[reason] },
        { label: 'What it says', value: ({ text }) => text },
        { label: 'Change', value: () => '', cell: useRow, numeric: true }
      ]}
    >
      {#snippet footnote()}
        {#if preview.setAsideCount > preview.setAside.length}The first {preview.setAside.length} of {count(
            preview.setAsideCount
          )}.{/if}
      {/snippet}
    </Table>
  {/if}
  {#if corrections.length > 0}
    <div><button class="small" onclick={forget}>Forget my corrections</button></div>
  {/if}
</Disclosure>

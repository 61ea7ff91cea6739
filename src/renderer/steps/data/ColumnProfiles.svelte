<script lang="ts">
  import { count, counted } from '@shared/format'
  import { withEntry } from '@shared/plan/by-column'
  import { changedSource } from '@shared/project/reading'
  import type { ColumnType } from '@shared/plan/source'
  import type { ColumnProfile } from '@shared/queries/data'
  import Results from '../../components/Results.svelte'
  import Select from '../../components/Select.svelte'
  import Table from '../../components/Table.svelte'
  import { query } from '../../state/query.svelte'
  import { study } from '../../state/study.svelte'
  import Bars from './Bars.svelte'
  import ColumnDialog from './ColumnDialog.svelte'
  import { optionsFrom, typeWords } from './words'

  const { columnCount }: { columnCount: number } = $props()
  const pageLength = 25

  let wantedFirst = $state(0)
  let openName: string | undefined = $state()
  const first = $derived(wantedFirst < columnCount ? wantedFirst : 0)
  const profiles = query('columnProfiles', () => ({ first, count: pageLength }))
  const opened = $derived(profiles.value?.find(({ name }) => name === openName))
  const typeOptions = optionsFrom(typeWords).filter(({ value }) => value !== 'empty')

  function setType({ name, joined }: ColumnProfile, type: ColumnType): void {
    if (type === 'empty') return
    const { join } = study.plan
    const before = joined ? join?.source : study.plan.source
    const source = changedSource(before, { types: withEntry(before?.types, name, type) })
    study.edit(`Change the type of ${name}`, joined && join ? { join: { ...join, source } } : { source })
  }

  function valuesIn({ range, levelCount, problem }: ColumnProfile): string {
    if (problem) return 'Not read yet'
    return range ? range.join(' to ') : levelCount ? counted(levelCount, 'different value') : ''
  }
</script>

{#snippet name(profile: ColumnProfile)}
  <button class="link" onclick={() => (openName = profile.name)}>{profile.name}</button>
{/snippet}
{#snippet type(profile: ColumnProfile)}
  <Select
    bare
    label="Type of {profile.name}"
    placeholder={typeWords.empty}
    value={profile.type}
    options={typeOptions}
    onchange={(type) => setType(profile, type)}
  />
{/snippet}
{#snippet spread(profile: ColumnProfile)}
  {#if profile.bars.length > 0}<Bars counts={profile.bars} label="Spread of {profile.name}" />{/if}
{/snippet}
{#snippet odd(profile: ColumnProfile)}
  {#if profile.oddCount > 0}
    <button
      class="small"
      aria-label="{counted(profile.oddCount, 'odd value')} in {profile.name}"
      onclick={() => (openName = profile.name)}
    >
      {count(profile.oddCount)}
    </button>
  {:else}
    {profile.range ? 0 : '–'}
  {/if}
{/snippet}

<Results of={profiles}>
  {#snippet children(rows)}
    <Table
      realIds
      label="Column profiles"
      {rows}
      columns={[
        { label: 'Column', value: ({ name }) => name, cell: name },
        { label: 'Type', value: ({ type }) => typeWords[type], cell: type },
        { label: 'Spread', value: () => '', cell: spread },
        { label: 'Values', value: valuesIn },
        {
          label: 'Missing',
          value: ({ missing }) => missing,
          text: ({ missing, problem }) => count(problem ? null : missing),
          numeric: true
        },
        { label: 'Zeros', value: ({ zeros }) => zeros, text: ({ zeros }) => count(zeros), numeric: true },
        { label: 'Odd values', value: ({ oddCount }) => oddCount, cell: odd, numeric: true }
      ]}
    >
      {#snippet footnote()}
        <div class="row">
          {#if columnCount > pageLength}
            <span class="number">Columns {first + 1} to {first + rows.length} of {columnCount}</span>
            <button class="small" disabled={first === 0} onclick={() => (wantedFirst = first - pageLength)}>
              Earlier columns
            </button>
            <button
              class="small"
              disabled={first + pageLength >= columnCount}
              onclick={() => (wantedFirst = first + pageLength)}
            >
              Later columns
            </button>
          {/if}
          <span>Click a column’s name to see its odd values, or to say what means no data.</span>
        </div>
      {/snippet}
    </Table>
  {/snippet}
</Results>

{#if opened}<ColumnDialog profile={opened} onclose={() => (openName = undefined)} />{/if}

<style>
  .link {
    max-width: 280px;
    overflow-wrap: anywhere;
  }
</style>

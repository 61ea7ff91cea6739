<!-- @component The table of customers: its id, how it was read, and its rows, columns and second table. -->
<script lang="ts">
  import { counted } from '@shared/format'
  import { matchKey } from '@shared/plan/variable'
  import Card from '../../components/Card.svelte'
  import Notice from '../../components/Notice.svelte'
  import { optionsOf } from '../../components/options'
  import Results from '../../components/Results.svelte'
  import Segmented from '../../components/Segmented.svelte'
  import Select from '../../components/Select.svelte'
  import { query } from '../../state/query.svelte'
  import { study } from '../../state/study.svelte'
  import ColumnProfiles from './ColumnProfiles.svelte'
  import FileReading from './FileReading.svelte'
  import JoinPanel from './JoinPanel.svelte'
  import { changeSource, chooseId } from './reading'
  import Recodings from './Recodings.svelte'
  import RowGrid from './RowGrid.svelte'

  const { mayBeBills }: { mayBeBills: boolean } = $props()

  const tabs = optionsOf(['Rows', 'Columns', 'Second table'])
  let tab = $state(tabs[0].value)

  const preview = query('filePreview', () => ({ role: 'data' as const, source: study.plan.source ?? {} }))
  const isRead = $derived(Boolean(preview.value?.rowCount))
  const table = query('dataColumns', () => (isRead ? null : undefined))
  // The bills panel explains such a file's repeated ids, and offers the way out.
  const idProblem = $derived(
    mayBeBills && table.value?.idProblem?.code === 'idRepeated' ? undefined : table.value?.idProblem
  )
  const idColumn = $derived(
    preview.value?.columns.find((name) => matchKey(name) === matchKey(study.plan.id ?? '')) ?? study.plan.id ?? null
  )
</script>

<Results of={preview}>
  {#snippet children(read)}
    <Card
      title={read.fileName}
      lead={isRead ? `${counted(read.rowCount, 'row')} and ${counted(read.columns.length, 'column')}` : 'Not read yet'}
    >
      {#snippet actions()}
        {#if isRead}
          <span class="small muted" aria-hidden="true">Customer id</span>
          <Select
            bare
            label="Customer id"
            value={idColumn}
            options={[...optionsOf(read.columns), { value: null, label: 'None: number the rows' }]}
            onchange={(id) => chooseId(id ?? undefined)}
          />
        {/if}
      {/snippet}
      {#if idProblem}<Notice tone="problem">
          {idProblem.message}
          {idProblem.code === 'columnUnknown' ? 'Choose the customer id above.' : ''}
        </Notice>{/if}
      <FileReading preview={read} source={study.plan.source} onchange={changeSource} />
    </Card>
  {/snippet}
</Results>

{#if isRead}
  <Card>
    <Segmented tabs label="Views of the data" value={tab} options={tabs} onchange={(chosen) => (tab = chosen)} />
    <Results of={table}>
      {#snippet children(shown)}
        {#if tab === 'Rows'}
          <RowGrid table={shown} />
        {:else if tab === 'Columns'}
          <ColumnProfiles columnCount={shown.columns.length} />
        {:else}
          <JoinPanel />
        {/if}
      {/snippet}
    </Results>
  </Card>
  <Recodings />
{/if}

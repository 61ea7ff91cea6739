<!-- @component The table of customers: how it was read, and its rows, columns and second table. -->
<script lang="ts">
  import { counted } from '@shared/format'
  import Card from '../../components/Card.svelte'
  import { optionsOf } from '../../components/options'
  import Results from '../../components/Results.svelte'
  import Segmented from '../../components/Segmented.svelte'
  import { query } from '../../state/query.svelte'
  import { study } from '../../state/study.svelte'
  import ColumnProfiles from './ColumnProfiles.svelte'
  import FileReading from './FileReading.svelte'
  import JoinPanel from './JoinPanel.svelte'
  import { changeSource } from './reading'
  import Recodings from './Recodings.svelte'
  import RowGrid from './RowGrid.svelte'

  const tabs = optionsOf(['Rows', 'Columns', 'Second table'])
  let tab = $state(tabs[0].value)

  const preview = query('filePreview', () => ({ role: 'data' as const, source: study.plan.source ?? {} }))
  const isRead = $derived(Boolean(preview.value?.rowCount))
  const table = query('dataColumns', () => (isRead ? null : undefined))
</script>

<Results of={preview}>
  {#snippet children(read)}
    <Card
      title={read.fileName}
      lead={isRead ? `${counted(read.rowCount, 'row')} and ${counted(read.columns.length, 'column')}` : 'Not read yet'}
    >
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

<!-- @component A scenario's coefficients beside the full sample's, and whom it removes from each group. -->
<script lang="ts">
  import { count, percent } from '@shared/format'
  import type { ScenarioMethod } from '@shared/plan/scenario'
  import type { CoefficientPair, GroupCount } from '@shared/queries/compare'
  import { inSentence } from '@shared/report/column-words'
  import Results from '../../../components/Results.svelte'
  import type { TableColumn } from '../../../components/table-column'
  import Table from '../../../components/Table.svelte'
  import { query } from '../../../state/query.svelte'
  import { study } from '../../../state/study.svelte'

  const { scenario }: { scenario: ScenarioMethod } = $props()
  const detail = query(
    'scenarioDetail',
    () => scenario,
    () => study.fitPlan
  )

  const coefficientColumns: TableColumn<CoefficientPair>[] = [
    {
      label: 'Term',
      value: ({ name, isHeadline }) => inSentence(isHeadline ? `${name} (the answer’s term)` : name, study.plan)
    },
    { label: 'Full sample', numeric: true, value: ({ full }) => full },
    { label: 'Its standard error', numeric: true, value: ({ fullSe }) => fullSe },
    { label: 'This scenario', numeric: true, value: ({ treated }) => treated },
    { label: 'Its standard error', numeric: true, hidden: true, value: ({ treatedSe }) => treatedSe }
  ]
  const groupColumns: TableColumn<GroupCount & { name: string }>[] = [
    { label: 'By', value: ({ name }) => name },
    { label: 'Group', value: ({ label }) => label },
    { label: 'Removed', numeric: true, value: (group) => group.count, text: (group) => count(group.count) },
    { label: 'Of', numeric: true, value: ({ size }) => size, text: ({ size }) => count(size) },
    {
      label: 'Share',
      numeric: true,
      value: (group) => group.count / group.size,
      text: (group) => percent(group.count / group.size)
    }
  ]
</script>

<div class="stack tight">
  <h3>Coefficients</h3>
  <Results of={detail}>
    {#snippet children({ coefficients, groupings })}
      <Table
        label="Coefficients beside the full sample’s"
        rows={coefficients}
        columns={coefficientColumns}
        maxHeight={264}
      />
      {#if groupings.length > 0}
        <h3>Removed, by group</h3>
        <Table
          label="Removed by group"
          rows={groupings.flatMap(({ name, groups }) => groups.map((group) => ({ name, ...group })))}
          columns={groupColumns}
          maxHeight={232}
        />
      {/if}
    {/snippet}
  </Results>
</div>

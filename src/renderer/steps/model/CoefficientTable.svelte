<script lang="ts">
  import { figure, fixed } from '@shared/format'
  import { confidenceLabel } from '@shared/headline'
  import type { Coefficient, ModelSummary } from '@shared/queries/model'
  import { inSentence } from '@shared/report/column-words'
  import Explain from '../../components/Explain.svelte'
  import type { TableColumn } from '../../components/table-column'
  import Table from '../../components/Table.svelte'
  import { study } from '../../state/study.svelte'

  const { summary }: { summary: ModelSummary } = $props()

  const columns = $derived<TableColumn<Coefficient>[]>([
    { label: 'Term', value: (row) => inSentence(row.name, study.plan), cell: term },
    { label: 'Coefficient', numeric: true, value: (row) => row.estimate },
    { label: 'Standard error', numeric: true, value: (row) => row.se },
    { label: `${confidenceLabel(study.plan)} lower`, numeric: true, value: (row) => row.lower },
    { label: `${confidenceLabel(study.plan)} upper`, numeric: true, value: (row) => row.upper },
    {
      label: 'p value',
      numeric: true,
      value: (row) => row.pValue,
      text: ({ pValue }) => (pValue !== null && pValue < 0.001 ? '< 0.001' : fixed(pValue, 3))
    }
  ])
</script>

{#snippet term(row: Coefficient)}
  <span class="name">{inSentence(row.name, study.plan)}</span>
  {#if row.isHeadline}<span class="badge accent">the answer</span>{/if}
  {#if row.estimate === null}<span class="badge warning">redundant</span>{/if}
{/snippet}

<Table label="Coefficients" rows={summary.coefficients} {columns} maxHeight={420}>
  {#snippet footnote()}
    <span class="number">R² {fixed(summary.rSquared, 3)}</span>
    <Explain term="R²">
      The share of the outcome’s variation that the model accounts for. With usage before in the model it is nearly
      always high, so it says little about how well the savings are measured: read the interval for that.
    </Explain>
    <span class="number">Typical residual {figure(summary.sigma)}</span>
  {/snippet}
</Table>

<style>
  .name {
    overflow-wrap: anywhere;
  }
</style>

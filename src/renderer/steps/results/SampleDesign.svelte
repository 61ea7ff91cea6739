<script lang="ts">
  import { count, fixed } from '@shared/format'
  import type { SampleDesignResults, StratumResult } from '@shared/results/sample-design'
  import { errorRatioWords } from '@shared/sampling-words'
  import Card from '../../components/Card.svelte'
  import Stat from '../../components/Stat.svelte'
  import type { TableColumn } from '../../components/table-column'
  import Table from '../../components/Table.svelte'
  import { study } from '../../state/study.svelte'

  const { strata, errorRatio }: SampleDesignResults = $props()
  const { sampling } = $derived(study.plan)

  const counts = (label: string, key: 'population' | 'sampled' | 'kept'): TableColumn<StratumResult> => ({
    label,
    numeric: true,
    value: (stratum) => stratum[key],
    text: (stratum) => count(stratum[key])
  })
  const columns = $derived<TableColumn<StratumResult>[]>([
    { label: 'Stratum', value: ({ name }) => name },
    counts('Population', 'population'),
    counts('Sampled', 'sampled'),
    ...(strata.some(({ kept, sampled }) => kept < sampled) ? [counts('Kept by the scenario', 'kept')] : []),
    {
      label: 'Each stands for',
      numeric: true,
      value: ({ standsFor }) => standsFor,
      text: ({ standsFor }) => fixed(standsFor, 2)
    },
    { label: 'Note', value: ({ whole }) => (whole ? 'Taken whole, so it adds no sampling error' : '') }
  ])
</script>

{#if strata.length > 0 || errorRatio !== null}
  <Card title="The sample">
    {#if errorRatio !== null}<Stat label="Error ratio" value={fixed(errorRatio, 2)}>{errorRatioWords}</Stat>{/if}
    {#if sampling && 'stratum' in sampling}
      <Table label="Strata" rows={strata} {columns} maxHeight={420} splitBy={[sampling.stratum]} />
    {/if}
  </Card>
{/if}

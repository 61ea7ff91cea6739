<script lang="ts">
  import { type ComparisonRow, methodOf } from '@shared/compare/rows'
  import type { ProgramResults } from '@shared/queries/program'
  import { shownMeasures } from '@shared/results/shown'
  import { measureLines, measureWords, togetherWords } from '@shared/results/words'
  import Card from '../../components/Card.svelte'
  import Notice from '../../components/Notice.svelte'
  import Results from '../../components/Results.svelte'
  import { query } from '../../state/query.svelte'
  import { study } from '../../state/study.svelte'
  import { claimedColumn, participantsColumn } from './columns'
  import FigureTable from './FigureTable.svelte'
  import { resultsPlan } from './results-plan'

  const { results, row }: { results: ProgramResults; row: ComparisonRow } = $props()
  const by = $derived(study.plan.combine?.by ?? study.plan.join?.combine?.by)
  const measures = query('measureResults', () => (by === undefined ? undefined : methodOf(row.scenario)), resultsPlan)
</script>

{#if by !== undefined && measures.value !== null}
  <Card title="By measure group">
    <Results of={measures}>
      {#snippet children(found)}
        {#if found?.problem}
          <Notice tone="problem">{found.problem}</Notice>
        {:else if found}
          {const shown = $derived(shownMeasures(found, row))}
          {#each togetherWords(shown) as warning (warning)}<Notice tone="warning">{warning}</Notice>{/each}
          <FigureTable
            label="Rates by measure group"
            lines={measureLines(shown)}
            whole={results.figures}
            before={[
              { label: by, value: ({ name }) => name },
              participantsColumn,
              claimedColumn(study.plan, results.figures)
            ]}
            isWidened={row.interval === 'bootstrap'}
            notes={[measureWords(found)]}
            splitBy={[by]}
          />
        {/if}
      {/snippet}
    </Results>
  </Card>
{/if}

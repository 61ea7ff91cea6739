<script lang="ts">
  import { type ComparisonRow, methodOf } from '@shared/compare/rows'
  import { designs } from '@shared/design/designs'
  import type { CrossCheck, ProgramResults } from '@shared/queries/program'
  import { shownCrossChecks } from '@shared/results/shown'
  import { crossCheckWords, differenceOf } from '@shared/results/words'
  import Card from '../../components/Card.svelte'
  import Results from '../../components/Results.svelte'
  import { query } from '../../state/query.svelte'
  import { study } from '../../state/study.svelte'
  import { analysedColumn } from './columns'
  import FigureTable from './FigureTable.svelte'
  import { resultsPlan } from './results-plan'

  const { results, row }: { results: ProgramResults; row: ComparisonRow } = $props()
  const checks = query('crossChecks', () => methodOf(row.scenario), resultsPlan)
  const kind = $derived(study.plan.choices?.kind ?? study.plan.design?.kind ?? 'custom')
  const inUse = $derived<CrossCheck>(
    results.basis === 'ratioOfSums'
      ? { ...results.figures, kind: 'ratioOfSums', name: 'Ratio of sums (these results)', isSlope: false }
      : { ...results.figures, kind, name: `${designs[kind].title} (in use)`, isSlope: false }
  )
</script>

{#snippet design(check: CrossCheck)}
  <div class="design">
    {check.name}
    <div class="small muted">{differenceOf(check)}</div>
  </div>
{/snippet}

{#if checks.value?.length !== 0}
  <Card title="Cross-checks">
    <Results of={checks}>
      {#snippet children(found)}
        <p>{crossCheckWords(results.figures, found).join(' ')}</p>
        <FigureTable
          label="Cross-checks by design"
          lines={[inUse, ...shownCrossChecks(found, row)]}
          whole={results.figures}
          before={[
            { label: 'Design', value: ({ name }) => name, cell: design },
            { label: 'How it differs', value: differenceOf, hidden: true },
            analysedColumn
          ]}
          isWidened={row.interval === 'bootstrap'}
          notes={row.scenario.steps?.length ? ['Every design leaves out those whom the scenario screened out.'] : []}
        />
      {/snippet}
    </Results>
  </Card>
{/if}

<style>
  .design {
    padding-block: 2px;
    white-space: normal;
  }
  .small {
    font-weight: 400;
  }
</style>

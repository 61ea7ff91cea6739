<script lang="ts">
  import { standardDiagnosticsOf } from '@shared/scenarios/standard-set'
  import { count, counted, listed, percent } from '@shared/format'
  import { type DiagnosticKey, diagnosticCatalogue } from '@shared/diagnostics'
  import type { Overlap } from '@shared/queries/compare'
  import Card from '../../components/Card.svelte'
  import Results from '../../components/Results.svelte'
  import Segmented from '../../components/Segmented.svelte'
  import type { TableColumn } from '../../components/table-column'
  import Table from '../../components/Table.svelte'
  import { query } from '../../state/query.svelte'
  import { study } from '../../state/study.svelte'
  import Customers from './Customers.svelte'
  import { comparison } from './live-comparison.svelte'

  type Combination = Overlap[number]
  const levels = [
    { value: 'low', label: 'Low cutoffs' },
    { value: 'high', label: 'High cutoffs' }
  ] as const

  let cutoff: 'low' | 'high' = $state('low')
  let wanted: string | undefined = $state()
  const overlap = query(
    'overlap',
    () => cutoff,
    () => study.fitPlan
  )
  const chosen = $derived(overlap.value?.find((set) => set.diagnostics.join() === wanted) ?? overlap.value?.[0])
  const nameOf = (diagnostic: DiagnosticKey): string => diagnosticCatalogue[diagnostic].statisticalName

  const diagnostics = $derived(standardDiagnosticsOf(study.plan))
  const columns: TableColumn<Combination>[] = $derived([
    ...diagnostics.map((diagnostic) => ({
      label: nameOf(diagnostic),
      value: (set: Combination) => (set.diagnostics.includes(diagnostic) ? 'Flagged' : '')
    })),
    { label: 'Customers', numeric: true, value: (set) => set.count, text: (set) => count(set.count) }
  ])

  function wordsOf(sets: Overlap): string {
    const by = (least: number): number =>
      sets.reduce((sum, set) => sum + (set.diagnostics.length >= least ? set.count : 0), 0)
    const share = comparison.n ? ` (${percent(by(1) / comparison.n)})` : ''
    const chance = cutoff === 'low' ? ' By chance alone, a low cutoff flags about 5% of perfectly clean data.' : ''
    const all = diagnostics.length === 3 ? 'three' : 'four'
    return `The ${all} diagnostics flag ${counted(by(1), 'customer')}${share} in all: ${count(by(2))} by two or more of them, and ${count(by(diagnostics.length))} by all ${all}.${chance}`
  }
</script>

<div class="row">
  <Segmented label="Cutoffs" value={cutoff} options={levels} onchange={(level) => (cutoff = level)} />
</div>
<Results of={overlap}>
  {#snippet children(sets)}
    <p>{wordsOf(sets)}</p>
    {#if chosen}
      <div class="columns">
        <Card title="Where the diagnostics agree">
          <Table
            label="Overlap of diagnostics"
            rows={sets}
            {columns}
            isChosen={(set) => set === chosen}
            onchoose={(set) => (wanted = set.diagnostics.join())}
          >
            {#snippet footnote()}Select a row to list its customers. Spared and kept customers are not counted.{/snippet}
          </Table>
        </Card>
        <Card
          title="Flagged by {listed(chosen.diagnostics.map(nameOf))}{chosen.diagnostics.length < diagnostics.length
            ? ' only'
            : ''}"
        >
          <Customers label="Flagged customers" list={{ kind: 'overlap', cutoff, diagnostics: chosen.diagnostics }} />
        </Card>
      </div>
    {/if}
  {/snippet}
</Results>

<script lang="ts">
  import type { ComparisonRow } from '@shared/compare/rows'
  import { splittersOf, subgroupNotes, subgroupRows } from '@shared/compare/subgroups'
  import { columnsOf } from '@shared/plan/variable'
  import type { Splitter } from '@shared/queries/compare'
  import Card from '../../../components/Card.svelte'
  import Results from '../../../components/Results.svelte'
  import { query } from '../../../state/query.svelte'
  import { study } from '../../../state/study.svelte'
  import type { LiveComparison } from '../live-comparison.svelte'
  import ComparisonTable from '../table/ComparisonTable.svelte'
  import GroupPicker from './GroupPicker.svelte'
  import VariantTable from './VariantTable.svelte'

  let splitter: Splitter | undefined = $state.raw(splittersOf(study.plan).at(-1))
  const subgroups = query(
    'subgroups',
    () => splitter,
    () => ({ ...study.fitPlan, scenarios: study.plan.scenarios })
  )
  const variants = $derived(
    (subgroups.value?.levels ?? []).map((level) => ({
      label: level.name,
      plan: study.plan,
      rows: subgroupRows(study.plan, level)
    }))
  )
  let chosenLabel: string | undefined = $state()
  const chosen = $derived(variants.find(({ label }) => label === chosenLabel))

  const settled = (rows: ComparisonRow[]): LiveComparison => ({
    rows,
    stale: [],
    fitting: false,
    n: undefined,
    interruption: undefined,
    intervalOf: () => undefined,
    retry: () => subgroups.retry()
  })
</script>

<GroupPicker bind:splitter />
{#if !splitter}
  <p class="muted">Choose a column, and the model is fitted again within each of its groups, under every scenario.</p>
{/if}
<Results of={subgroups}>
  {#snippet children(found)}
    <p>{subgroupNotes(found).join(' ')}</p>
    {#if variants.length > 0}
      <VariantTable
        kind="Subgroup"
        {variants}
        counted={found.shared > 0 ? 'Participants' : 'Customers'}
        splitBy={columnsOf(splitter ?? 0)}
        bind:chosen={chosenLabel}
      />
    {/if}
    {#if chosen}
      {#key chosen.label}
        <div {@attach (card) => card.scrollIntoView({ block: 'nearest', behavior: 'smooth' })}>
          <Card title={chosen.label}>
            <ComparisonTable label="Comparison for {chosen.label}" plan={study.plan} of={settled(chosen.rows)} />
          </Card>
        </div>
      {/key}
    {/if}
  {/snippet}
</Results>

<!-- @component From accounts received to customers analysed. It carries on through `scenario`, or one that the user picks. -->
<script lang="ts">
  import type { AttritionCount, CountOfCustomers } from '@shared/queries/bills'
  import Chart from '../../../charts/Chart.svelte'
  import Card from '../../../components/Card.svelte'
  import { optionsOf } from '../../../components/options'
  import Results from '../../../components/Results.svelte'
  import Segmented from '../../../components/Segmented.svelte'
  import Select from '../../../components/Select.svelte'
  import { query } from '../../../state/query.svelte'
  import { study } from '../../../state/study.svelte'
  import { attritionDrawing } from './attrition-drawing'
  import AttritionTable from './AttritionTable.svelte'
  import CustomersBehind from './CustomersBehind.svelte'

  const { scenario }: { scenario?: string } = $props()

  const views = [
    { value: 'table', label: 'Table' },
    { value: 'chart', label: 'Chart' }
  ]
  const scenarios = $derived(study.plan.model ? (study.plan.scenarios ?? []).map(({ name }) => name) : [])
  let picked: string | undefined = $derived(study.plan.reported?.scenario)
  let groupBy: string | undefined = $state()
  let shown = $state('table')
  let listed: { title: string; of: CountOfCustomers } | undefined = $state.raw()

  const request = $derived({ scenario: scenario ?? picked, groupBy })
  const splitBy = $derived(groupBy === undefined ? [] : [groupBy])
  const attrition = query('attrition', () => request)
  const groupings = query(
    'attritionGroupings',
    () => null,
    () => study.fitPlan
  )

  function list({ key, label }: AttritionCount, group?: number): void {
    const title = group === undefined ? label : `${label}: ${attrition.value?.groups[group]}`
    listed = { title, of: { ...request, key, group } }
  }
</script>

<Card
  title="Attrition"
  lead="From accounts received to customers analysed. Each is counted once, under the first cause that applies."
>
  {#snippet actions()}
    <Segmented label="Show the attrition as" value={shown} options={views} onchange={(view) => (shown = view)} />
  {/snippet}
  {#if groupings.value?.length || (scenario === undefined && scenarios.length > 0)}
    <div class="fields">
      {#if groupings.value?.length}
        <Select
          label="Group by"
          value={groupBy}
          options={[{ value: undefined, label: 'Participation' }, ...optionsOf(groupings.value)]}
          onchange={(column) => (groupBy = column)}
        />
      {/if}
      {#if scenario === undefined && scenarios.length > 0}
        <Select
          label="Carry on through"
          value={picked}
          options={[{ value: undefined, label: 'No scenario' }, ...optionsOf(scenarios)]}
          onchange={(name) => (picked = name)}
        />
      {/if}
    </div>
  {/if}
  <Results of={attrition}>
    {#snippet children(value)}
      {#if shown === 'table'}
        <AttritionTable {splitBy} attrition={value} onlist={list} />
      {:else}
        <Chart
          label="Attrition"
          {splitBy}
          drawing={attritionDrawing(value)}
          height={84 + 32 * (value.causes.length + 2)}
        />
      {/if}
    {/snippet}
  </Results>
</Card>

{#if listed}<CustomersBehind {...listed} onclose={() => (listed = undefined)} />{/if}

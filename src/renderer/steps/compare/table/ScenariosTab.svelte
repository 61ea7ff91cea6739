<script lang="ts">
  import { addScenario } from '@shared/scenarios/edits'
  import { methodOf } from '@shared/compare/rows'
  import { standardSetFor } from '@shared/scenarios/standard-set'
  import { tick } from 'svelte'
  import Card from '../../../components/Card.svelte'
  import { study } from '../../../state/study.svelte'
  import ModelAdvice from '../../model/ModelAdvice.svelte'
  import { comparison } from '../live-comparison.svelte'
  import ComparisonTable from './ComparisonTable.svelte'
  import ProgramSize from './ProgramSize.svelte'
  import Summary from './Summary.svelte'
  import ScenarioDetail from './ScenarioDetail.svelte'

  let chosenName: string | undefined = $state()
  const chosen = $derived(comparison.rows.find(({ name }) => name === chosenName))
  const present = $derived(comparison.rows.map(({ scenario }) => JSON.stringify(methodOf(scenario))))
  const absent = $derived(
    standardSetFor(study.plan).filter((scenario) => !present.includes(JSON.stringify(methodOf(scenario))))
  )

  let table: HTMLElement | undefined = $state()

  /** When the details close, the keyboard goes back to their row, or to the one that takes its place. */
  async function choose(name: string | undefined): Promise<void> {
    const place = comparison.rows.findIndex((row) => row === chosen)
    chosenName = name
    if (name !== undefined) return
    await tick()
    const names = table?.querySelectorAll<HTMLElement>('tbody th button') ?? []
    names[Math.min(place, names.length - 1)]?.focus()
  }

  function addStandardSet(): void {
    const { scenarios } = absent.reduce(
      (plan, scenario) => ({ ...plan, ...addScenario(plan, scenario).changes }),
      study.plan
    )
    study.edit('Add the standard scenarios', { scenarios })
  }
</script>

<Summary />
<div bind:this={table}>
  <Card>
    <ComparisonTable
      label="Comparison of scenarios"
      plan={study.plan}
      of={comparison}
      {chosen}
      onchoose={(row) => (chosenName = row === chosen ? undefined : row.name)}
    />
  </Card>
</div>
{#if chosen}<ScenarioDetail row={chosen} onchoose={choose} />{/if}
<div class="row bottom">
  <ProgramSize />
  {#if absent.length > 0}
    <button class="push" onclick={addStandardSet}>Restore the standard scenarios</button>
  {/if}
</div>
<ModelAdvice />

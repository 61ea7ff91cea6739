<!-- @component Explains a robust scenario: whether it agrees with least squares, and who got little or no weight. -->
<script lang="ts">
  import { isScreened, suggestedName } from '@shared/scenarios/words'
  import { robustEstimators } from '@shared/estimators'
  import { count, figure, fixed } from '@shared/format'
  import type { Scenario } from '@shared/plan/scenario'
  import type { WeighedCustomer } from '@shared/queries/robust'
  import { agreementSentence, weightsSentence } from '@shared/robust-words'
  import Chart from '../../../charts/Chart.svelte'
  import Card from '../../../components/Card.svelte'
  import CustomerLink from '../../../components/CustomerLink.svelte'
  import Disclosure from '../../../components/Disclosure.svelte'
  import Results from '../../../components/Results.svelte'
  import Segmented from '../../../components/Segmented.svelte'
  import Table from '../../../components/Table.svelte'
  import type { TableColumn } from '../../../components/table-column'
  import { query } from '../../../state/query.svelte'
  import { study } from '../../../state/study.svelte'
  import { view } from '../../../state/view.svelte'
  import { showPlot } from '../../diagnose/exploration.svelte'
  import { editScenario } from '../scenario-edits'
  import { robustDrawing, robustPlots } from './robust-drawings'
  import Tuning from './Tuning.svelte'

  const { scenario, onrename }: { scenario: Scenario; onrename?: (name: string) => void } = $props()
  const estimator = $derived(scenario.estimator === 'ols' ? undefined : scenario.estimator)
  const details = query(
    'robustDetails',
    () => estimator && { estimator, steps: scenario.steps, tuning: scenario.tuning },
    () => study.fitPlan
  )
  let shown = $state(0)
  const plot = $derived(robustPlots[shown])

  const columns: TableColumn<WeighedCustomer>[] = $derived([
    { label: 'Customer', value: ({ id }) => id, cell: customer },
    { label: 'Weight', value: ({ weight }) => weight, text: ({ weight }) => fixed(weight, 2), numeric: true },
    {
      label: 'Residual, in scales',
      value: ({ residual }) => residual,
      text: ({ residual }) => fixed(residual, 1),
      numeric: true
    },
    {
      label: 'Claimed savings',
      value: ({ claimed }) => claimed,
      numeric: true,
      hidden: study.plan.claimed === undefined
    }
  ])

  /** A name that the window gave follows the constants; one that the evaluator typed stays. */
  function tune(tuning: number[] | undefined): void {
    const name = scenario.name === suggestedName(scenario) ? '' : scenario.name
    const { tuning: _, ...untuned } = scenario
    const tuned = editScenario('Change tuning constants', scenario, { ...untuned, ...(tuning && { tuning }), name })
    onrename?.(tuned)
  }
</script>

{#snippet customer({ id, row }: WeighedCustomer)}<CustomerLink {id} {row} />{/snippet}

{#snippet actions()}
  {#if !isScreened(scenario) && !scenario.tuning}
    <button class="small" onclick={() => showPlot(plot.linked, { estimator })}>Explore in Diagnose</button>
  {/if}
{/snippet}

{#if estimator}
  <Card title="How the robust fit weighs customers" lead={robustEstimators[estimator].explanation} {actions}>
    <Results of={details}>
      {#snippet children(fit)}
        {const slighted = $derived(fit.little.customers + fit.none.customers)}
        {const drawn = $derived(fit.furthest.length + fit.others.length)}
        <p>{agreementSentence(estimator, fit)}</p>
        <div class="columns">
          <div class="stack tight">
            <div>
              <Segmented
                label="Plot of the robust fit"
                value={shown}
                options={robustPlots.map(({ label }, value) => ({ label, value }))}
                onchange={(value) => (shown = value)}
              />
            </div>
            <Chart
              label="Robust fit: {plot.label.toLowerCase()}"
              drawing={robustDrawing(plot, fit)}
              height={300}
              onclick={({ points }) => (view.customer = Number(points[0].customdata))}
            >
              {#snippet footnote()}
                {plot.reading} One robust scale is {figure(fit.scale)}.
                {#if drawn < fit.n}The furthest customers and an even spread of the rest are drawn: {count(drawn)} in all.{/if}
              {/snippet}
            </Chart>
          </div>
          <div class="stack tight list">
            <p>{weightsSentence(fit)}</p>
            {#if slighted > 0}
              <Table realIds label="Customers with little or no weight" rows={fit.furthest} {columns} maxHeight={300}>
                {#snippet footnote()}
                  {#if slighted > fit.furthest.length}The {count(fit.furthest.length)} furthest of {count(
                      slighted
                    )}.{/if}
                {/snippet}
              </Table>
            {/if}
          </div>
        </div>
      {/snippet}
    </Results>
    <Disclosure label="Tuning constants"><Tuning {estimator} tuning={scenario.tuning} onchange={tune} /></Disclosure>
  </Card>
{/if}

<style>
  .list {
    align-self: start;
  }
</style>

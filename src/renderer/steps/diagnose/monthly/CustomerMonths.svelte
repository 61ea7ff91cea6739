<!-- @component One customer's months against the monthly model. -->
<script lang="ts">
  import { variableLabel } from '@shared/plan/variable'
  import Chart from '../../../charts/Chart.svelte'
  import Results from '../../../components/Results.svelte'
  import { query } from '../../../state/query.svelte'
  import { study } from '../../../state/study.svelte'
  import { customerMonthsDrawing } from './monthly-drawings'

  const { row, after }: { row: number; after: boolean } = $props()

  const months = query(
    'customerMonths',
    () => ({ row, after }),
    () => study.fitPlan
  )
  const outcome = $derived(variableLabel(study.plan.model?.outcome ?? ''))
</script>

<section class="stack tight" aria-label="Months">
  <h3>Months against the model</h3>
  <Results of={months}>
    {#snippet children(found)}
      {#if found.length > 0}
        <Chart label="Months against the model" drawing={customerMonthsDrawing(found, outcome)} height={190}>
          {#snippet footnote()}Line: the model.{found.some(({ withoutWork }) => withoutWork !== null)
              ? ' Dotted: without the work.'
              : ''}{/snippet}
        </Chart>
      {/if}
    {/snippet}
  </Results>
</section>

<!-- @component A monthly model's headline month by month around the work. The months before are a test of the model. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download'
  import { confidenceLabel, headlineMeaning } from '@shared/headline'
  import { failsMonthsBefore, monthsBeforeWords, savingsByMonthNote } from '@shared/monthly-words'
  import type { SavingsByMonth } from '@shared/queries/monthly'
  import type { Cell } from '@shared/table-text'
  import Chart from '../../../charts/Chart.svelte'
  import Card from '../../../components/Card.svelte'
  import Notice from '../../../components/Notice.svelte'
  import Results from '../../../components/Results.svelte'
  import TableActions from '../../../components/TableActions.svelte'
  import { saveAnswer } from '../../../state/exports'
  import { query } from '../../../state/query.svelte'
  import { study } from '../../../state/study.svelte'
  import { savingsByMonthDrawing } from './monthly-drawings'

  /** Whether it is of the fit after decisions. */
  const { after = true }: { after?: boolean } = $props()

  const title = 'Savings month by month'
  const savings = query(
    'savingsByMonth',
    () => ({ after }),
    () => study.fitPlan
  )
  const name = $derived(headlineMeaning(study.plan).name)

  const cellsOf = ({ months }: SavingsByMonth): Cell[][] => [
    ['Months from the work', name, 'Lower', 'Upper', 'Participants'],
    ...months.map(({ month, estimate, lower, upper, participants }) => [month, estimate, lower, upper, participants])
  ]
</script>

<Card {title} lead="In the full sample, with {confidenceLabel(study.plan)} intervals.">
  {#snippet actions()}
    <TableActions label={title} cells={() => savings.value && cellsOf(savings.value)} />
    <button class="small" onclick={() => saveAnswer('monthlyTableCsv', null, 'months', 'csv')}>
      <Download size={14} />Save the monthly table, with real ids
    </button>
  {/snippet}
  <Results of={savings}>
    {#snippet children(found)}
      {#if failsMonthsBefore(found)}
        <Notice tone="warning">{monthsBeforeWords(found)}</Notice>
      {:else}
        <p>{monthsBeforeWords(found)}</p>
      {/if}
      <Chart label={title} drawing={savingsByMonthDrawing(found, name)} height={280}>
        {#snippet footnote()}{savingsByMonthNote(found)}{/snippet}
      </Chart>
    {/snippet}
  </Results>
</Card>

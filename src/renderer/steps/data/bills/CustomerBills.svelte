<!-- @component One customer's bills over time and against temperature. It shows nothing in a study without bills. -->
<script lang="ts">
  import { billFateLabel, type Side } from '@shared/bills'
  import { count, figure, fixed, percent } from '@shared/format'
  import type { CustomerBill } from '@shared/queries/bills'
  import Chart from '../../../charts/Chart.svelte'
  import Dialog from '../../../components/Dialog.svelte'
  import Notice from '../../../components/Notice.svelte'
  import Results from '../../../components/Results.svelte'
  import type { TableColumn } from '../../../components/table-column'
  import Table from '../../../components/Table.svelte'
  import { query } from '../../../state/query.svelte'
  import { study } from '../../../state/study.svelte'
  import { billsOverTime, fittedBills, usageAgainstTemperature } from './bill-drawings'

  const { row }: { row: number } = $props()
  const plan = $derived(study.plan.bills)
  const bills = query(
    'customerBills',
    () => plan && { row },
    () => study.fitPlan
  )
  let listing = $state(false)

  type Line = [label: string, field: keyof Side, format: (value: number | null | undefined) => string]
  const plainLines: Line[] = [
    ['A year’s usage', 'usage', figure],
    ['Bills', 'bills', count],
    ['Days', 'days', count]
  ]
  const weatherLines: Line[] = [
    ['Heating base (°F)', 'heatingBase', count],
    ['Cooling base (°F)', 'coolingBase', count],
    ['R²', 'r2', (value) => fixed(value, 2)],
    ['CV(RMSE)', 'cvRmse', percent]
  ]
  const billColumns: TableColumn<CustomerBill>[] = $derived([
    { label: 'Meter', value: ({ meter }) => meter, hidden: plan?.meter === undefined },
    { label: 'From', value: ({ start }) => start },
    { label: 'Until', value: ({ end }) => end },
    {
      label: 'Usage',
      numeric: true,
      value: ({ usage }) => usage,
      text: ({ usage }) => (Number.isInteger(usage) ? count : figure)(usage)
    },
    { label: 'Read', value: ({ estimated }) => (estimated ? 'Estimated' : 'Actual'), hidden: !plan?.estimated },
    {
      label: 'Outcome',
      value: ({ fate, outOfLine }) =>
        billFateLabel(fate, study.plan.panel !== undefined) + (outOfLine ? '; far out of line' : '')
    },
    { label: 'Source', value: ({ file, sheetRow }) => `${file}, row ${sheetRow}` }
  ])
</script>

{#if plan}
  <section class="stack" aria-label="Bills">
    <h3>Bills</h3>
    <Results of={bills}>
      {#snippet children(customer)}
        {const { dates, pre, post } = $derived(customer)}
        {#if customer.problem}<Notice tone="warning">{customer.problem}.</Notice>{/if}
        {#if customer.cleaned.length > 0}
          <Chart label="Bills over time" drawing={billsOverTime(customer)} height={220}>
            {#snippet footnote()}
              {#if dates}Dashed: {dates.borrowed ? 'a participant’s date' : 'installed'},
                <time>{dates.installed}</time>.{/if}
            {/snippet}
          </Chart>
        {/if}
        {#if fittedBills(customer).length > 0}
          <Chart
            label="Usage against temperature"
            drawing={usageAgainstTemperature(customer, (plan.weather?.unit ?? 'F') === 'F' ? 'F' : 'C')}
            height={230}
          >
            {#snippet footnote()}
              Lines: the two fits{customer.cleaned.some(({ series }) => series > 0) ? ', for the first meter' : ''}.
            {/snippet}
          </Chart>
        {/if}
        {#if pre || post}
          <Table
            realIds
            label="The year before and after"
            rows={plan.weather ? [...plainLines, ...weatherLines] : plainLines}
            columns={[
              { label: 'Year', value: ([label]) => label },
              ...[pre, post].map((side, index): TableColumn<Line> => ({
                label: index === 0 ? 'Before' : 'After',
                numeric: true,
                value: ([, field]) => side?.[field],
                text: ([, field, format]) => format(side?.[field])
              }))
            ]}
          />
        {/if}
        {#if customer.received.length > 0}
          <div>
            <button onclick={() => (listing = true)}>List the bills ({count(customer.received.length)})</button>
          </div>
        {/if}
        {#if listing}
          <Dialog title="Bills of {customer.id}" width={940} onclose={() => (listing = false)}>
            <Table realIds label="Bills" rows={customer.received} columns={billColumns} maxHeight={440} />
          </Dialog>
        {/if}
      {/snippet}
    </Results>
  </section>
{/if}

<!-- @component What the cleaning came to. -->
<script lang="ts">
  import { count, counted, percent } from '@shared/format'
  import type { ProblemCode } from '@shared/problems'
  import type { BillsSummary, CountOfCustomers, FateCount } from '@shared/queries/bills'
  import Disclosure from '../../../components/Disclosure.svelte'
  import Notice from '../../../components/Notice.svelte'
  import Stat from '../../../components/Stat.svelte'
  import Table from '../../../components/Table.svelte'
  import { study } from '../../../state/study.svelte'
  import CustomersBehind from './CustomersBehind.svelte'

  const { summary }: { summary: BillsSummary } = $props()
  let listed: { title: string; of: CountOfCustomers } | undefined = $state.raw()

  /** These have a table, a question or a notice of their own here. */
  const shownOtherwise: ProblemCode[] = [
    'billsCleaned',
    'customersWithoutUsage',
    'untrackedAccounts',
    'billsOutOfLine',
    'largeLoss'
  ]
  const warnings = $derived(summary.warnings.filter(({ code }) => !shownOtherwise.includes(code)))
  const having = $derived(`with ${study.plan.panel ? 'enough months' : 'a year'} before and after`)
  const used = $derived(
    summary.fates.reduce((sum, { fate, bills }) => sum + (fate === 'pre' || fate === 'post' ? bills : 0), 0)
  )
</script>

<div class="columns" style:--column="150px">
  <Stat label="Bills received" value={count(summary.bills)} detail="{count(used)} used" />
  <Stat label="Participants" value={count(summary.participants)} detail={having} />
  <Stat label="Comparison group" value={count(summary.comparison)} detail={having}>
    Customers who did not take part. Their bills are split at the participants’ dates, so that a change in everybody’s
    usage is not counted as savings.
  </Stat>
  {#if !study.plan.panel}
    <Stat
      label="Annualized"
      value={study.plan.bills?.weather ? 'For weather' : 'By days'}
      detail={study.plan.bills?.weather
        ? `to a ${study.plan.bills.weather.typicalYear ? 'typical' : 'normal'} year`
        : '365 × usage per day'}
    />
  {/if}
</div>

{#each warnings as { message }, index (index)}<Notice tone="warning">{message}</Notice>{/each}
{#if summary.outOfLine > 0}
  <Notice>
    <button class="link" onclick={() => (listed = { title: 'With a bill far out of line', of: { outOfLine: true } })}>
      {counted(summary.outOfLine, 'customer')}
    </button>
    {summary.outOfLine === 1 ? 'has' : 'have'} a bill far out of line with their others. Such bills are kept, and are worth
    a look.
  </Notice>
{/if}

{#snippet billCount({ fate, label, bills }: FateCount)}
  {#if fate === 'noAccount'}
    {count(bills)}
  {:else}
    <button
      class="link"
      aria-label="{count(bills)}: {label}"
      onclick={() => (listed = { title: `Accounts with a bill: ${label}`, of: { fate } })}
    >
      {count(bills)}
    </button>
  {/if}
{/snippet}

<Disclosure label="What became of each bill">
  <Table
    label="What became of each bill"
    rows={summary.fates}
    columns={[
      { label: 'Outcome', value: ({ label }) => label },
      { label: 'Bills', numeric: true, value: ({ bills }) => bills, cell: billCount },
      {
        label: 'Share',
        numeric: true,
        value: ({ bills }) => bills / summary.bills,
        text: ({ bills }) => percent(bills / summary.bills)
      }
    ]}
  >
    {#snippet footnote()}Click a count to see whose bills they are.{/snippet}
  </Table>
</Disclosure>

{#if listed}<CustomersBehind {...listed} onclose={() => (listed = undefined)} />{/if}

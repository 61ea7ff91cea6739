<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right'
  import StepPage from '../../components/StepPage.svelte'
  import { goTo } from '../../state/program.svelte'
  import { query } from '../../state/query.svelte'
  import { replaceFiles } from '../../state/review.svelte'
  import { study } from '../../state/study.svelte'
  import BillsPanel from './bills/BillsPanel.svelte'
  import { billsAreUnbuilt, hasBills } from './bills/unbuilt'
  import CustomerData from './CustomerData.svelte'
  import ProgramCard from './program/ProgramCard.svelte'
  import UnknownCustomers from './UnknownCustomers.svelte'

  const hasData = $derived(study.files.some(({ role }) => role === 'data'))
  const billsHint = query(
    'looksLikeBills',
    () => (hasBills() || study.plan.combine || study.plan.panel ? undefined : null),
    () => ({ version: study.plan.version, id: study.plan.id, source: study.plan.source })
  )
  const lead = $derived(
    billsAreUnbuilt()
      ? `${hasData ? 'Check the columns, and add' : 'Add the tracking table, and'} weather if you have it, to turn the bills into one row for each customer.`
      : hasBills()
        ? 'Check what became of the bills and the customers, then choose a design.'
        : 'Check who took part and what was claimed, and that the file was read as you meant.'
  )
</script>

<StepPage title="Data" {lead}>
  {#snippet actions()}
    {#if hasData}
      <button onclick={() => replaceFiles('data')}>
        {hasBills() ? 'Replace the tracking table…' : 'Replace data…'}
      </button>
      {#if !billsAreUnbuilt()}
        <button class={{ primary: !billsHint.value }} onclick={() => goTo('model')}>
          Choose a design<ArrowRight size={15} />
        </button>
      {/if}
    {/if}
  {/snippet}
  {#if hasData}<ProgramCard billsHint={billsHint.value} />{/if}
  <!-- Where ids repeat, the program's card asks whether the rows are bills. -->
  <BillsPanel hint={billsHint.value?.wide || !billsHint.value?.idRepeats ? billsHint.value : undefined} />
  {#if hasData}
    <UnknownCustomers />
    <CustomerData />
  {/if}
</StepPage>

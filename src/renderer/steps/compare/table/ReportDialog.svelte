<script lang="ts">
  import type { ComparisonRow } from '@shared/compare/rows'
  import { quoted } from '@shared/format'
  import { untrack } from 'svelte'
  import Dialog from '../../../components/Dialog.svelte'
  import Field from '../../../components/Field.svelte'
  import { study } from '../../../state/study.svelte'

  const { row, onclose }: { row: ComparisonRow; onclose: () => void } = $props()
  let reason = $state(untrack(() => (row.reported && study.plan.reported?.reason) || ''))

  function mark(reported: boolean): void {
    const { scenarios = [] } = study.plan
    study.edit('Choose the scenario to report', {
      reported: reported ? { scenario: row.name, reason: reason.trim() } : undefined,
      // The full sample has a row even where the plan does not list it.
      scenarios: scenarios.includes(row.scenario) ? scenarios : [row.scenario, ...scenarios]
    })
    onclose()
  }
</script>

<Dialog title="Report {quoted(row.name)}" {onclose}>
  <p>
    The workbook will lead with this scenario and your reason. The full sample and the range across scenarios stay
    beside it.
  </p>
  <Field label="Why this scenario" hint="Stakeholders will read this, so leave account numbers out.">
    <textarea rows="3" bind:value={reason}></textarea>
  </Field>
  {#snippet actions()}
    {#if row.reported}<button onclick={() => mark(false)}>Stop reporting it</button>{/if}
    <button onclick={onclose}>Cancel</button>
    <button class="primary" disabled={!reason.trim()} onclick={() => mark(true)}>Report it</button>
  {/snippet}
</Dialog>

<script lang="ts">
  import { scenarioWords } from '@shared/scenarios/words'
  import { listed, quoted } from '@shared/format'
  import type { Scenario } from '@shared/plan/scenario'
  import Card from '../../../components/Card.svelte'
  import type { TableColumn } from '../../../components/table-column'
  import Table from '../../../components/Table.svelte'
  import { study } from '../../../state/study.svelte'
  import BlindChoice from '../rehearsal/BlindChoice.svelte'
  import { applyPlan, savePlan } from './commands.svelte'
  import Fingerprint from './Fingerprint.svelte'

  const matched = $derived(
    Object.entries(study.plan.agreedNames ?? {}).map(([column, agreed]) => `${quoted(column)} for ${quoted(agreed)}`)
  )
  const columns: TableColumn<Scenario>[] = [
    { label: 'Scenario', value: ({ name }) => name },
    { label: 'What it does', value: (scenario) => scenarioWords(scenario) }
  ]
</script>

<Card>
  <div class="row">
    <Fingerprint large plan={study.plan} />
    <button class="push" onclick={savePlan}>Save the plan…</button>
    <button onclick={applyPlan}>Apply a saved plan…</button>
  </div>
  <p>
    Save the plan and send it, with this fingerprint, to the other parties. Once they agree, apply it to the real data.
    The workbook prints the fingerprint, so anyone can see that the model, eligibility and scenarios are those agreed.
  </p>
  {#if matched.length > 0}<p class="small muted">
      When the plan was applied, this data supplied {listed(matched, 20)}.
    </p>{/if}
</Card>
{#if study.plan.model}<BlindChoice />{/if}
<Card><Table label="The scenarios in words" rows={study.plan.scenarios ?? []} {columns} /></Card>

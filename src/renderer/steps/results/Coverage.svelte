<!-- @component What the total covers, where that is not simply the table. -->
<script lang="ts">
  import { count } from '@shared/format'
  import { withUnit } from '@shared/headline'
  import type { ProgramResults } from '@shared/queries/program'
  import { amountText } from '@shared/results/words'
  import Disclosure from '../../components/Disclosure.svelte'
  import NumberField from '../../components/NumberField.svelte'
  import Select from '../../components/Select.svelte'
  import { study } from '../../state/study.svelte'
  import { coverIneligible, editProgramSize } from './results-plan'

  const { results }: { results: ProgramResults } = $props()
  const { tracked, ineligible } = $derived(results)
  const { claimedTotal, participants, eligibleOnly } = $derived(study.plan.program ?? {})
</script>

<Disclosure label="Change what the total covers">
  <div class="row">
    <NumberField
      label={withUnit('Claimed savings of the whole program', study.plan)}
      hint={tracked.claimed === null ? undefined : `The data adds up to ${amountText(tracked.claimed)}.`}
      min={0}
      value={claimedTotal}
      onchange={(value) => editProgramSize('Set the claimed total', { claimedTotal: value || undefined })}
    />
    <NumberField
      label="Participants in the whole program"
      hint="The data has {count(tracked.participants)}."
      min={1}
      whole
      value={participants}
      onchange={(value) => editProgramSize('Set the number of participants', { participants: value })}
    />
    {#if ineligible.participants > 0}
      <Select
        label="Those who are not eligible"
        hint="{count(ineligible.participants)} of the participants."
        value={!eligibleOnly}
        options={[
          { value: true, label: 'Are in the total' },
          { value: false, label: 'Are left out of it' }
        ]}
        onchange={coverIneligible}
      />
    {/if}
  </div>
</Disclosure>

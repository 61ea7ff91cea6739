<!-- @component The outcome and the answer of the user's own model. -->
<script lang="ts">
  import { optionsIn } from '@shared/design/cores'
  import { effectsOf } from '@shared/design/derive'
  import { isMonthly } from '@shared/design/designs'
  import { rolesOf, termOf, variableOf } from '@shared/design/roles'
  import type { Choices } from '@shared/plan/choices'
  import type { Variable } from '@shared/plan/variable'
  import Select from '../../components/Select.svelte'
  import VariablePicker from '../../components/VariablePicker.svelte'
  import { study } from '../../state/study.svelte'
  import { editOptions } from './options'

  const { choices }: { choices: Choices } = $props()

  const options = $derived(optionsIn(choices))
  const roles = $derived(rolesOf(study.plan))
  const scale = $derived(options.scale ?? 1)
  const effects = $derived([
    { value: 'customer' as const, label: 'One for each customer' },
    {
      value: 'calendarMonth' as const,
      label: 'One for each customer and calendar month',
      disabled: !roles.calendarMonth
    },
    { value: 'none' as const, label: 'None' }
  ])
  const multiples = [
    { value: 365, label: '365: from a day to a year' },
    { value: 12, label: '12: from a month to a year' },
    { value: 1, label: '1: as it is' }
  ]

  const set = (part: 'outcome' | 'answer' | 'per', variable: Variable | undefined): void =>
    editOptions('Change the model', { [part]: variable === undefined ? undefined : termOf(variable, roles) })
</script>

<VariablePicker
  label="Outcome"
  value={variableOf(options.outcome, roles)}
  onchange={(value) => set('outcome', value)}
/>
<VariablePicker
  label="Term whose effect is the answer"
  value={variableOf(options.answer, roles)}
  onchange={(value) => set('answer', value)}
/>
<label class="check">
  <input type="checkbox" checked={scale < 0} onchange={() => editOptions('Change the model', { scale: -scale })} />
  Report a fall in the outcome as savings
</label>
{#if isMonthly(choices.kind)}
  <Select
    label="Multiply the answer by"
    value={Math.abs(scale)}
    placeholder={String(Math.abs(scale))}
    options={multiples}
    onchange={(size) => editOptions('Change the model', { scale: Math.sign(scale) * size })}
  />
  <Select
    label="Customer effects"
    value={effectsOf(choices, roles)}
    options={effects}
    onchange={(chosen) => editOptions('Change the customer effects', { effects: chosen })}
  />
{:else if options.per !== undefined}
  <VariablePicker
    label="Divide by participants’ mean of"
    value={variableOf(options.per, roles)}
    suggestions={[{ value: undefined, label: 'Nothing' }]}
    onchange={(value) => set('per', value)}
  />
{/if}

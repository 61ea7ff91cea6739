<script lang="ts">
  import { optionsIn } from '@shared/design/cores'
  import { ownRules } from '@shared/design/derive'
  import { allows, isMonthly } from '@shared/design/designs'
  import { rolesOf, variableOf } from '@shared/design/roles'
  import { confidenceLabel, confidenceOf } from '@shared/headline'
  import type { Choices } from '@shared/plan/choices'
  import { panelDefaults } from '@shared/plan/panel'
  import { variableLabel, type Variable } from '@shared/plan/variable'
  import type { ColumnInfo } from '@shared/queries/model'
  import Disclosure from '../../components/Disclosure.svelte'
  import NumberField from '../../components/NumberField.svelte'
  import type { Option } from '../../components/options'
  import Select from '../../components/Select.svelte'
  import VariablePicker from '../../components/VariablePicker.svelte'
  import { study } from '../../state/study.svelte'
  import SamplingFields from '../data/program/SamplingFields.svelte'
  import EligibilityRules from './EligibilityRules.svelte'
  import { editChoices, editOptions, stored } from './options'

  const { choices, columns }: { choices: Choices; columns: ColumnInfo[] } = $props()

  const options = $derived(optionsIn(choices))
  const roles = $derived(rolesOf(study.plan))
  const ruleCount = $derived(ownRules(study.plan).length)
  const none = [{ value: undefined, label: 'None' }]
  const errors: Option<Choices['errors']>[] = [
    { value: 'hc3', label: 'Allow for uneven noise (HC3)' },
    { value: 'hc1', label: 'As Stata’s “robust” (HC1)' },
    { value: 'classical', label: 'Assume even noise (classical)' }
  ]
  const clusteredErrors: typeof errors = [
    { value: 'hc3', label: 'By customer, jackknife' },
    { value: 'hc1', label: 'By customer, as Stata and fixest' }
  ]
  const monthFields = [
    { key: 'monthsBefore', label: 'Months before the work', min: 1 },
    { key: 'monthsAfter', label: 'Months after the work', min: 1 },
    { key: 'leastMonths', label: 'Months that a customer needs on each side', min: 0 }
  ] as const
  const levels = [0.8, 0.85, 0.9, 0.95, 0.99].map((value) => ({ value, label: `${100 * value}%` }))
  const sizeColumn = $derived(roles.pre ?? roles.claimed)
  const sizes = $derived<Option<Variable | undefined>[]>(
    sizeColumn
      ? [...none, { value: { power: [sizeColumn, 2] }, label: variableLabel({ power: [sizeColumn, 2] }) }]
      : none
  )
</script>

<Disclosure label="Weights">
  <SamplingFields plan={study.plan} {columns} />
  {#if allows(choices.kind, 'size')}
    <VariablePicker
      label="Size weights: one over"
      hint="Where large customers are noisier, this gives each a fair say. The square suits noise in proportion to size."
      value={variableOf(options.size, roles)}
      suggestions={sizes}
      onchange={(size) => editOptions('Change the weights', { size: stored(size) })}
    />
  {/if}
</Disclosure>
<Disclosure label="Who is eligible{ruleCount ? ` (${ruleCount})` : ''}">
  <EligibilityRules {columns} />
</Disclosure>
<Disclosure label="More options">
  {#if allows(choices.kind, 'log')}
    <label class="check">
      <input
        type="checkbox"
        checked={options.logged}
        onchange={() => editOptions('Change the scale', { logged: !options.logged })}
      />
      Take the log of the outcome
    </label>
  {/if}
  {#if choices.kind === 'custom'}
    <label class="check">
      <input
        type="checkbox"
        checked={options.intercept ?? true}
        onchange={({ currentTarget }) => editOptions('Change the constant', { intercept: currentTarget.checked })}
      />
      Include a constant (intercept)
    </label>
  {/if}
  {#if isMonthly(choices.kind) && study.plan.bills}
    {#each monthFields as { key, label, min } (key)}
      <NumberField
        {label}
        {min}
        whole
        placeholder={String(panelDefaults[key])}
        value={choices.months?.[key]}
        onchange={(months) =>
          editChoices('Change the months studied', { months: { ...choices.months, [key]: months } })}
      />
    {/each}
  {/if}
  <Select
    label="Confidence level"
    value={confidenceOf(study.plan)}
    placeholder={confidenceLabel(study.plan)}
    options={levels}
    onchange={(confidence) => study.edit('Change the confidence level', { confidence })}
  />
  <!-- Strata have errors of their own. -->
  {#if !study.plan.sampling || 'weights' in study.plan.sampling}
    <Select
      label="Standard errors"
      value={study.plan.model?.errors ?? 'hc3'}
      options={isMonthly(choices.kind) ? clusteredErrors : errors}
      onchange={(value) => editChoices('Change the standard errors', { errors: value })}
    />
  {/if}
</Disclosure>

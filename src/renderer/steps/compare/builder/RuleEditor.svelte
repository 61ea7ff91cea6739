<!-- @component A rule's fields, for the grid that holds them. -->
<script lang="ts">
  import type { Rule } from '@shared/plan/scenario'
  import type { Variable } from '@shared/plan/variable'
  import { usageChangeOf } from '@shared/scenarios/usual-screens'
  import NumberField from '../../../components/NumberField.svelte'
  import Select from '../../../components/Select.svelte'
  import VariablePicker from '../../../components/VariablePicker.svelte'
  import { study } from '../../../state/study.svelte'
  import { firstRuleFor, kindOf, type RuleKind, ruleKinds, unchosen } from './draft'
  import DiagnosticFields from './DiagnosticFields.svelte'
  import PickedField from './PickedField.svelte'

  const { rule, onchange }: { rule: Rule; onchange: (rule: Rule) => void } = $props()

  const kinds = Object.entries(ruleKinds).map(([value, { label }]) => ({ value: value as RuleKind, label }))
  const change = $derived(usageChangeOf(study.plan))
  const suggestions = $derived<{ value: Variable; label: string }[]>(
    change ? [{ value: change, label: 'Change in usage, as a share' }] : []
  )

  function switchTo(kind: RuleKind): void {
    const start = ruleKinds[kind].start ?? firstRuleFor(study.plan)
    onchange('variable' in start && 'variable' in rule ? { ...start, variable: rule.variable } : start)
  }
</script>

<Select label="Flag by" value={kindOf(rule)} options={kinds} onchange={switchTo} />
{#if 'measure' in rule}
  <DiagnosticFields {rule} {onchange} />
{:else if 'ids' in rule}
  <PickedField ids={rule.ids} onchange={(ids) => onchange({ ids })} />
{:else}
  <VariablePicker
    label="Looking at"
    {suggestions}
    value={rule.variable === unchosen ? undefined : rule.variable}
    onchange={(variable = unchosen) => onchange({ ...rule, variable })}
  />
  {#if 'sd' in rule}
    <NumberField
      label="Standard deviations"
      required
      min={0.1}
      value={rule.sd}
      onchange={(sd = 3) => onchange({ ...rule, sd })}
    />
  {:else if 'percentile' in rule}
    <NumberField
      label="Percent at each end"
      required
      min={0}
      max={50}
      value={rule.percentile}
      onchange={(percentile = 1) => onchange({ ...rule, percentile })}
    />
    {#if study.plan.participant !== undefined}
      <Select
        label="Counted among"
        value={rule.bySide ?? false}
        options={[
          { value: false, label: 'Everyone together' },
          { value: true, label: 'Each side apart' }
        ]}
        onchange={(bySide) => onchange({ ...rule, bySide: bySide || undefined })}
      />
    {/if}
  {:else}
    <NumberField
      label="Lowest to keep"
      placeholder="No limit"
      value={rule.min}
      onchange={(min) => onchange({ ...rule, min })}
    />
    <NumberField
      label="Highest to keep"
      placeholder="No limit"
      value={rule.max}
      onchange={(max) => onchange({ ...rule, max })}
    />
  {/if}
{/if}

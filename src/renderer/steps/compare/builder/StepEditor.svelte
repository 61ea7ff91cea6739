<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import X from '@lucide/svelte/icons/x'
  import { standardDiagnosticsOf } from '@shared/scenarios/standard-set'
  import type { Rule, Step } from '@shared/plan/scenario'
  import NumberField from '../../../components/NumberField.svelte'
  import Select from '../../../components/Select.svelte'
  import { study } from '../../../state/study.svelte'
  import { firstRuleFor } from './draft'
  import RuleEditor from './RuleEditor.svelte'

  interface Props {
    title: string
    step: Step
    onchange: (step: Step) => void
    onremove: () => void
  }
  const { title, step, onchange, onremove }: Props = $props()

  const { rules, atLeast = 1, weight = 0, passes = 1 } = $derived(step)
  const change = (changes: Partial<Step>): void => onchange({ ...step, ...changes })
  const fates = [
    { value: false, label: 'Remove them' },
    { value: true, label: 'Give them less weight' }
  ]
  const votes = $derived(
    rules.map((_, place) => ({
      value: place + 1,
      label:
        place === 0 ? 'Any of the rules' : place === rules.length - 1 ? 'All the rules' : `At least ${place + 1} rules`
    }))
  )

  function nextRule(): Rule {
    const measure = standardDiagnosticsOf(study.plan).find(
      (unused) => !rules.some((rule) => 'measure' in rule && rule.measure === unused)
    )
    return measure ? { measure, cutoff: 'low' } : firstRuleFor(study.plan)
  }
</script>

<section class="stack" aria-label={title}>
  <div class="row">
    <h3>{title}</h3>
    <button class="quiet small push" onclick={() => change({ rules: [...rules, nextRule()] })}>
      <Plus size={14} />Add a rule
    </button>
    <button class="quiet small" onclick={onremove}><X size={14} />Drop this screen</button>
  </div>
  {#each rules as rule, place (place)}
    <div class="rule" role="group" aria-label="Rule {place + 1}">
      <div class="fields">
        <RuleEditor {rule} onchange={(changed) => change({ rules: rules.with(place, changed) })} />
      </div>
      {#if rules.length > 1}
        <button
          class="icon"
          aria-label="Drop rule {place + 1}"
          onclick={() => change({ rules: rules.toSpliced(place, 1) })}
        >
          <X size={15} />
        </button>
      {/if}
    </div>
  {/each}
  <div class="fields fate">
    {#if rules.length > 1}
      <Select
        label="Customers flagged by"
        value={Math.min(atLeast, rules.length)}
        options={votes}
        onchange={(needed) => change({ atLeast: needed })}
      />
    {/if}
    <Select
      label="What to do"
      value={weight > 0}
      options={fates}
      onchange={(lighter) => change({ weight: lighter ? 0.5 : 0 })}
    />
    {#if weight > 0}
      <NumberField
        label="Weight kept, up to 1"
        required
        min={0.001}
        max={1}
        value={weight}
        onchange={(kept) => change({ weight: kept })}
      />
    {/if}
    <NumberField
      label="Rounds, at most"
      required
      whole
      min={1}
      max={1000}
      value={passes}
      onchange={(rounds) => change({ passes: rounds })}
    />
  </div>
</section>

<style>
  section {
    gap: 10px;
    padding: 10px 14px 14px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .rule,
  .fate {
    position: relative;
    padding-right: 36px;
  }
  .rule button {
    position: absolute;
    top: 23px;
    right: 0;
  }
  .fields {
    grid-template-columns: minmax(0, 1fr) minmax(0, 1.15fr) minmax(0, 1.5fr) minmax(0, 1.1fr);
    align-items: start;
    gap: 8px 10px;
  }
  .fate {
    padding-top: 10px;
    border-top: 1px solid var(--line);
  }
</style>

<!-- @component Who may be in the sample at all. Every rule must hold. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { includeUnder, ownRules } from '@shared/design/derive'
  import type { Eligibility } from '@shared/plan/plan'
  import { matchKey, sameVariable, variableLabel } from '@shared/plan/variable'
  import type { ColumnInfo } from '@shared/queries/model'
  import NumberField from '../../components/NumberField.svelte'
  import Select from '../../components/Select.svelte'
  import { study } from '../../state/study.svelte'

  const { columns }: { columns: ColumnInfo[] } = $props()

  const rules = $derived(ownRules(study.plan))
  const starts = $derived(
    columns.flatMap(({ name, type, isId, isDummy, levels }): { value: Eligibility; label: string }[] => {
      if (isId) return []
      if (type === 'date') return [{ value: { variable: { year: name } }, label: `Year of ${name}` }]
      if (type === 'number' && !isDummy) return [{ value: { variable: name }, label: name }]
      return levels ? [{ value: { variable: name, among: levels }, label: name }] : []
    })
  )

  const keep = (include: Eligibility[]): void =>
    study.edit('Change who is eligible', { include: includeUnder(study.plan.design, include) })
</script>

{#each rules as rule, index (index)}
  {const label = $derived(variableLabel(rule.variable))}
  <div class="rule" role="group" aria-label="Eligible by {label}">
    <strong class="small truncate">{label}</strong>
    <button class="icon small" aria-label="Remove the rule on {label}" onclick={() => keep(rules.toSpliced(index, 1))}>
      <X size={13} />
    </button>
    <div class="row values">
      {#if 'among' in rule}
        {const among = $derived(rule.among.map(String))}
        {#each columns.find(({ name }) => sameVariable(name, label))?.levels ?? among as level (level)}
          {const others = $derived(among.filter((value) => matchKey(value) !== matchKey(level)))}
          {const checked = $derived(others.length < among.length)}
          <label class="check small">
            <input
              type="checkbox"
              {checked}
              onchange={() => keep(rules.with(index, { ...rule, among: checked ? others : [...others, level] }))}
            />
            {level}
          </label>
        {/each}
      {:else}
        <NumberField
          bare
          label="Least {label}"
          placeholder="Least"
          value={rule.min}
          onchange={(min) => keep(rules.with(index, { ...rule, min }))}
        />
        to
        <NumberField
          bare
          label="Most {label}"
          placeholder="Most"
          value={rule.max}
          onchange={(max) => keep(rules.with(index, { ...rule, max }))}
        />
      {/if}
    </div>
  </div>
{/each}
<Select
  label="Limit the sample by"
  hint="Customers who fail a rule, or have no value for it, are left out and counted."
  value={undefined}
  options={starts}
  onchange={(rule) => keep([...rules, rule])}
/>

<style>
  .rule {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    padding: 4px 4px 10px 10px;
    border-radius: var(--radius-small);
    background: var(--sunken);
  }
  .values {
    grid-column: 1 / -1;
    row-gap: 0;
    max-height: 150px;
    overflow: auto;
  }
</style>

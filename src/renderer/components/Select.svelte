<script lang="ts" generics="Value">
  import { tick } from 'svelte'
  import Field from './Field.svelte'
  import { indexOfValue, type Option } from './options'

  interface Props {
    label: string
    /** Shows no label, though screen readers still hear it. */
    bare?: boolean
    hint?: string
    value: Value | undefined
    options: readonly Option<Value>[]
    placeholder?: string
    disabled?: boolean
    onchange: (value: Value) => void
  }
  const { label, bare, hint, value, options, placeholder = 'Choose…', disabled, onchange }: Props = $props()
  const chosen = $derived(indexOfValue(options, value))

  async function choose(select: HTMLSelectElement): Promise<void> {
    onchange(options[Number(select.value)].value)
    await tick()
    select.value = String(chosen)
  }
</script>

{#snippet control()}
  <select
    aria-label={label}
    title={options[chosen]?.label}
    {disabled}
    value={String(chosen)}
    onchange={(event) => choose(event.currentTarget)}
  >
    {#if chosen < 0}<option value="-1" disabled>{placeholder}</option>{/if}
    {#each options as option, index (index)}
      <option value={String(index)} disabled={option.disabled}>{option.label}</option>
    {/each}
  </select>
{/snippet}

{#if bare}{@render control()}{:else}<Field {label} {hint}>{@render control()}</Field>{/if}

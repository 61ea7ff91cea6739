<!-- @component A number, reported on Enter or on leaving the field. Empty is undefined. -->
<script lang="ts">
  import Field from './Field.svelte'
  import { typedNumber } from './typed-number'

  interface Props {
    label: string
    bare?: boolean
    hint?: string
    value: number | undefined
    min?: number
    max?: number
    whole?: boolean
    /** An empty field is a fault, not a default. */
    required?: boolean
    placeholder?: string
    onchange: (value: number | undefined) => void
  }
  const {
    label,
    bare,
    hint,
    value,
    min = -Infinity,
    max = Infinity,
    whole,
    required,
    placeholder,
    onchange
  }: Props = $props()

  function faultOf(number: number | undefined): string {
    if (number === undefined) return required ? 'Type a number.' : ''
    if (Number.isNaN(number)) return 'Type a number, with a point for decimals.'
    if (whole && !Number.isInteger(number)) return 'Type a whole number.'
    if (number < min) return `The least is ${min}.`
    return number > max ? `The most is ${max}.` : ''
  }

  const text = $derived(value === undefined ? '' : String(Number(value.toPrecision(12))))

  function mark(input: HTMLInputElement, fault: string): void {
    input.setCustomValidity(fault)
    input.ariaInvalid = String(fault !== '')
  }

  function commit(input: HTMLInputElement): void {
    const number = typedNumber(input.value)
    mark(input, faultOf(number))
    if (input.reportValidity()) onchange(number)
  }

  /** A new value from outside takes the place of what was mistyped. */
  function show(input: HTMLInputElement): void {
    input.value = text
    mark(input, '')
  }
</script>

{#snippet control()}
  <input
    class={['number', { bare }]}
    inputmode="decimal"
    aria-label={label}
    {placeholder}
    {@attach show}
    oninput={({ currentTarget }) => faultOf(typedNumber(currentTarget.value)) || mark(currentTarget, '')}
    onchange={(event) => commit(event.currentTarget)}
  />
{/snippet}

{#if bare}{@render control()}{:else}<Field {label} {hint}>{@render control()}</Field>{/if}

<style>
  .bare {
    width: 96px;
  }
</style>

<!-- @component A corrected cell's value, in the form that its column takes. -->
<script lang="ts" module>
  import type { ColumnInfo } from '@shared/queries/model'
  import { typedNumber } from '../../../components/typed-number'

  const isCalendarDay = (text: string): boolean =>
    /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text)

  /** What is typed as a value of the column, or what is wrong with it. */
  export function correctedValue({ type }: ColumnInfo, text: string): { value: string | number } | string {
    const typed = text.trim()
    if (typed === '') return 'Give the correct value.'
    if (type === 'date' && !isCalendarDay(typed)) return 'Type a real date, as year-month-day.'
    const value = type === 'number' ? (typedNumber(typed) ?? NaN) : typed
    return Number.isNaN(value) ? 'Type a number, with a point for decimals.' : { value }
  }
</script>

<script lang="ts">
  import Field from '../../../components/Field.svelte'
  import { optionsOf } from '../../../components/options'
  import Select from '../../../components/Select.svelte'

  interface Props {
    column: ColumnInfo | undefined
    text: string
    disabled: boolean
  }
  let { column, text = $bindable(), disabled }: Props = $props()

  const answers = $derived(column?.type === 'yesNo' ? ['Yes', 'No'] : column?.isDummy ? ['0', '1'] : undefined)
  const levels = $derived(answers ?? (column?.type === 'text' ? column.levels : undefined))
  let isNew = $state(false)

  function choose(level: string | null): void {
    isNew = level === null
    text = level ?? ''
  }
</script>

{#if levels}
  <Select
    label="Correct value"
    {disabled}
    value={isNew ? null : text}
    options={[...optionsOf(levels), ...(answers ? [] : [{ value: null, label: 'A value that nobody has yet…' }])]}
    onchange={choose}
  />
{/if}
{#if !levels || isNew}
  <Field label={isNew ? 'New value' : 'Correct value'}><input {disabled} bind:value={text} /></Field>
{/if}

<!-- @component How a table's rows for each measure become one for each customer. -->
<script lang="ts">
  import { fitsRole } from '@shared/design/headers'
  import { listed } from '@shared/format'
  import type { Combine } from '@shared/plan/source'
  import type { ColumnInfo } from '@shared/queries/model'
  import { untrack } from 'svelte'
  import Disclosure from '../../../components/Disclosure.svelte'
  import { optionsOf } from '../../../components/options'
  import Select from '../../../components/Select.svelte'

  interface Props {
    combine: Combine
    /** Of the file, row for row. */
    columns: ColumnInfo[]
    onchange: (label: string, combine: Combine | undefined) => void
  }
  const { combine, columns, onchange }: Props = $props()

  const { sum = [], by } = $derived(combine)
  const groups = $derived(
    optionsOf(columns.filter(({ levels, isDummy }) => levels && !isDummy).map(({ name }) => name))
  )
  const added = $derived(
    sum.length > 0 ? `${listed(sum, 3)} added up${by ? `, in all and by ${by}` : ''}` : 'nothing added up'
  )
  // It stays open while boxes are ticked.
  let open = $state(untrack(() => sum.length === 0))

  const toggle = (name: string): void =>
    onchange('Change what is added up', {
      ...combine,
      sum: sum.includes(name) ? sum.filter((other) => other !== name) : [...sum, name]
    })
</script>

<Disclosure label="Rows combined by customer: {added}" bind:open>
  <div class="row" role="group" aria-label="Add up">
    <strong class="small">Add up</strong>
    {#each columns.filter((column) => fitsRole(column, 'claimed')) as { name } (name)}
      <label class="check small">
        <input type="checkbox" checked={sum.includes(name)} onchange={() => toggle(name)} />{name}
      </label>
    {/each}
  </div>
  <div class="fields">
    <Select
      label="Measure group"
      value={by}
      options={[{ value: undefined, label: 'None' }, ...groups]}
      onchange={(chosen) => onchange('Change the measure group', { ...combine, by: chosen })}
    />
  </div>
  <p class="small muted">
    Each customer keeps their first and last dates. Any other column keeps its value where their rows agree; otherwise
    text becomes “Several”, and a number is missing.
    <button class="link" onclick={() => onchange('Stop combining rows', undefined)}>A row is not a measure</button>
  </p>
</Disclosure>

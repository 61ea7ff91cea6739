<!-- @component One column: its odd values, and what counts as no data in it. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { count } from '@shared/format'
  import type { ColumnProfile } from '@shared/queries/data'
  import Dialog from '../../components/Dialog.svelte'
  import Field from '../../components/Field.svelte'
  import Notice from '../../components/Notice.svelte'
  import NumberField from '../../components/NumberField.svelte'
  import Table from '../../components/Table.svelte'
  import { study } from '../../state/study.svelte'
  import Bars from './Bars.svelte'
  import { type Cell, fillValue, missingValues, withFill, withMissing } from './recoding'
  import { oddWords } from './words'

  const { profile, onclose }: { profile: ColumnProfile; onclose: () => void } = $props()
  const name = $derived(profile.name)
  const missing = $derived(missingValues(name))
  const fill = $derived(fillValue(name))

  const setMissing = (values: Cell[]): void =>
    study.edit(`Change what means no data in ${name}`, withMissing(name, values))
  const setFill = (value: Cell | undefined): void =>
    study.edit(`Change what missing cells of ${name} become`, withFill(name, value))
</script>

{#snippet entry(label: string, hint: string, value: Cell | undefined, onchange: (value: Cell | undefined) => void)}
  {#if profile.type === 'number'}
    <NumberField {label} {hint} value={value === undefined ? undefined : Number(value)} {onchange} />
  {:else}
    <Field {label} {hint}>
      <input
        value={value ?? ''}
        placeholder={profile.type === 'date' ? '2024-12-31' : ''}
        onchange={(event) => onchange(event.currentTarget.value.trim() || undefined)}
      />
    </Field>
  {/if}
{/snippet}

<Dialog title={name} width={620} {onclose}>
  {#if profile.problem}<Notice tone="problem">{profile.problem.message}</Notice>{/if}
  {#if profile.range}
    <div>
      <Bars counts={profile.bars} label="Histogram of {name}" height={64} />
      <p class="small muted number">
        From {profile.range[0]} to {profile.range[1]}, with {count(profile.missing)} missing.
        {#if profile.odd.some(({ reason }) => reason === 'far' || reason === 'placeholder')}The histogram leaves out far
          values.{/if}
      </p>
    </div>
  {/if}
  {#if profile.levels.length > 0}
    <Table
      realIds
      label="Commonest values"
      rows={profile.levels}
      maxHeight={200}
      columns={[
        { label: 'Value', value: ({ label }) => label },
        { label: 'Rows', value: ({ rows }) => rows, text: ({ rows }) => count(rows), numeric: true }
      ]}
    >
      {#snippet footnote()}{count(profile.levelCount)} different values, and {count(profile.missing)} missing.{/snippet}
    </Table>
  {/if}
  {#if profile.odd.length > 0}
    <Table
      realIds
      label="Odd values"
      rows={profile.odd}
      maxHeight={170}
      columns={[
        { label: 'Row', value: ({ row }) => String(row) },
        { label: 'Odd value', value: ({ text }) => text },
        { label: 'Why', value: ({ reason }) => oddWords[reason] }
      ]}
    >
      {#snippet footnote()}{#if profile.oddCount > profile.odd.length}{profile.odd.length} of {count(
            profile.oddCount
          )}.{/if}{/snippet}
    </Table>
  {/if}
  <div class="columns" style:--column="220px">
    <div class="stack tight">
      {#key missing.length}
        {@render entry(
          'A value that means no data',
          'Type it and press Enter.',
          undefined,
          (value) => value !== undefined && setMissing([...missing, value])
        )}
      {/key}
      <div class="row tight">
        {#each missing as value, index (index)}
          <button
            class="small"
            aria-label="Stop treating {value} as no data"
            onclick={() => setMissing(missing.toSpliced(index, 1))}
          >
            {value}<X size={13} />
          </button>
        {/each}
      </div>
    </div>
    {@render entry('Missing cells become', 'Leave empty to keep them missing.', fill, setFill)}
  </div>
  {#snippet actions()}<button class="primary" onclick={onclose}>Done</button>{/snippet}
</Dialog>

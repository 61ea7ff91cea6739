<!-- @component The terms added to the design's own, and the way to add another. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import X from '@lucide/svelte/icons/x'
  import type { Core } from '@shared/design/cores'
  import { addedTerm } from '@shared/design/derive'
  import { sameVariable, variableLabel, type Variable } from '@shared/plan/variable'
  import type { ColumnInfo } from '@shared/queries/model'
  import { study } from '../../state/study.svelte'
  import AddTerm from './AddTerm.svelte'
  import { currentOptions, editOptions, stored } from './options'

  const { core, columns }: { core: Core; columns: ColumnInfo[] } = $props()
  let adding = $state(false)

  const terms = $derived(currentOptions().terms ?? [])
  /** A term that this design has anyway stays stored, for the designs that do not. */
  const shown = $derived(
    terms.flatMap((term, index) => {
      const variable = addedTerm(study.plan, core, term)
      const isOwn = variable === undefined || [core.outcome, ...core.terms].some((own) => sameVariable(own, variable))
      return isOwn ? [] : [{ variable, index }]
    })
  )

  function add(added: Variable[]): void {
    adding = false
    editOptions(`Add ${added.map(variableLabel).join(', ')}`, {
      terms: [...terms, ...added.map((term) => stored(term) ?? term)]
    })
  }
</script>

<div class="stack tight">
  <strong class="small">Other terms</strong>
  <div class="row tight">
    {#each shown as { variable, index } (index)}
      {const label = $derived(variableLabel(variable))}
      <span class="term small">
        <span class="truncate" title={label}>{label}</span>
        <button
          class="icon small"
          aria-label="Remove {label}"
          onclick={() => editOptions(`Remove ${label}`, { terms: terms.toSpliced(index, 1) })}
        >
          <X size={13} />
        </button>
      </span>
    {/each}
    <button class="small" onclick={() => (adding = true)}><Plus size={14} />Add a term</button>
  </div>
</div>
{#if adding}<AddTerm
    {core}
    extras={shown.map(({ variable }) => variable)}
    {columns}
    onadd={add}
    onclose={() => (adding = false)}
  />{/if}

<style>
  .term {
    display: inline-flex;
    align-items: center;
    max-width: 100%;
    padding-left: 10px;
    border-radius: var(--radius-small);
    background: var(--sunken);
  }
  .term button {
    flex: none;
  }
</style>

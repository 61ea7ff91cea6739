<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { savedModelKeys } from '@shared/compare/variants'
  import type { SavedModel } from '@shared/plan/model'
  import Disclosure from '../../components/Disclosure.svelte'
  import Field from '../../components/Field.svelte'
  import { study } from '../../state/study.svelte'
  import { isSaved, withSaved } from './saved-models'

  const saved = $derived(study.plan.savedModels ?? [])
  let name = $state('')

  function save(event: SubmitEvent): void {
    event.preventDefault()
    study.edit('Save the model', {
      savedModels: withSaved(saved, study.plan, name.trim() || `Model ${saved.length + 1}`)
    })
    name = ''
  }

  const use = (entry: SavedModel): void => study.edit(`Use ${entry.name}`, savedModelKeys(study.plan, entry))
</script>

<Disclosure label="Saved models{saved.length > 0 ? ` (${saved.length})` : ''}">
  {#each saved as entry, index (index)}
    <div class="entry">
      <span class="truncate" title={entry.name}>{entry.name}</span>
      {#if isSaved([entry], study.plan)}
        <span class="badge accent">in use</span>
      {:else}
        <button class="small" aria-label="Use {entry.name}" onclick={() => use(entry)}>Use</button>
      {/if}
      <button
        class="icon small"
        aria-label="Delete {entry.name}"
        onclick={() => study.edit(`Delete ${entry.name}`, { savedModels: saved.toSpliced(index, 1) })}
      >
        <X size={13} />
      </button>
    </div>
  {/each}
  {#if !isSaved(saved, study.plan)}
    <form onsubmit={save}>
      <Field label="Name for this model"><input bind:value={name} placeholder="Model {saved.length + 1}" /></Field>
      <button>Save</button>
    </form>
  {/if}
  <p class="small muted">Compare shows every scenario under each saved model.</p>
</Disclosure>

<style>
  .entry,
  form {
    display: grid;
    grid-auto-flow: column;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    gap: 6px;
  }
  form {
    align-items: end;
  }
</style>

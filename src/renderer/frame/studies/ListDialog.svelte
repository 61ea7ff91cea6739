<!-- @component Renames, orders and removes a project's studies. -->
<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up'
  import { longestStudyName, namesProblem } from '@shared/project/studies'
  import Dialog from '../../components/Dialog.svelte'
  import Notice from '../../components/Notice.svelte'
  import { study } from '../../state/study.svelte'

  const { onclose }: { onclose: () => void } = $props()
  const { all, place: open } = study
  let rows = $state(all.map(({ name }, place) => ({ name, place })))
  const problem = $derived(namesProblem(rows.map(({ name }) => name)))

  function apply(): void {
    const studies = rows.map(({ name, place }) =>
      name.trim() === all[place].name ? all[place] : { ...all[place], name: name.trim() }
    )
    study.editStudies(
      'Change the list of studies',
      studies,
      Math.max(
        0,
        rows.findIndex(({ place }) => place === open)
      )
    )
    onclose()
  }
</script>

<Dialog title="The studies of this project" {onclose}>
  <p>The report has them in this order. Undo brings back one that is removed.</p>
  <div class="stack tight">
    {#each rows as row, order (row.place)}
      {const { name } = $derived(all[row.place])}
      <div class="row tight">
        <input type="text" aria-label="Name of {name}" maxlength={longestStudyName} bind:value={row.name} />
        <button
          class="icon"
          aria-label="Move {name} up"
          disabled={order === 0}
          onclick={() => (rows = rows.toSpliced(order - 1, 2, row, rows[order - 1]))}
        >
          <ArrowUp size={16} />
        </button>
        <button
          aria-label="Remove {name}"
          disabled={rows.length === 1}
          onclick={() => (rows = rows.toSpliced(order, 1))}
        >
          Remove
        </button>
      </div>
    {/each}
  </div>
  {#if problem}<Notice tone="warning">{problem}</Notice>{/if}
  {#snippet actions()}
    <button onclick={onclose}>Cancel</button>
    <button class="primary" disabled={problem !== undefined} onclick={apply}>Apply</button>
  {/snippet}
</Dialog>

<style>
  input {
    flex: 1;
  }
</style>

<!-- @component Asks, for each correction whose cell has changed, whether it still stands. -->
<script lang="ts">
  import { counted } from '@shared/format'
  import type { CarryOver } from '@shared/queries/carry-over'
  import Segmented from '../../components/Segmented.svelte'

  const { carried, stays }: { carried: CarryOver; stays: Map<number, boolean> } = $props()
  const { changedCells: cells, plan } = $derived(carried)
  const answers = [
    { value: false, label: 'New cell' },
    { value: true, label: 'My correction' }
  ]
  const shown = (cell: string | null): string => (cell === null ? 'not known' : cell || 'blank')
  const answerAll = (isKept: boolean): void => cells.forEach(({ decision }) => stays.set(decision, isKept))
</script>

<div class="row tight">
  <p>
    <strong>{counted(cells.length, 'cell that you corrected has', 'cells that you corrected have')} changed.</strong> Which
    value is right?
  </p>
  {#if cells.length > 1}
    <button class="small push" onclick={() => answerAll(false)}>All new cells</button>
    <button class="small" onclick={() => answerAll(true)}>All my corrections</button>
  {/if}
</div>
<table class="data" aria-label="Corrected cells that have changed">
  <thead>
    <tr>
      {#each ['Customer', 'Column', 'Was', 'Is now', 'Corrected to', 'Use'] as heading (heading)}
        <th scope="col">{heading}</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each cells as { decision, was, now } (decision)}
      {const correction = $derived(plan.decisions?.[decision])}
      {#if correction?.action === 'correct'}
        <tr>
          <td>{correction.id}</td>
          <td>{correction.column}</td>
          <td>{shown(was)}</td>
          <td>{shown(now)}</td>
          <td>{shown(String(correction.value))}</td>
          <td>
            <Segmented
              label="{correction.column} of {correction.id}"
              value={stays.get(decision)}
              options={answers}
              onchange={(isKept) => stays.set(decision, isKept)}
            />
          </td>
        </tr>
      {/if}
    {/each}
  </tbody>
</table>

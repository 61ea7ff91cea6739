<!-- @component What the report holds of one kind, with a way to take each out and to add the one on show. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import X from '@lucide/svelte/icons/x'

  interface Props {
    labels: string[]
    /** Without it, what is listed cannot be taken out. */
    ondrop?: (place: number) => void
    /** Given where what is on show is not in the report. */
    onadd?: () => void
  }
  const { labels, ondrop, onadd }: Props = $props()
</script>

<div class="row tight push small muted" role="group" aria-label="In the report">
  {#if labels.length > 0}In the report:{/if}
  {#each labels as label, place (place)}
    {#if ondrop}
      <button class="small" aria-label="Take {label} out of the report" onclick={() => ondrop(place)}>
        {label}<X size={13} />
      </button>
    {:else}
      <span>{label}</span>
    {/if}
  {/each}
  {#if onadd}<button class="small" onclick={onadd}><Plus size={13} />Add to the report</button>{/if}
</div>

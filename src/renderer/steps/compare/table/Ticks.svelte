<script lang="ts">
  import { typed } from '@shared/scenarios/words'
  import type { Scale } from './scale'

  const { scale }: { scale: Scale } = $props()

  let width = $state(0)
  const labelPx = $derived(12 + 7 * Math.max(...scale.ticks.map((tick) => typed(tick).length)))
  const crowded = $derived(labelPx * (scale.ticks.length + 1) > width)
  const shown = $derived(scale.ticks.filter((_, place) => !crowded || place % 2 === 0))
</script>

<div class="number" aria-hidden="true" bind:clientWidth={width}>
  {#each shown as tick (tick)}<span style:left={scale.at(tick)}>{typed(tick)}</span>{/each}
</div>

<style>
  div {
    position: relative;
    height: 15px;
    font-weight: 400;
  }
  span {
    position: absolute;
    translate: -50%;
  }
</style>

<!-- @component The headline bar's range across the scenarios compared. -->
<script lang="ts">
  import { estimateDecimals } from '@shared/compare/columns'
  import { rangeOf, rangeRows } from '@shared/compare/rows'
  import { counted, fixed } from '@shared/format'
  import Stat from '../../components/Stat.svelte'
  import { comparison } from './live-comparison.svelte'

  const { rows, fitting } = $derived(comparison)
  const range = $derived(rangeOf(rows))
  const scenarios = $derived(rangeRows(rows).filter(({ kind }) => kind === 'scenario').length)
</script>

{#if range && scenarios > 0}
  {const ends = $derived([range.lowest, range.highest].map(({ estimate }) => fixed(estimate, estimateDecimals(rows))))}
  <div class={{ stale: fitting }} aria-busy={fitting}>
    <Stat label="Across {counted(scenarios, 'scenario')}" value={ends.join(' to ')} />
  </div>
{/if}

<style>
  div {
    flex: none;
  }
</style>

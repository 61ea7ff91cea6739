<!-- @component The headline bar's range across the scenarios compared. -->
<script lang="ts">
  import { missingBootstraps } from '@shared/bootstrap'
  import { estimateDecimals } from '@shared/compare/columns'
  import { fittedRows, rangeOf } from '@shared/compare/rows'
  import { counted, fixed } from '@shared/format'
  import Stat from '../../components/Stat.svelte'
  import { study } from '../../state/study.svelte'
  import { view } from '../../state/view.svelte'
  import { comparison } from './live-comparison.svelte'

  const { rows, n, fitting } = $derived(comparison)
  const range = $derived(rangeOf(rows))
  const scenarios = $derived(fittedRows(rows).filter(({ kind }) => kind === 'scenario').length)

  // The intervals that are shown or exported go into the plan, so that a replay repeats them.
  $effect(() => {
    const missing = n !== undefined && ['compare', 'report'].includes(view.step) ? missingBootstraps(study.plan, n) : []
    if (missing.length > 0) study.amend({ bootstraps: [...(study.plan.bootstraps ?? []), ...missing] })
  })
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

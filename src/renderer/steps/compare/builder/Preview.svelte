<!-- @component What the scenario that is being built would do. -->
<script lang="ts">
  import { estimateLabel } from '@shared/compare/columns'
  import { count, counted, figure, percent } from '@shared/format'
  import type { ScenarioMethod } from '@shared/plan/scenario'
  import type { ScenarioFit } from '@shared/queries/compare'
  import { query } from '../../../state/query.svelte'
  import { study } from '../../../state/study.svelte'

  const { scenario, lack, tried }: { scenario: ScenarioMethod; lack: string | undefined; tried: boolean } = $props()
  const fit = query(
    'scenarioFit',
    () => (lack ? undefined : scenario),
    () => study.fitPlan
  )

  function wordsOf({ problem, headline, removed, downweighted, claimedRemoved }: ScenarioFit): string {
    if (!headline) return problem ?? ''
    const claims = claimedRemoved ? ` (${percent(claimedRemoved)} of claimed savings)` : ''
    const lighter = downweighted ? `, and ${count(downweighted)} with less weight` : ''
    return `${estimateLabel(study.plan)} ${figure(headline.estimate)}, with ${counted(removed ?? 0, 'customer')} removed${claims}${lighter}.`
  }
</script>

<p role="status" class={['number', { muted: lack, refused: lack && tried, stale: fit.pending }]}>
  {lack ?? fit.problem?.message ?? (fit.value ? wordsOf(fit.value) : 'Fitting…')}
</p>

<style>
  p {
    flex: 1;
  }
  .refused {
    color: var(--danger);
    font-weight: 600;
  }
</style>

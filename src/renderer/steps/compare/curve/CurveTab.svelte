<script lang="ts">
  import { type DiagnosticKey, diagnosticCatalogue } from '@shared/diagnostics'
  import { firstDiagnosticOf, standardDiagnosticsOf } from '@shared/scenarios/standard-set'
  import Explain from '../../../components/Explain.svelte'
  import Results from '../../../components/Results.svelte'
  import Segmented from '../../../components/Segmented.svelte'
  import Select from '../../../components/Select.svelte'
  import { query } from '../../../state/query.svelte'
  import { study } from '../../../state/study.svelte'
  import KeptList from '../KeptList.svelte'
  import { diagnosticOptions } from '../diagnostic-options'
  import type { CurveAxis } from './curve-axis'
  import CurveExplorer from './CurveExplorer.svelte'

  const axes = [
    { value: 'cutoff', label: 'Against the cutoff' },
    { value: 'share', label: 'Against the share removed' }
  ] as const

  let diagnostic: DiagnosticKey = $state(study.plan.curves?.at(-1) ?? firstDiagnosticOf(study.plan))
  let axis: CurveAxis = $state('cutoff')
  const curves = $derived(study.plan.curves?.length ? study.plan.curves : standardDiagnosticsOf(study.plan))
  const curve = query(
    'cutoffCurve',
    () => diagnostic,
    () => study.fitPlan
  )
</script>

<div class="row">
  <Select
    bare
    label="Diagnostic"
    value={diagnostic}
    options={diagnosticOptions(study.plan, diagnostic)}
    onchange={(chosen) => (diagnostic = chosen)}
  />
  <Explain
    term="{diagnosticCatalogue[diagnostic].statisticalName}: {diagnosticCatalogue[diagnostic].name.toLowerCase()}"
  >
    {diagnosticCatalogue[diagnostic].explanation}
  </Explain>
  <Segmented label="Horizontal axis" value={axis} options={axes} onchange={(chosen) => (axis = chosen)} />
  <KeptList
    labels={curves.map((key) => diagnosticCatalogue[key].statisticalName)}
    ondrop={curves.length > 1
      ? (place) => study.edit('Drop a curve', { curves: curves.toSpliced(place, 1) })
      : undefined}
    onadd={curves.includes(diagnostic)
      ? undefined
      : () => study.edit('Add a curve', { curves: [...curves, diagnostic] })}
  />
</div>
<Results of={curve}>
  {#snippet children(value)}
    {#if value.points.length < 2}
      <p class="muted">No cutoff of this diagnostic parts one customer from the rest, so there is no curve to draw.</p>
    {:else}
      {#key value.measure}<CurveExplorer curve={value} {axis} />{/key}
    {/if}
  {/snippet}
</Results>

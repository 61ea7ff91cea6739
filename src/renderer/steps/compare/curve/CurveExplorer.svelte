<script lang="ts">
  import { estimateLabel } from '@shared/compare/columns'
  import { typed } from '@shared/scenarios/words'
  import { count, decimalsFor, figure, fixed, percent } from '@shared/format'
  import { curveBySideWords, diagnosticCatalogue } from '@shared/diagnostics'
  import type { CutoffCurve } from '@shared/queries/compare'
  import { shortId } from '@shared/short-id'
  import Chart from '../../../charts/Chart.svelte'
  import Card from '../../../components/Card.svelte'
  import CustomerLink from '../../../components/CustomerLink.svelte'
  import Stat from '../../../components/Stat.svelte'
  import { study } from '../../../state/study.svelte'
  import Customers from '../Customers.svelte'
  import { compareToo } from '../scenario-edits'
  import { type CurveAxis, pointAt } from './curve-axis'
  import { curveDrawing } from './curve-drawing'
  import CurveCursor from './CurveCursor.svelte'

  const { curve, axis }: { curve: CutoffCurve; axis: CurveAxis } = $props()

  let wanted: number | undefined = $state()
  const { measure, n } = $derived(curve)
  const removed = $derived(wanted ?? curve.marks.find(({ name }) => name === 'low')?.removed ?? 1)
  const place = $derived(pointAt(curve, 'share', removed / n))
  const point = $derived(curve.points[place])
  const drawing = $derived(curveDrawing(study.fitPlan, curve, axis, true))

  /** With enough decimals to tell the two apart. */
  const jumpWords = (from: number, to: number): string =>
    [from, to].map((end) => fixed(end, Math.max(decimalsFor(from), decimalsFor(to - from) - 1))).join(' to ')

  function pick(): void {
    const cutoff = curve.bySide ? { timesLow: point.cutoff } : point.cutoff
    if (point.removed > 0) compareToo({ steps: [{ rules: [{ measure, cutoff }] }] })
  }
</script>

<div class="explorer">
  <Card>
    <Chart label="The answer at every cutoff of {diagnosticCatalogue[measure].statisticalName}" {drawing} height={340}>
      {#snippet overlay(area)}
        <CurveCursor {area} {curve} {axis} {place} onmove={(to) => (wanted = curve.points[to].removed)} onpick={pick} />
      {/snippet}
      {#snippet footnote()}
        Drag to see who leaves; click to make that point a scenario. Shaded: the full sample’s interval.
        {curve.bySide ? curveBySideWords : ''}
      {/snippet}
    </Chart>
    <p class="small number">
      {#each curve.jumps as { id, row, from, to }, rank (row)}
        {rank === 0 ? 'The largest jumps come as these customers leave:' : ''}
        <CustomerLink id={shortId(id)} {row} /> ({jumpWords(from, to)}){rank < curve.jumps.length - 1 ? ',' : '.'}
      {/each}
    </p>
  </Card>
  <Card title="At a cutoff of {typed(point.cutoff)}{curve.bySide ? ' × low' : ''}">
    {#snippet actions()}<button class="small" disabled={point.removed === 0} onclick={pick}>
        Make it a scenario
      </button>{/snippet}
    <div class="row figures">
      <Stat label={estimateLabel(study.plan)} value={figure(point.estimate)} />
      <Stat label="Removed" value="{count(point.removed)} ({percent(point.removed / n)})" />
      {#if point.claimedRemoved !== null}<Stat label="Claims removed" value={percent(point.claimedRemoved)} />{/if}
    </div>
    <Customers
      label="Customers who have left, latest first"
      list={{ kind: 'curve', measure, removed: point.removed }}
    />
  </Card>
</div>

<style>
  .explorer {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 464px;
    gap: var(--gap);
  }
  @container main (width < 900px) {
    .explorer {
      grid-template-columns: minmax(0, 1fr);
    }
  }
  .figures {
    gap: 8px 28px;
  }
</style>

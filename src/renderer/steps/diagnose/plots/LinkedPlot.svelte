<!-- @component A plot of customers that shares the selection, and whose cutoffs can be dragged. -->
<script lang="ts">
  import type { Range } from '@shared/diagnose/scale'
  import { axisNames, type Mark, type Plotted, type Point, type Scatter } from '@shared/diagnose/scatter'
  import { figure, count, percent } from '@shared/format'
  import { untrack } from 'svelte'
  import Chart from '../../../charts/Chart.svelte'
  import { labelsOf } from '../../../charts/labels'
  import { scatterDrawing } from '../../../charts/scatter-drawing'
  import Results from '../../../components/Results.svelte'
  import { ask, query } from '../../../state/query.svelte'
  import { selection } from '../../../state/selection.svelte'
  import { study } from '../../../state/study.svelte'
  import { view } from '../../../state/view.svelte'
  import type { AdjustableRule } from '../cutoffs/cutoff-options'
  import CutoffHandles from '../cutoffs/CutoffHandles.svelte'
  import { explorationOf } from '../exploration.svelte'
  import { withoutStale } from '../without-stale'
  import { plottedOf, type Plot } from './plot'
  import PlotPointer, { type Tool } from './PlotPointer.svelte'

  interface Props {
    name: string
    plot: Plot
    tool: Tool
    height: number
    onmove: (flag: number, rule: AdjustableRule) => void
    ondrop: (rule: AdjustableRule) => void
    onzoom: (zoom: Plotted['zoom']) => void
    ondrawn: (scales: Scatter['scales']) => void
  }
  const { name, plot, tool, height, onmove, ondrop, onzoom, ondrawn }: Props = $props()

  const exploration = explorationOf()
  let width = $state(0)
  const request = $derived({ ...plottedOf(plot), after: exploration.after })
  const points = query(
    'scatter',
    () => ({ ...request, selection: selection.rows, open: view.customer ?? undefined }),
    () => study.fitPlan
  )

  /** The answer with the plot that it was asked for, so that old points never wear a new plot's titles. */
  const shown = $derived(points.value && { scatter: points.value, ...untrack(() => ({ plot, request, name })) })

  $effect(() => shown && ondrawn(shown.scatter.scales))

  function pick(mark: Mark | undefined, adding: boolean): void {
    if (mark && adding) return selection.toggle(mark.row)
    if (!adding && !(mark && selection.has(mark.row))) {
      selection.choose(mark ? [mark.row] : [])
      if (exploration.scope === 'selected') exploration.list('plot')
    }
    if (mark) view.customer = mark.row
  }

  async function useOutline(outline: Point[], adding: boolean): Promise<void> {
    if (!shown) return
    if (tool === 'zoom') {
      const [x, y] = axisNames.map((axis) => [outline[0][axis], outline[2][axis]].sort((a, b) => a - b) as Range)
      return x[0] < x[1] && y[0] < y[1] ? onzoom({ x, y }) : undefined
    }
    const rows = await ask('customersInside', { ...shown.request, outline }, study.fitPlan)
    if (rows && adding) selection.add(rows)
    else if (rows) selection.choose(rows)
    if (selection.size > 0) exploration.list('selected')
  }

  const states = { exclude: 'Excluded', keep: 'Kept', weight: 'Downweighted', correct: 'Corrected' }
</script>

{#snippet tooltip({ id, value, flags, spared, decision }: Mark)}
  <p>
    <strong>{id}</strong>
    <span class="muted">{decision ? states[decision] : spared ? 'Flagged, spared' : flags ? 'Flagged' : ''}</span>
  </p>
  {#each axisNames.filter((axis) => shown?.plot[axis]) as axis (axis)}
    <p class="muted number">
      {shown?.plot.titles[axis]}: {shown?.plot.percent?.[axis] ? percent(value[axis]) : figure(value[axis])}
    </p>
  {/each}
{/snippet}

<div class="linked" bind:clientWidth={width} style:min-height="{height + 20}px">
  <Results of={withoutStale(points)}>
    {#snippet children(_)}
      {#if shown}
        {const { scatter } = $derived(shown)}
        {const { request: asked } = $derived(shown)}
        {const labelling = $derived(scatter && { width, height, open: untrack(() => view.customer) })}
        <Chart label={shown.name} {height} drawing={scatterDrawing(scatter, shown.plot, labelling)}>
          {#snippet overlay(area)}
            <PlotPointer
              {area}
              {tool}
              {tooltip}
              marks={scatter.marks}
              labels={labelsOf(scatter, labelling)}
              find={scatter.marks.length < scatter.n
                ? (at, reach) => ask('customerNear', { ...asked, at, reach }, study.fitPlan)
                : undefined}
              onpick={pick}
              onoutline={useOutline}
            />
            <CutoffHandles {area} plot={shown.plot} {scatter} {onmove} {ondrop} />
          {/snippet}
          {#snippet footnote()}
            {#if plot.zoom}
              Zoomed{#if scatter.hidden > 0}, with {count(scatter.hidden)} flagged out of view{/if}.
              <button class="link" onclick={() => onzoom(undefined)}>Show everyone</button>
            {:else}
              {shown.plot.reading}
              {scatter.note}
            {/if}
          {/snippet}
        </Chart>
      {/if}
    {/snippet}
  </Results>
</div>

<style>
  /* The buttons that save the picture share the line of the axis's title, and the caption has its own. */
  .linked :global(figcaption) {
    position: relative;
    flex-wrap: wrap;
    justify-content: end;
    margin: -22px 0 0;
    line-height: 1.35;
    pointer-events: none;
  }
  .linked :global(figcaption button) {
    pointer-events: auto;
  }
  .linked :global(figcaption > div) {
    flex-basis: 100%;
    order: 1;
    padding: 0;
  }
  @container main (width < 900px) {
    .linked :global(figcaption svg) {
      display: none;
    }
  }
  .linked {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 8px;
  }
</style>

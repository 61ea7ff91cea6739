<!-- @component The one wrapper around Plotly: themed, resized, and saved as PNG or SVG. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download'
  import type { PlotlyHTMLElement, PlotMouseEvent, PlotRelayoutEvent, PlotSelectionEvent } from 'plotly.js'
  import type { Snippet } from 'svelte'
  import { savePicture } from '../state/exports'
  import { styled, type Drawing, type Figure } from './figure'
  import { currentPalette } from './palette'
  import { plotAreaOf, type PlotArea } from './plot-area'
  import { loadPlotly } from './plotly'

  interface Props {
    /** What the chart shows, for screen readers and as the name of a saved picture. */
    label: string
    drawing: Drawing
    height?: number
    onclick?: (event: PlotMouseEvent) => void
    onhover?: (event: PlotMouseEvent) => void
    onselected?: (event: PlotSelectionEvent | undefined) => void
    onrelayout?: (event: PlotRelayoutEvent) => void
    /** Drawn over the plot, for handles that can be dragged. */
    overlay?: Snippet<[PlotArea]>
    footnote?: Snippet
    /** Columns whose labels it draws, though the plan does not use them. */
    splitBy?: string[]
  }
  const {
    label,
    drawing,
    height = 340,
    onclick,
    onhover,
    onselected,
    onrelayout,
    overlay,
    footnote,
    splitBy
  }: Props = $props()

  const config = { displayModeBar: false, showTips: false, showAxisDragHandles: false }
  let width = $state(0)
  let area: PlotArea | undefined = $state.raw()
  let wanted: Figure | undefined
  let listening = false
  let isDrawing = $state(true)

  function listen(plot: PlotlyHTMLElement): void {
    listening = true
    plot.on('plotly_click', (event) => onclick?.(event))
    plot.on('plotly_hover', (event) => onhover?.(event))
    plot.on('plotly_selected', (event) => onselected?.(event))
    plot.on('plotly_relayout', (event) => onrelayout?.(event))
    plot.on('plotly_afterplot', () => (area = plotAreaOf(plot)))
  }

  /** Each chart draws in a task of its own, and only its latest figure. */
  async function draw(element: HTMLElement, figure: Figure): Promise<void> {
    wanted = figure
    isDrawing = true
    const plotly = await loadPlotly()
    await new Promise((resolve) => setTimeout(resolve))
    if (wanted !== figure || !element.isConnected) return
    const plot = await plotly.react(element, figure.data, figure.layout, config)
    if (!element.isConnected) return
    if (!listening) listen(plot)
    isDrawing = wanted !== figure
    area = plotAreaOf(plot)
  }

  function plotted(element: HTMLElement): () => void {
    $effect(() => {
      const { data, layout } = styled(drawing, currentPalette())
      if (width > 0) void draw(element, { data, layout: { ...layout, width, height } })
    })
    return () => void loadPlotly().then((plotly) => plotly.purge(element))
  }

  async function save(format: 'png' | 'svg'): Promise<void> {
    await savePicture(
      drawing,
      label,
      format,
      { width: Math.max(width, 720), height: Math.max(height, 420) },
      { splitBy }
    )
  }
</script>

<figure>
  <div class="frame" bind:clientWidth={width} style:height="{height}px">
    <div class="plot" role="img" aria-label={label} aria-busy={isDrawing} {@attach plotted}></div>
    {#if area}{@render overlay?.(area)}{/if}
  </div>
  <figcaption>
    <div class="small muted note">{@render footnote?.()}</div>
    {#each ['png', 'svg'] as const as format (format)}
      <button class="quiet small" aria-label="Save as {format.toUpperCase()}: {label}" onclick={() => save(format)}>
        <Download size={13} />{format.toUpperCase()}
      </button>
    {/each}
  </figcaption>
</figure>

<style>
  figure {
    min-width: 0;
  }
  .frame {
    position: relative;
    overflow: hidden;
  }
  .plot {
    position: absolute;
    inset: 0;
  }
  figcaption {
    display: flex;
    align-items: baseline;
    margin-bottom: -6px;
  }
  .note {
    flex: 1;
    padding-right: 16px;
  }
</style>

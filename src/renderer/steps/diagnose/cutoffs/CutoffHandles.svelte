<!-- @component Grips over a plot's cutoff lines, moved by dragging or by the arrow keys. -->
<script lang="ts">
  import { positionOf, shareOf, valueAt } from '@shared/diagnose/scale'
  import type { CutoffLine, Scatter } from '@shared/diagnose/scatter'
  import { figure } from '@shared/format'
  import type { PlotArea } from '../../../charts/plot-area'
  import type { Plot } from '../plots/plot'
  import type { AdjustableRule } from './cutoff-options'
  import { movedRule } from './moved-rule'

  interface Props {
    area: PlotArea
    plot: Plot
    scatter: Scatter
    onmove: (flag: number, rule: AdjustableRule) => void
    ondrop: (rule: AdjustableRule) => void
  }
  const { area, plot, scatter, onmove, ondrop }: Props = $props()

  const owners = { participants: ' of participants', comparison: ' of the comparison group' }
  let frame: HTMLElement
  let held: { line: CutoffLine; value: number } | undefined = $state.raw()

  const pixelOf = ({ axis }: CutoffLine, value: number): number =>
    area[axis].pixelOf(positionOf(scatter.scales[axis], value))

  function valueAtPixel({ axis }: CutoffLine, pixel: number): number {
    const { start, length } = area[axis]
    return valueAt(scatter.scales[axis], area[axis].valueAt(Math.min(start + length, Math.max(start, pixel))))
  }

  function isMovable(line: CutoffLine): boolean {
    const scale = scatter.scales[line.axis]
    const share = shareOf(scale, positionOf(scale, line.value))
    return share >= 0 && share <= 1 && !('robust' in plot.flags[line.flag].rule)
  }

  function drag(event: PointerEvent & { currentTarget: Element }, line: CutoffLine): void {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return
    const { left, top } = frame.getBoundingClientRect()
    held = { line, value: valueAtPixel(line, line.axis === 'x' ? event.clientX - left : event.clientY - top) }
    const rule = movedRule(plot, scatter.lines, line, held.value)
    if (rule) onmove(line.flag, rule)
  }

  function dropAt(line: CutoffLine, value: number): void {
    const rule = movedRule(plot, scatter.lines, line, value)
    held = undefined
    if (rule) ondrop(rule)
  }

  function nudge(event: KeyboardEvent, line: CutoffLine): void {
    const direction = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 }[event.key]
    if (!direction) return
    event.preventDefault()
    dropAt(line, valueAtPixel(line, pixelOf(line, line.value) + direction * (line.axis === 'x' ? 4 : -4)))
  }
</script>

<div class="handles" bind:this={frame}>
  {#each scatter.lines.filter(isMovable) as line (`${line.flag} ${line.side} ${line.whose}`)}
    {const value = $derived(held?.line === line ? held.value : line.value)}
    {const at = $derived(pixelOf(line, value) - 5)}
    {const upright = $derived(line.axis === 'x')}
    <div
      class={['handle', { upright, held: held?.line === line }]}
      role="slider"
      tabindex="0"
      aria-label="{line.side === 'min' ? 'Lower' : 'Upper'} cutoff{line.whose ? owners[line.whose] : ''}: {plot.titles[
        line.axis
      ]}"
      aria-orientation={upright ? 'horizontal' : 'vertical'}
      aria-valuenow={value}
      aria-valuetext={figure(value)}
      title="Drag to move this cutoff{line.whose ? owners[line.whose] : ''}"
      style:left="{upright ? at : area.x.start}px"
      style:top="{upright ? area.y.start : at}px"
      style:width="{upright ? 10 : area.x.length}px"
      style:height="{upright ? area.y.length : 10}px"
      onpointerdown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onpointermove={(event) => drag(event, line)}
      onlostpointercapture={() => held && dropAt(held.line, held.value)}
      onkeydown={(event) => nudge(event, line)}
    >
      <span class="grip"></span>
    </div>
  {/each}
</div>

<style>
  .handles {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  /* Only the grip takes the pointer, so that customers on the line can still be clicked. */
  .handle {
    position: absolute;
    cursor: ns-resize;
    touch-action: none;
  }
  .upright {
    cursor: ew-resize;
  }
  .handle:is(:hover, .held) {
    background: linear-gradient(var(--accent) 0 0) center / 100% 2px no-repeat;
  }
  .upright:is(:hover, .held) {
    background-size: 2px 100%;
  }
  .grip {
    position: absolute;
    inset: -1px -13px auto auto;
    width: 14px;
    height: 12px;
    border: 1.5px solid var(--accent);
    border-radius: 4px;
    background: var(--accent-soft);
    pointer-events: auto;
  }
  .upright .grip {
    inset: -13px auto auto -1px;
    width: 12px;
    height: 14px;
  }
  .grip::after {
    content: '';
    position: absolute;
    inset: -7px;
  }
</style>

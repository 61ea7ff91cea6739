import { hasRow, type RowSet } from '@shared/diagnose/row-set'
import { axisNames, type Plotted, type Scatter } from '@shared/diagnose/scatter'
import { outlierMapOf } from '../robust/outlier-map'
import { barOf } from './axes'
import { cellsOf, decidedKind, flaggedKind, ordinaryKind, partCrowd, selectedKind } from './crowd'
import { selectedIndices } from './effects'
import { hasRegions, layoutOf, markAt, type Layout } from './layout'
import type { Viewed } from './viewed'

function regionsOf({ flags, lines, axes }: Layout, plotted: Plotted): Scatter['regions'] {
  const [x, y] = axisNames.map((name) => flags[plotted.flags.findIndex(({ axis }) => axis === name)])
  const lower = Math.max(...lines.filter(({ axis, side }) => axis === 'y' && side === 'min').map(({ value }) => value))
  const beyondX = x.indices.length
  const regions: [number[], number[]] = [
    [0, x.states.length - beyondX, 0],
    [0, beyondX, 0]
  ]
  for (const index of y.indices) {
    const counts = regions[+(x.states[index] > 0)]
    counts[axes.y.values[index] <= lower ? 0 : 2]++
    counts[1]--
  }
  return regions
}

const mostMarkedInBars = 60

/**
 * Takes out of view the customers whom a histogram's bars already show: the ordinary, and the selected if they are many,
 * except where a bar is too low to see.
 */
function leaveToBars(
  { axes, scales, bars }: Layout,
  cells: Int16Array,
  kinds: Uint8Array,
  selected: Int32Array
): Scatter['bars'] {
  if (!bars) return undefined
  const barAt = (index: number): number => barOf(bars, scales.x, axes.x.positions[index])
  const many = selected.length > mostMarkedInBars
  const counts = bars.counts.map(() => 0)
  if (many) for (const index of selected) if (cells[index] >= 0) counts[barAt(index)]++
  const lowest = Math.max(2, scales.y.extent[1] / 100)
  for (let i = 0; i < cells.length; i++) {
    const shown = kinds[i] === ordinaryKind || (many && kinds[i] === selectedKind)
    if (shown && cells[i] >= 0 && bars.counts[barAt(i)] > lowest) cells[i] = -1
  }
  return many ? { ...bars, selected: counts } : bars
}

/** A plot's points. However many customers there are, the answer has a bounded size. */
export async function scatterOf(study: Viewed, plotted: Plotted, selection?: RowSet, open?: number): Promise<Scatter> {
  const layout = await layoutOf(study, plotted)
  const { scales, lines, flags } = layout
  const { rows, indexOf } = study.sample
  const cells = cellsOf(layout)

  const kinds = new Uint8Array(rows.length)
  let [flagged, hidden] = [0, 0]
  for (const { indices } of flags) {
    for (const index of indices) {
      if (kinds[index] === flaggedKind) continue
      kinds[index] = flaggedKind
      flagged++
      hidden += +(cells[index] < 0)
    }
  }
  const selected = selection?.length ? selectedIndices(study, selection) : new Int32Array()
  for (const index of selected) kinds[index] = selectedKind
  for (const row of study.decided.keys()) if (indexOf[row] >= 0) kinds[indexOf[row]] = decidedKind

  const opened = open === undefined ? -1 : indexOf[open]
  const openedInView = cells[opened] >= 0
  const bars = leaveToBars(layout, cells, kinds, selected)
  if (openedInView) cells[opened] = -1
  const { points, density } = partCrowd(cells, kinds)
  if (openedInView) points.push(opened)
  const isSelected = (index: number): boolean =>
    index === opened || (selection !== undefined && hasRow(selection, rows[index]))
  return {
    scales,
    limits: flags.map(({ limits }) => limits),
    lines,
    bars,
    marks: points.map((index) => markAt(study, layout, index, isSelected(index))),
    density,
    regions: hasRegions(plotted) && !plotted.zoom ? regionsOf(layout, plotted) : undefined,
    n: rows.length,
    flagged,
    hidden,
    note: plotted.x.kind === 'robustDistance' ? (await outlierMapOf(study.inputs)).note?.message : undefined
  }
}

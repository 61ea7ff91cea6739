import { placed, type Range, type Scale } from '@shared/diagnose/scale'
import type { AxisName, CutoffLine, Mark, Plotted, Quantity, Scatter } from '@shared/diagnose/scatter'
import { diagnosticCatalogue } from '@shared/diagnostics'
import type { RuleLimits } from '@shared/result'
import { cutoffsOf } from '../diagnostics'
import { cacheByFit } from '../study'
import { positionsOf, scaleOf, stacksOf, stretchedPositions, type Positions, type Stacks } from './axes'
import { flagged, flagsByEach, notFlagged, type Flags } from './flags'
import { quantityOf } from './quantities'
import type { Viewed } from './viewed'

/** Where every customer is in a plot: what drawing it, hovering over it and selecting in it all start from. */
export interface Layout extends Pick<Scatter, 'scales' | 'lines' | 'bars'> {
  axes: Record<AxisName, Positions>
  flags: Flags[]
}

/** Where a rule's limits fall among the values of the quantity that it is about. */
function limitsOn(quantity: Quantity, { cutoff, min, max }: RuleLimits): { min?: number | null; max?: number | null } {
  if (typeof cutoff !== 'number') return { min, max }
  if (quantity.kind === 'robustStandardized') return { min: -cutoff, max: cutoff }
  if (quantity.kind !== 'diagnostic') return { max: cutoff }
  const { neutral, signed } = diagnosticCatalogue[quantity.measure]
  return { min: signed && (neutral === 0 || cutoff < neutral) ? neutral - cutoff : null, max: neutral + cutoff }
}

function linesOf(study: Viewed, plotted: Plotted, flags: Flags[]): CutoffLine[] {
  return plotted.flags.flatMap(({ axis, rule }, flag) => {
    const quantity = axis && plotted[axis]
    if (!axis || !quantity) return []
    const linesAt = (own: RuleLimits, more?: Pick<CutoffLine, 'whose' | 'low'>): CutoffLine[] => {
      const limits = limitsOn(quantity, own)
      return (['min', 'max'] as const).flatMap((side) =>
        typeof limits[side] === 'number' ? { flag, axis, side, value: limits[side], ...more } : []
      )
    }
    const { limits } = flags[flag]
    if (!limits.comparison) return linesAt(limits)
    const lows = 'measure' in rule ? cutoffsOf(study, { ...rule, cutoff: 'low' }).values : []
    return [
      ...linesAt(limits, { whose: 'participants', low: lows[1] }),
      ...linesAt(limits.comparison, { whose: 'comparison', low: lows[0] })
    ]
  })
}

export const hasRegions = ({ flags }: Plotted): boolean => flags.filter(({ axis }) => axis).length === 2

const stacks = cacheByFit<Stacks>(1)

export async function layoutOf(study: Viewed, plotted: Plotted): Promise<Layout> {
  const rules = plotted.flags.map(({ rule }) => rule)
  const flags = await flagsByEach(study, rules)
  const lines = linesOf(study, plotted, flags)
  const twoSided = new Set(lines.filter(({ axis }) => axis === 'y').map(({ side }) => side)).size > 1
  // The regions' labels need room: above and below the points, and beside the band between two limits.
  const clear: Record<AxisName, Range> = hasRegions(plotted)
    ? { x: twoSided ? [0.18, 0.26] : [0.03, 0.05], y: [0.14, 0.18] }
    : { x: [0.03, 0.04], y: [0.05, 0.06] }

  const axisOf = async (axis: AxisName, quantity: Quantity): Promise<[Positions, Scale]> => {
    const positions = stretchedPositions(await quantityOf(study, quantity), quantity, plotted.stretched?.[axis])
    const limits = lines.filter((line) => line.axis === axis).map(({ value }) => value)
    const scale = scaleOf(positions, limits, clear[axis])
    return [positions, { ...scale, range: plotted.zoom?.[axis] ?? scale.range }]
  }

  const [x, xScale] = await axisOf('x', plotted.x)
  if (plotted.y) {
    const [y, yScale] = await axisOf('y', plotted.y)
    return { axes: { x, y }, scales: { x: xScale, y: yScale }, lines, flags }
  }
  const { heights, bars } = stacks(study, [plotted.x, xScale], () => stacksOf(x, xScale))
  const tallest = Math.max(1, ...bars.counts)
  const yScale: Scale = { range: [-0.03 * tallest, 1.05 * tallest], extent: [0, tallest], offScale: {} }
  return { axes: { x, y: positionsOf(heights) }, scales: { x: xScale, y: yScale }, lines, flags, bars }
}

export function markAt(study: Viewed, { axes, scales, flags }: Layout, index: number, selected = false): Mark {
  const row = study.sample.rows[index]
  const states = flags.map(({ states }) => states[index]).filter((state) => state !== notFlagged)
  const decisions = study.decided.get(row)
  return {
    row,
    id: study.customers.ids.idAt(row),
    position: { x: placed(scales.x, axes.x.positions[index]), y: placed(scales.y, axes.y.positions[index]) },
    value: { x: axes.x.values[index], y: axes.y.values[index] },
    flags: states.length,
    spared: states.length > 0 && !states.includes(flagged),
    selected,
    decision: (decisions?.find(({ action }) => action === 'exclude') ?? decisions?.at(-1))?.action
  }
}

import type { CutoffLine } from '@shared/diagnose/scatter'
import { diagnosticCatalogue } from '@shared/diagnostics'
import type { Plot } from '../plots/plot'
import type { AdjustableRule } from './cutoff-options'

/** The rule that a line stands for once it has been moved to a value. A range's other end stays where it is. */
export function movedRule(
  plot: Plot,
  lines: CutoffLine[],
  line: CutoffLine,
  value: number
): AdjustableRule | undefined {
  const { rule } = plot.flags[line.flag]
  if ('robust' in rule) return undefined
  if ('measure' in rule) {
    const neutral = plot[line.axis]?.kind === 'diagnostic' ? diagnosticCatalogue[rule.measure].neutral : 0
    const cutoff = Math.max(0, line.side === 'max' ? value - neutral : neutral - value)
    const rounded = (number: number): number => Number(number.toPrecision(3))
    // Moving one side's line moves the other's in proportion.
    return { ...rule, cutoff: line.low ? { timesLow: rounded(cutoff / line.low) } : rounded(cutoff) }
  }
  const other = lines.find(
    ({ flag, side, whose }) => flag === line.flag && whose === line.whose && side !== line.side
  )?.value
  const moved = Number(value.toPrecision(4))
  if (other === undefined) return { variable: rule.variable, [line.side]: moved }
  return { variable: rule.variable, min: Math.min(moved, other), max: Math.max(moved, other) }
}

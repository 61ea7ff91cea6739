import { oncePer } from '@main/work/once-per'
import { type Problem, problem, Refusal } from '@shared/problems'
import { cellAt, Formula } from '../cells/grid'
import type { Column } from '../table'
import { placeOf } from './text'

/** A script that writes formulas cannot work them out, so it saves nothing for them, or 0 for every one. */
export const uncalculatedFormulas = oncePer((column: Column): Problem | undefined => {
  const { grid } = column.origin
  const { formulas } = grid
  if (!formulas) return undefined
  const states = column.rows.map((row) => formulas[cellAt(grid, row, column.position)] ?? Formula.none)
  const areAllZero = !states.includes(Formula.calculated)
  const rows = column.rows.filter((_, k) => states[k] === Formula.unsaved || (areAllZero && states[k] === Formula.zero))
  if (rows.length === 0) return undefined
  return problem('formulasUncalculated', { ...placeOf(column), cells: rows.length, row: rows[0] })
})

export function refuseUncalculated(column: Column): void {
  const found = uncalculatedFormulas(column)
  if (found) throw new Refusal(found)
}

import { oncePer } from '@main/work/once-per'
import { typeOfText } from '../values/column-type'
import { extentOf, type Grid, isFilled, rowTexts } from '../cells/grid'
import { maxColumns } from '../limits'

/** One of the few rows at either end of a sheet that are looked at closely. */
export interface Line {
  row: number
  texts: string[]
  filled: number
  /** How many cells hold a number or a date. */
  values: number
}

const openingLines = 100

export function filledCount(grid: Grid, row: number): number {
  let filled = 0
  for (let cell = grid.rowStarts[row]; cell < grid.rowStarts[row + 1]; cell++) if (isFilled(grid, cell)) filled++
  return filled
}

export function lineAt(grid: Grid, row: number): Line {
  const texts = rowTexts(grid, row, Math.min(extentOf(grid, row), maxColumns))
  const filled = texts.filter((text) => text !== '')
  const values = filled.map(typeOfText).filter((type) => type === 'number' || type === 'date')
  return { row, texts, filled: filled.length, values: values.length }
}

/** The first rows that are not empty. */
export const openingOf = oncePer((grid: Grid): Line[] => {
  const lines: Line[] = []
  for (let row = 1; row <= grid.lastRow && lines.length < openingLines; row++) {
    if (extentOf(grid, row) > 0) lines.push(lineAt(grid, row))
  }
  return lines
})

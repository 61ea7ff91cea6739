// Each adds a customer's part to the lower triangle of a square `product`, which goes by position.
import { addTo } from './arrays'
import { columnAt, columns, firstCellOf, firstRowOf, hasCells, levelAt, levels, startOfCell, weightAt } from './layout'
import { addProducts } from './rows'

export function addColumns(customer: usize, weight: f64, product: usize): void {
  const start = firstRowOf(customer)
  const end = firstRowOf(customer + 1)
  for (let j: usize = 0; j < columns; j++)
    addProducts(start, end, weight, columnAt(j), product + 8 * (levels + j) * (levels + columns), j + 1)
}

/** Of two rows in one cell, the product is −w₁·w₂ / Σw; a row with itself gains its w too. */
export function addLevels(customer: usize, weight: f64, product: usize): void {
  const width = levels + columns
  for (let cell = firstCellOf(customer), last = firstCellOf(customer + 1); cell < last; cell++) {
    const start = startOfCell(cell)
    const end = startOfCell(cell + 1)
    let total: f64 = 0
    for (let row = start; row < end; row++) total += weightAt(row)
    for (let row = start; row < end; row++) {
      const level = levelAt(row)
      const own = weightAt(row)
      const share = hasCells ? (weight * own) / total : 0
      addTo(product, level * width + level, weight * own - share * own)
      for (let earlier = start; hasCells && earlier < row; earlier++) {
        const other = levelAt(earlier)
        const term = share * weightAt(earlier)
        addTo(product, max(level, other) * width + min(level, other), level == other ? -2 * term : -term)
      }
    }
  }
}

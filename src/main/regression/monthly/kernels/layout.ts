// Where a run of customers' rows lies. Addresses are those that customer, cell and row 0 would have, so that the
// kernels use the model's own numbers. ../rows.ts says what each array is.

let first: usize = 0
let firstCell: usize = 0
let cellStarts: usize = 0
let levelOf: usize = 0
let roots: usize = 0
/** 0 where every row has the one weight at `roots`. */
let rootStep: usize = 0
let firstColumn: usize = 0
export let columnStep: usize = 0
export let hasCells = false
export let levels: usize = 0
export let columns: usize = 0
/** Room for a number for each of any one customer's rows. */
export let scratch: usize = 0

/** Without cells, `cells` and `starts` are ignored. */
export function lay(
  firsts: usize,
  cells: usize,
  starts: usize,
  rowLevels: usize,
  rootWeights: usize,
  column: usize,
  step: usize,
  spare: usize,
  levelCount: usize,
  columnCount: usize,
  withCells: bool,
  withWeights: bool
): void {
  first = firsts
  firstCell = cells
  cellStarts = starts
  levelOf = rowLevels
  roots = rootWeights
  rootStep = withWeights ? 8 : 0
  firstColumn = column
  columnStep = step
  scratch = spare
  levels = levelCount
  columns = columnCount
  hasCells = withCells
}

export function firstRowOf(customer: usize): usize {
  return load<u32>(first + 4 * customer)
}

/** Without effects, a customer's rows stand as one cell. */
export function firstCellOf(customer: usize): usize {
  return hasCells ? <usize>load<u32>(firstCell + 4 * customer) : customer
}

export function startOfCell(cell: usize): usize {
  return load<u32>((hasCells ? cellStarts : first) + 4 * cell)
}

export function levelAt(row: usize): usize {
  return load<u8>(levelOf + row)
}

export function rootAt(row: usize): f64 {
  return load<f64>(roots + row * rootStep)
}

export function weightAt(row: usize): f64 {
  const root = rootAt(row)
  return root * root
}

export function isWeighted(): bool {
  return rootStep > 0
}

export function columnAt(column: usize): usize {
  return firstColumn + column * columnStep
}

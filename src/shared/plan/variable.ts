import { z } from 'zod'

/** A column, a constant, some other `Leaf`, or a formula of those. */
export type Formula<Leaf> =
  | string
  | number
  | Leaf
  | { log: Formula<Leaf> }
  | { power: [Formula<Leaf>, number] }
  | { product: Pair<Leaf> }
  | { difference: Pair<Leaf> }
  | { ratio: Pair<Leaf> }
  | { change: Pair<Leaf> }
  /** The first, less its mean over the sample's customers for whom the second is not zero. */
  | { centred: Pair<Leaf> }
  | { category: string }
  /** The calendar year of a date column. */
  | { year: string }
type Pair<Leaf> = [Formula<Leaf>, Formula<Leaf>]

export function formulaSchema<Leaf>(...leaves: z.ZodType<Leaf, Leaf>[]): z.ZodType<Formula<Leaf>, Formula<Leaf>> {
  const formula: z.ZodType<Formula<Leaf>, Formula<Leaf>> = z.lazy(() => {
    const pair = z.tuple([formula, formula])
    return z.union([
      z.string(),
      z.number(),
      ...leaves,
      z.strictObject({ log: formula }),
      z.strictObject({ power: z.tuple([formula, z.number()]) }),
      z.strictObject({ product: pair }),
      z.strictObject({ difference: pair }),
      z.strictObject({ ratio: pair }),
      z.strictObject({ change: pair }),
      z.strictObject({ centred: pair }),
      z.strictObject({ category: z.string() }),
      z.strictObject({ year: z.string() })
    ])
  })
  return formula
}

/** A value for each customer. */
export type Variable = Formula<never>
export const variableSchema = formulaSchema<never>()

/** Column names and category values match whatever their letter case and spacing, as when a heading wraps. */
export const matchKey = (text: string): string => text.trim().normalize('NFC').toLowerCase().replace(/\s+/g, ' ')

/** The same variable with each column's name replaced. */
export function renameColumns(variable: Variable, rename: (column: string) => string): Variable {
  if (typeof variable === 'number') return variable
  if (typeof variable === 'string') return rename(variable)
  const [[operation, operands]] = Object.entries(variable) as [string, Variable | Variable[]][]
  const inner = (operand: Variable): Variable => renameColumns(operand, rename)
  return { [operation]: Array.isArray(operands) ? operands.map(inner) : inner(operands) } as Variable
}

export function columnsOf(variable: Variable): string[] {
  const columns = new Set<string>()
  renameColumns(variable, (column) => (columns.add(column), column))
  return [...columns]
}

export const sameVariable = (a: Variable, b: Variable): boolean =>
  JSON.stringify(renameColumns(a, matchKey)) === JSON.stringify(renameColumns(b, matchKey))

export const isCategory = (variable: Variable): variable is { category: string } =>
  typeof variable === 'object' && 'category' in variable

/** Whether any variable in a part of a plan is centred. Quotes within names are escaped, so only a key can match. */
export const hasCentring = (part: object): boolean => JSON.stringify(part).includes('{"centred":')

/** A variable as a person would write it. */
export function variableLabel(variable: Variable): string {
  if (typeof variable !== 'object') return String(variable)
  if ('category' in variable) return variable.category
  if ('year' in variable) return `year of ${variable.year}`
  if ('log' in variable) return `log(${variableLabel(variable.log)})`
  if ('centred' in variable) return `${operandLabel(variable.centred[0])} (centred)`
  if ('change' in variable) return `change from ${variable.change.map(operandLabel).join(' to ')}`
  if ('product' in variable) return variable.product.map(operandLabel).join(' × ')
  if ('ratio' in variable) return variable.ratio.map(operandLabel).join(' / ')
  if ('difference' in variable) return variable.difference.map(operandLabel).join(' − ')
  const [base, exponent] = variable.power
  return operandLabel(base) + (exponent === 2 ? '²' : exponent === 3 ? '³' : `^${exponent}`)
}

function operandLabel(variable: Variable): string {
  const compound =
    typeof variable === 'object' && ['difference', 'ratio', 'product', 'change'].some((key) => key in variable)
  return compound ? `(${variableLabel(variable)})` : variableLabel(variable)
}

import { entryFor } from '@shared/plan/by-column'
import type { Plan } from '@shared/plan/plan'
import { matchKey } from '@shared/plan/variable'
import type { DataQuestion } from '@shared/queries/data'
import { isAmount, numbersOf } from './values/numbers'
import { findColumn, type Table } from './table'

/** One or two zeros among hundreds are outliers for the diagnostics to find; more are a habit of the file. */
const areMany = (zeros: number, rowCount: number): boolean => zeros >= 3 || (zeros > 0 && 100 * zeros >= rowCount)

function countOf(values: Float64Array, test: (value: number) => boolean): number {
  let count = 0
  for (let row = 0; row < values.length; row++) if (test(values[row])) count++
  return count
}

/** Those with no claim. A few zeros are participants who claim nothing; a tenth of the table is a comparison group. */
export function claimlessOf(claims: Float64Array): { blanks: number; zeros: number; areGroup: boolean } {
  const zeros = countOf(claims, (value) => value === 0)
  return { blanks: countOf(claims, Number.isNaN), zeros, areGroup: 10 * zeros >= claims.length }
}

/** What the data leaves open that changes the answer, and that the plan has not settled. */
export function openQuestions(table: Table, plan: Plan, usage: string[], claimed?: string): DataQuestion[] {
  const ask = (kind: DataQuestion['kind'], column: string, count: number): DataQuestion[] => {
    const key = `${kind}:${matchKey(column)}`
    return plan.answered?.includes(key) ? [] : [{ key, kind, column, count, rowCount: table.rowCount }]
  }
  const aboutZeros = [...new Set(usage.map((name) => findColumn(table, name)))].flatMap((column) => {
    const values = numbersOf(column)
    const zeros = countOf(values, (value) => value === 0)
    const isSettled = entryFor(plan.missing, column.name)?.some((value) => Number(value) === 0)
    return areMany(zeros, table.rowCount) && values.some(isAmount) && !isSettled ? ask('zeros', column.name, zeros) : []
  })
  if (claimed === undefined || entryFor(plan.fill, claimed) !== undefined) return aboutZeros
  const claims = findColumn(table, claimed)
  const { blanks, zeros, areGroup } = claimlessOf(numbersOf(claims))
  const { participant } = plan
  const isByClaim = typeof participant === 'string' && matchKey(participant) === matchKey(claimed)
  // Where another column says who took part, a claim's absence says nothing about it.
  if (participant !== undefined && participant !== 1 && !isByClaim) return aboutZeros
  if (blanks > 0) return [...aboutZeros, ...ask('blankClaims', claims.name, blanks)]
  const isDoubtful = participant !== undefined && zeros > 0 && areGroup !== isByClaim
  return isDoubtful ? [...aboutZeros, ...ask('zeroClaims', claims.name, zeros)] : aboutZeros
}

import { numberColumn } from '@main/import/table'
import { categoriesOf } from '@main/import/values/categories'
import { oncePer } from '@main/work/once-per'
import { sharedArray } from '@main/work/shared-array'
import { matchKey } from '@shared/plan/variable'
import type { Customers } from './customers'

/** The same customers, with 0 for each later participant in these columns: their claims, and those that say who took part. */
export function withLaterAsComparison(stated: Customers, later: Uint8Array, columns: string[]): Customers {
  const isZeroed = (name: string): boolean => columns.includes(matchKey(name))
  const zeroed = oncePer((values: Float64Array) => {
    const copy = sharedArray(Float64Array, values.length)
    for (let row = 0; row < copy.length; row++) copy[row] = later[row] ? 0 : values[row]
    return copy
  })
  const asCategory = oncePer((values: Float64Array) => categoriesOf(numberColumn('', values)))
  const numbers = (name: string): Float64Array => (isZeroed(name) ? zeroed(stated.numbers(name)) : stated.numbers(name))
  return {
    ...stated,
    numbers,
    categories: (name) => (isZeroed(name) ? asCategory(numbers(name)) : stated.categories(name))
  }
}

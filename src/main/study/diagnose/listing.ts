import { typeOf } from '@main/import/values/column-type'
import { findColumn } from '@main/import/table'
import { checkpoint } from '@main/work/job'
import { keyOf } from '@main/work/key'
import { addRow, emptyRowSet, type RowSet } from '@shared/diagnose/row-set'
import { decisionWords } from '@shared/diagnose/words'
import { capitalized } from '@shared/format'
import { matchKey } from '@shared/plan/variable'
import type { ListedCustomer, Listing } from '@shared/queries/diagnose'
import { cacheByFit, indicesOf, type Study } from '../study'
import { pick } from '../sample/variables'
import { selectedIndices } from './effects'
import { flagsBy, flagsByEach, votesOf } from './flags'
import { quantityOf } from './quantities'
import { reasonsBy } from './reasons'
import { indicesWhere, sortedIndices } from './sorting'
import type { Viewed } from './viewed'

const searches = cacheByFit<Int32Array>(2)

function matching(study: Study, search: string): Int32Array {
  const { rows } = study.sample
  const wanted = matchKey(search)
  return searches(study, wanted, () =>
    indicesWhere(rows.length, (i) => {
      if (i % 65_536 === 0) checkpoint('Searching', i / rows.length)
      return matchKey(study.customers.ids.idAt(rows[i])).includes(wanted)
    })
  )
}

const decidedIndices = (study: Viewed): Int32Array => indicesOf(study.sample, [...study.decided.keys()]).sort()

async function members(study: Viewed, listing: Listing): Promise<Int32Array> {
  const indices = await filtered(study, listing)
  if (!listing.search.trim()) return indices
  const matches = matching(study, listing.search)
  if (listing.filter === 'all') return matches
  const isMatch = new Set(matches)
  return indices.filter((index) => isMatch.has(index))
}

async function filtered(study: Viewed, { filter, rules, selection }: Listing): Promise<Int32Array> {
  if (filter === 'selected') return selectedIndices(study, selection ?? emptyRowSet(0))
  if (filter === 'decided') return decidedIndices(study)
  if (filter === 'all') return indicesWhere(study.sample.rows.length, () => true)
  const votes = votesOf(study, await flagsByEach(study, rules))
  return indicesWhere(votes.length, (i) => votes[i] > 0)
}

/** Ids that are numbers sort as numbers, and others by their text. */
function idKeys({ plan, customers, sample: { rows } }: Study): Float64Array {
  if (plan.id === undefined) return new Float64Array(rows)
  const numeric = typeOf(findColumn(customers.table, plan.id)) === 'number'
  return pick(numeric ? customers.numbers(plan.id) : customers.categories(plan.id).codes, rows)
}

async function sortKeys(study: Viewed, { order: { by }, rules }: Listing): Promise<() => Float64Array> {
  if (by === 'id') return () => idKeys(study)
  if (by === 'flags') {
    const flags = await flagsByEach(study, rules)
    return () => new Float64Array(votesOf(study, flags))
  }
  if (by !== 'decision') {
    const values = await quantityOf(study, by)
    return () => values
  }
  const actions = ['exclude', 'weight', 'correct', 'keep']
  return () => {
    const keys = new Float64Array(study.sample.rows.length).fill(NaN)
    for (const [row, [{ action }]] of study.decided) keys[study.sample.indexOf[row]] = actions.indexOf(action)
    return keys
  }
}

const orders = cacheByFit<Int32Array>(2)

/** The indices that a listing holds, in its order. Scrolling through them sorts nothing again. */
export async function listedIndices(study: Viewed, listing: Listing): Promise<Int32Array> {
  const [indices, keys] = [await members(study, listing), await sortKeys(study, listing)]
  const { filter, search, rules, selection = [], order } = listing
  const selected = filter === 'selected' && Buffer.from(selection).toString('base64')
  const key = keyOf(filter, search, rules, selected, order, [...study.decided])
  return orders(study, key, () => sortedIndices(keys(), indices, order.descending))
}

export async function listedRows(study: Viewed, listing: Listing): Promise<RowSet> {
  const set = emptyRowSet(study.customers.table.rowCount)
  for (const index of await members(study, listing)) addRow(set, study.sample.rows[index])
  return set
}

/** Gives an index's line of the listing. */
export async function listedCustomers(study: Viewed, listing: Listing): Promise<(index: number) => ListedCustomer> {
  const reasonsAt = await reasonsBy(study, listing.rules)
  const columns: { values: Float64Array; states?: Uint8Array }[] = []
  for (const { quantity, rule } of listing.columns) {
    checkpoint()
    columns.push({ values: await quantityOf(study, quantity), states: rule && (await flagsBy(study, rule)).states })
  }
  return (index) => {
    const row = study.sample.rows[index]
    return {
      row,
      id: study.customers.ids.idAt(row),
      why: capitalized(reasonsAt(index).join('; ')),
      decision: study.decided.get(row)?.map(decisionWords).join('; ') ?? '',
      values: columns.map(({ values }) => values[index]),
      beyond: columns.map(({ states }) => Boolean(states?.[index]))
    }
  }
}

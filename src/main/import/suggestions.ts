import { matchKey } from '@shared/plan/variable'
import { typeOf } from './values/column-type'
import { spreadRows } from './values/conventions'
import { distinctOf } from './values/distinct'
import { firstRowsOf } from './ids'
import { type Column, type Table } from './table'
import { textAt } from './values/text'

const customerWords = 'account|acct|customer|cust|premise|site|household|home|house|project|meter|building|participant'
const numberWords = 'id|no|num|nbr|number|key|code|ref|#'
/** A name that can only be a customer's id, so that a repeat in it is a fault to explain. */
const certainName = new RegExp(`^(id|account|acct|(account|acct|customer|cust)[ _.-]*(${numberWords})\\.?)$`)
const likelyName = new RegExp(
  `^(${customerWords}|case|obs|observation|name)$|(^|[ _.-]|${customerWords})(${numberWords})\\.?$`
)

const customerName = new RegExp(
  `^(account|acct|customer|cust|premise|site|household|home|house|meter|building)([ _.-]*(${numberWords})\\.?)?$`
)

/** A column with fewer values is a category, such as a kind of building, whatever its name. */
const leastCustomers = 10
const hasManyValues = (column: Column): boolean => distinctOf(column).index.count >= leastCustomers
const isUnique = (column: Column): boolean => typeOf(column) !== 'empty' && !firstRowsOf(column).repeat

/**
 * The column that is named most like a customer's id, and among equals one without repeats.
 * A repeated id outranks a number for each row, such as a bill's, so that the user is asked what a row is.
 */
export function suggestId({ columns }: Table): Column | undefined {
  const named = (pattern: RegExp): Column[] => columns.filter(({ name }) => pattern.test(matchKey(name)))
  const certain = named(certainName)
  const codes = columns.slice(0, 1).filter((column) => typeOf(column) === 'text')
  const best = (candidates: Column[]): Column | undefined => candidates.find(isUnique) ?? candidates.find(hasManyValues)
  return certain.find(isUnique) ?? certain[0] ?? best(named(customerName)) ?? best([...named(likelyName), ...codes])
}

/** The column of `other` that holds the most of the customers' ids; where none holds any, the one that looks like an id. */
export function suggestJoinId(customerId: Column, other: Table): Column | undefined {
  const { index } = distinctOf(customerId)
  const sample = spreadRows(other.rowCount)
  const shared = (column: Column): number =>
    new Set(sample.map((row) => textAt(column, row)).filter((text) => index.find(Buffer.from(text)) >= 0)).size
  const sameName = other.columns.find(({ name }) => matchKey(name) === matchKey(customerId.name))
  const [best] = other.columns.map((column) => ({ column, shared: shared(column) })).sort((a, b) => b.shared - a.shared)
  const likely = suggestId(other)
  return sameName ?? (best.shared > 0 && !(likely && shared(likely) > 0) ? best.column : likely)
}

import type { Column } from '@main/import/table'
import { categoriesOf } from '@main/import/values/categories'
import { matchKey } from '@shared/plan/variable'
import { refuse } from '@shared/problems'
import { fuelIn, unitIn, wordsOf } from '@shared/units'
import type { Bills } from '../periods'
import type { BillsTable } from './tables'
import { otherColumns, sampledTexts } from './views'

const serviceCodes: Record<string, string> = { e: 'electricity', g: 'gas', w: 'water' }

/** What a row is of, by its value in a column: "Electric - Grid", "Natural gas usage", or "G" under "Fuel". */
export function serviceIn(text: string, header: string): string | undefined {
  const [words, headerWords] = [text, header].map(wordsOf)
  // How a home is heated says nothing of what its rows are.
  if (/heat/.test(`${words} ${headerWords}`)) return undefined
  if (words.length === 1) return /fuel|service|commodity|utility/.test(headerWords) ? serviceCodes[words] : undefined
  if (/^(natural |nat )?gas\b|^elec|\b(gas|elec\w*)$/.test(words)) return fuelIn(text)
  return /^(?:\w+ )?(water|sewer|steam|oil|propane)\b/.exec(words)?.[1]
}

/** Whether a column says which fuel each row is of. */
export function holdsFuels(column: Column): boolean {
  const texts = sampledTexts(column)
  return texts.length <= 12 && 2 * texts.filter((text) => serviceIn(text, column.name)).length > texts.length
}

/** Rows of two fuels are never added, nor taken for each other's rebills, unless the plan chooses among them. */
export function refuseSeveralFuels(tables: BillsTable[], bills: Bills): void {
  const { rows = [], usage, account } = tables[0].layout
  const [fuelOfAccount, found] = [new Map<string, (string | undefined)[]>(), new Map<string, Map<string, string>>()]
  tables.forEach((table, file) => {
    for (const column of otherColumns(table, [usage, account, ...rows.map(({ column }) => column)]).filter(
      holdsFuels
    )) {
      const key = matchKey(column.name)
      const { codes, labels } = categoriesOf(column)
      const fuels = labels.map((label) => serviceIn(label, column.name))
      const labelOfFuel = found.get(key) ?? new Map<string, string>()
      fuels.forEach((fuel, code) => fuel && labelOfFuel.set(fuel, labels[code]))
      const own = fuelOfAccount.get(key) ?? new Array<string | undefined>(bills.accounts)
      found.set(key, labelOfFuel)
      fuelOfAccount.set(key, own)
      // Under a header that names its unit, a fuel that never changes within an account is a fact about the customer.
      let isMixed = labelOfFuel.size > 1 && !unitIn(usage)
      for (let row = 0; row < codes.length && !isMixed; row++) {
        const [fuel, billed] = [fuels[codes[row]], bills.account[bills.fileStarts[file] + row]]
        isMixed = fuel !== undefined && billed >= 0 && (own[billed] ??= fuel) !== fuel
      }
      if (isMixed)
        refuse('severalFuels', { file: table.fileName, column: column.name, values: [...labelOfFuel.values()] })
    }
  })
}

import type { FileRole } from '@shared/workspace'
import { study } from '../../../state/study.svelte'

const hasFile = (wanted: FileRole): boolean => study.files.some(({ role }) => role === wanted)

export const hasBills = (): boolean => study.plan.bills !== undefined || hasFile('bills')

/** Bills have been added, but the customers have no usage from them yet. */
export const billsAreUnbuilt = (): boolean => hasBills() && study.plan.bills === undefined

/** What to tell a user who has added a file that no result uses yet. */
export function unusedFileNotice(): string | undefined {
  const { bills } = study.plan
  if (billsAreUnbuilt()) return 'The bills are not in use yet. Build the customer table from them in the Data step.'
  if (bills && hasFile('weather') && !bills.weather)
    return 'The weather is not in use yet. Choose Apply changes in the Data step.'
  if (bills?.weather && hasFile('typicalYear') && !bills.weather.typicalYear)
    return 'The typical year is not in use yet. Choose Apply changes in the Data step.'
  return undefined
}

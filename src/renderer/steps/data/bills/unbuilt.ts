import { type FileRole, withFiles, withoutRole } from '@shared/workspace'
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
  return (
    study.plan.billsDraft &&
    'Changes to how the bills are read are not in use yet. Apply or discard them in the Data step.'
  )
}

/** What the plan said of the file's columns was said of a customer table, and goes. */
export function takeAsBills(): void {
  const keys = Object.keys(study.plan).filter((key) => key !== 'version')
  const data = study.files.filter(({ role }) => role === 'data')
  const files = withFiles(withoutRole(study.files, 'data'), 'bills', data)
  study.edit('Take the file as bills', Object.fromEntries(keys.map((key) => [key, undefined])), files)
}

import type { BilledCustomer, BillFate, SetAside } from '../bills'
import type { BillsLayout, BillsPlan, TemperaturePlan, TemperatureUnit, WeatherPlan } from '../plan/bills'
import type { Problem } from '../problems'
import type { Fuel } from '../units'

/** A file as the form needs it: its columns, and the roles that their headers and values suggest. */
export interface FileColumns<Suggestion> {
  /** `values` are given for a column that has only a few. */
  columns: { name: string; values?: string[] }[]
  suggested: Suggestion
  /** For a role that is not suggested, the columns that fit it equally well. */
  doubts: Record<string, string[]>
  /** Of a workbook. */
  sheets?: string[]
}

export interface WeatherFiles extends FileColumns<TemperaturePlan> {
  /** The name of a format whose columns are fixed, and need no choosing. */
  format?: string
  stations: string[]
  /** Where the files have no column of stations, and the customers name several. */
  stationOfFile?: { file: string; station?: string }[]
  /** The other tables' columns that seem to name these stations. */
  located?: Pick<WeatherPlan, 'customerStation' | 'billsStation'>
}

export interface BillsFiles {
  bills?: FileColumns<BillsLayout> & {
    /** What the headers that name months say besides, such as "kwh" and "cost". */
    monthStems: string[]
  }
  tracking?: FileColumns<{ id?: string; installed?: string; completed?: string }>
  weather?: WeatherFiles
  typicalYear?: WeatherFiles
}

export interface StationSeasons {
  name: string
  isTypical: boolean
  /** What its files were read in. */
  units: TemperatureUnit[]
  from: string
  to: string
  /** Mean °F from December to February, and for each three months after. */
  seasons: (number | null)[]
}

export interface Understood {
  unit?: string
  convertedUnits: string[]
  /** The median of a year's usage before. */
  typicalUsage?: number
  rowsNotChosen: number
  /** A participant whose usage is near that. */
  account: CustomerBills
  stations: StationSeasons[]
}

/** A cause that the user did not choose, and that drops over a tenth of something. */
export interface LargeLoss {
  cause: BillFate | SetAside
  label: string
  things: 'bills' | 'accounts' | 'customers' | 'participants'
  lost: number
  of: number
  /** Accepts it, among the plan's `answered`. */
  answer: string
}

export interface FateCount {
  fate: BillFate
  label: string
  bills: number
}

export interface BillsSummary {
  bills: number
  fates: FateCount[]
  /** Customers with a year of usage both before and after. */
  participants: number
  comparison: number
  untracked: number
  outOfLine: number
  understood: Understood
  /** The questions that wait for an answer. */
  losses: LargeLoss[]
  warnings: Problem[]
}

export interface AttritionRequest {
  /** The name of the scenario to carry on through. */
  scenario?: string
  /** A column. By default, participants and the comparison group, where the study has both. */
  groupBy?: string
}

/** A count of customers: in all, and for each of the attrition's groups. */
export interface AttritionCount {
  /** Names the count in `customersBehind`. */
  key: string
  label: string
  customers: number
  byGroup: number[]
}

export interface AttritionCause extends AttritionCount {
  stage: 'Bills' | 'Comparison group' | 'Model' | 'Decisions' | 'Scenario'
  remaining: number
}

/** Each customer who is lost is counted once, under the first cause that applies. */
export interface Attrition {
  groups: string[]
  received: AttritionCount
  causes: AttritionCause[]
  analysed: AttritionCount
  /** What became of each bill, in a study that starts from bills. */
  bills?: FateCount[]
}

export type CountOfCustomers =
  (AttritionRequest & { key: string; group?: number }) | { fate: BillFate } | { outOfLine: true }

export interface CustomerBill {
  meter: string
  /** ISO dates; a bill runs up to, not including, its end. */
  start: string | null
  end: string | null
  usage: number | null
  estimated: boolean
  fate: BillFate
  outOfLine: boolean
  file: string
  sheetRow: number
}

export interface CleanBill {
  series: number
  start: string
  end: string
  perDay: number
  fate: BillFate
  outOfLine: boolean
  /** The period's mean, in °F. */
  temperature: number | null
}

export interface CustomerBills extends BilledCustomer {
  /** Null for a customer who has no date; `borrowed` in the comparison group. */
  dates: { installed: string; blackout: [string, string]; borrowed: boolean } | null
  received: CustomerBill[]
  cleaned: CleanBill[]
}

export interface BillsQueries {
  /** Whether the data file looks like bills rather than customers. */
  looksLikeBills(argument: null): { wide: boolean; rows: number; accounts: number; idRepeats: boolean } | null
  billsFiles(argument: null): BillsFiles
  /** The plan's bills for another fuel, and their unit if they state it. Null where the same files hold none of it. */
  billsForFuel(argument: { fuel: Fuel }): { bills: BillsPlan; unit?: string } | null
  billsSummary(argument: null): BillsSummary
  customerBills(argument: { row: number }): CustomerBills
  customerTableCsv(argument: null): Uint8Array
  attrition(argument: AttritionRequest): Attrition
  /** The columns with few enough values to group the attrition by. */
  attritionGroupings(argument: null): string[]
  /** A page of the customers behind a count. An account that only the bills have has no row. */
  customersBehind(argument: { of: CountOfCustomers; first: number; count: number }): {
    total: number
    first: number
    customers: { id: string; row: number | null }[]
  }
  customersBehindCsv(argument: CountOfCustomers): Uint8Array
}

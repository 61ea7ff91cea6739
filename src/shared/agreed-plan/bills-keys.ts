import type { BillsPlan } from '../plan/bills'
import { match, type Renaming, variable } from './renaming'

/** A `rule` holds for any files, and so is applied with a saved plan and fingerprinted. A `layout` is of these files. */
const billsKeys: Record<keyof BillsPlan, 'rule' | 'layout'> = {
  account: 'layout',
  accountInFileName: 'layout',
  meter: 'layout',
  start: 'layout',
  end: 'layout',
  days: 'layout',
  month: 'layout',
  year: 'layout',
  readings: 'layout',
  usage: 'layout',
  wide: 'layout',
  rows: 'layout',
  unit: 'layout',
  thermsPerCcf: 'layout',
  parts: 'layout',
  rebills: 'layout',
  fuel: 'layout',
  estimated: 'layout',
  dropBackwards: 'layout',
  source: 'layout',
  installed: 'layout',
  completed: 'layout',
  untracked: 'layout',
  // But for its bases.
  weather: 'layout',
  blackoutDays: 'rule',
  leastDays: 'rule',
  match: 'rule',
  laterFrom: 'rule'
}

const ruleKeys = (Object.keys(billsKeys) as (keyof BillsPlan)[]).filter((key) => billsKeys[key] === 'rule')

type BillsRules = Partial<Omit<BillsPlan, 'weather'>> & { weather?: { heatingBase?: number; coolingBase?: number } }

export const billsRules = (bills: BillsPlan): BillsRules => ({
  ...Object.fromEntries(ruleKeys.map((key) => [key, bills[key]])),
  weather: bills.weather && { heatingBase: bills.weather.heatingBase, coolingBase: bills.weather.coolingBase }
})

/** A study's bills, read as they are and judged by a saved plan's rules. */
export function withBillsRules(bills: BillsPlan | undefined, saved: BillsPlan | undefined): BillsPlan | undefined {
  if (!bills || !saved) return bills
  const { weather, ...rules } = billsRules(saved)
  const bases = { heatingBase: weather?.heatingBase, coolingBase: weather?.coolingBase }
  return { ...bills, ...rules, weather: bills.weather && { ...bills.weather, ...bases } }
}

/** The customers' columns that the rules name. The weather's or the bills' column of stations is not one. */
export const renameBillsRules: Renaming<BillsPlan> = (bills, rename) => {
  const { station, billsStation, customerStation } = bills.weather ?? {}
  const isOfOtherFile = (name: string): boolean => name !== customerStation && [station, billsStation].includes(name)
  return bills.match
    ? { ...bills, match: match(bills.match, (name) => (isOfOtherFile(name) ? name : rename(name))) }
    : bills
}

/** The customers' columns that the layout names. Those of the bills' own files are for the bills' form to match. */
export const renameBillsLayout: Renaming<BillsPlan> = (bills, rename) => ({
  ...bills,
  installed: rename(bills.installed),
  completed: variable(bills.completed, rename),
  weather: bills.weather && { ...bills.weather, customerStation: variable(bills.weather.customerStation, rename) }
})

import { partsOf, type BillsDraft, type BillsLayout, type BillsPlan, type TemperaturePlan } from './plan/bills'
import type { Plan } from './plan/plan'
import { startDateColumn } from './plan/program'
import { matchKey } from './plan/variable'
import type { BillsFiles, FileColumns, WeatherFiles } from './queries/bills'

/** What the plan holds of each part of the form: answers not yet applied, or else those in use. */
export const storedParts = ({ bills, billsDraft }: Plan): BillsDraft => ({
  ...(bills && partsOf(bills)),
  ...billsDraft
})

/** The form that turns bills into customers, as it stands. */
export interface BillsForm extends Required<BillsDraft> {
  /** What has still to be said, in words. */
  lacking: string[]
  /** What applying the form changes in the plan, once nothing is lacking. */
  changes?: Pick<Plan, 'id' | 'bills' | 'billsDraft'>
  /** Whether the form differs from what is in use. */
  unapplied: boolean
}

const has = (file: FileColumns<unknown> | undefined, name: string | undefined): boolean =>
  name === undefined || !file || file.columns.some((column) => matchKey(column.name) === matchKey(name))

const layoutColumns = [
  'account',
  'meter',
  'start',
  'end',
  'days',
  'month',
  'year',
  'readings',
  'unit',
  'parts'
] as const
const temperatureColumns = ['date', 'year', 'month', 'day', 'temperature', 'high', 'low', 'element', 'station'] as const

/** Answers about columns hold for as long as the file has them. For another file, those columns are suggested anew. */
function layoutFor(stored: BillsLayout | undefined, file: BillsFiles['bills']): BillsLayout {
  if (!stored || !file) return stored ?? file?.suggested ?? {}
  const { rows = [], estimated, usage, wide, thermsPerCcf, dropBackwards } = stored
  const names = [...layoutColumns.map((key) => stored[key]), estimated?.column, ...rows.map(({ column }) => column)]
  const hasUsage = wide ? usage === undefined || file.monthStems.includes(matchKey(usage)) : has(file, usage)
  return hasUsage && names.every((name) => has(file, name))
    ? stored
    : { thermsPerCcf, dropBackwards, ...file.suggested }
}

function temperaturesFor<Part extends TemperaturePlan>(
  stored: Part | undefined,
  file?: WeatherFiles
): Part | TemperaturePlan {
  const isStated =
    stored && (file?.format || (stored.temperature ?? stored.high ?? stored.date ?? stored.day) !== undefined)
  if (!file || (isStated && temperatureColumns.every((key) => has(file, stored[key])))) return stored ?? {}
  const cleared = Object.fromEntries([...temperatureColumns, 'unit', 'units'].map((key) => [key, undefined]))
  return { ...stored, ...cleared, ...file.suggested }
}

function partsFor(plan: Plan, files: BillsFiles): Required<BillsDraft> {
  const stored = storedParts(plan)
  const { installed, completed } = files.tracking?.suggested ?? {}
  const years = { ...stored.years }
  if (plan.startDate !== undefined) years.installed ??= startDateColumn
  if (years.installed === undefined || !has(files.tracking, years.installed))
    Object.assign(years, { installed, completed })
  if (!has(files.tracking, years.completed)) years.completed = completed
  const weather: BillsForm['weather'] = { ...temperaturesFor(stored.weather, files.weather) }
  const located = [files.weather, files.typicalYear].find((file) => file && file.stations.length > 1)?.located
  const isLocated = (weather.customerStation ?? weather.billsStation ?? weather.defaultStation) !== undefined
  const isAsApplied =
    isLocated ||
    (plan.bills?.weather && weather.station !== undefined && weather.station === plan.bills.weather.station)
  if (!isAsApplied || !has(files.tracking, weather.customerStation) || !has(files.bills, weather.billsStation))
    Object.assign(weather, { customerStation: located?.customerStation, billsStation: located?.billsStation })
  return {
    layout: layoutFor(stored.layout, files.bills),
    years,
    weather,
    typicalYear: temperaturesFor(stored.typicalYear, files.typicalYear)
  }
}

type Need = [given: unknown, words: string]

const weatherNeeds = (plan: TemperaturePlan, file: WeatherFiles | undefined, name: string, isInUse: boolean): Need[] =>
  !file || file.format
    ? []
    : [
        [plan.date ?? (plan.day && (plan.month ?? plan.year)), `the ${name}’s date`],
        [plan.temperature ?? (plan.high && plan.low), `the ${name}’s temperature`],
        // A plan from the command line may leave out °F, which is the default.
        [plan.unit ?? isInUse, `the ${name}’s unit`]
      ]

/** The same for equal plans, whatever the order of their keys. */
const canonical = (value: unknown): string =>
  JSON.stringify(value, (_, part) =>
    part?.constructor === Object ? Object.fromEntries(Object.entries(part).sort()) : part
  )

/** The user's answers, over what the plan has in use, over what the files suggest. */
export function billsFormOf(plan: Plan, files: BillsFiles): BillsForm {
  const parts = partsFor(plan, files)
  const { layout, years, weather, typicalYear } = parts
  const id = plan.id ?? (plan.bills ? undefined : files.tracking?.suggested.id)
  const isInUse = (now: TemperaturePlan, applied?: TemperaturePlan): boolean =>
    applied !== undefined && applied.unit === undefined && now.temperature === applied.temperature
  const needs: Need[] = [
    [files.bills, 'a file of bills'],
    [!files.bills || layout.accountInFileName || layout.account || !files.tracking, 'the bills’ account number'],
    [!files.bills || layout.wide || (layout.end ?? layout.month ?? layout.readings), 'the bills’ dates'],
    [
      !files.bills || layout.usage !== undefined || (layout.wide && files.bills.monthStems.length === 1),
      'the bills’ usage'
    ],
    [(layout.rows ?? []).every(({ among }) => among.length > 0), 'which rows to use'],
    [files.tracking, 'a tracking table'],
    [!files.tracking || id !== undefined || plan.bills, 'the customer id'],
    [!files.tracking || years.installed, 'the installation date'],
    ...weatherNeeds(weather, files.weather, 'weather', isInUse(weather, plan.bills?.weather)),
    [(weather.coolingBase ?? 90) >= (weather.heatingBase ?? 30), 'a cooling base no lower than the heating base'],
    ...weatherNeeds(
      typicalYear,
      files.weather && files.typicalYear,
      'typical year',
      isInUse(typicalYear, plan.bills?.weather?.typicalYear)
    )
  ]
  const lacking = needs.filter(([given]) => !given).map(([, words]) => words)
  // The plan has other keys, such as how the comparison group is matched, which the form leaves as they are.
  const ofForm = plan.bills ? { ...partsOf(plan.bills).layout, ...partsOf(plan.bills).years } : {}
  const others = Object.fromEntries(Object.entries(plan.bills ?? {}).filter(([key]) => !(key in ofForm)))
  const climate = files.weather && { ...weather, typicalYear: files.typicalYear && typicalYear }
  const bills = JSON.parse(JSON.stringify({ ...others, ...layout, ...years, weather: climate })) as BillsPlan
  return {
    ...parts,
    lacking,
    changes: lacking.length > 0 ? undefined : { id, bills, billsDraft: undefined },
    unapplied: canonical(bills) !== canonical(plan.bills)
  }
}

import { z } from 'zod'
import { matchSchema } from './match'
import { sourceSchema } from './source'

const column = z.string().optional()
const columnValues = z.strictObject({
  column: z.string(),
  among: z.array(z.union([z.string(), z.number(), z.boolean()]))
})
export type ColumnValues = z.infer<typeof columnValues>

const temperatureUnit = z.enum(['F', 'C', 'tenthsC'])
export type TemperatureUnit = z.infer<typeof temperatureUnit>

/** The layout of observed weather or of a typical year. An EPW file needs none of it. */
const temperatureFields = z.strictObject({
  date: column,
  year: column,
  month: column,
  day: column,
  /** A day's temperature is the mean of its readings, or halfway between its high and its low. */
  temperature: column,
  high: column,
  low: column,
  /** Says what each row measures, as in GHCN-Daily. `temperature` holds the values, and TMAX and TMIN are used. */
  element: column,
  unit: temperatureUnit.optional(),
  /** By the name of a station or of a file, where it differs from `unit`. */
  units: z.record(z.string(), temperatureUnit).optional(),
  station: column,
  /** By the name of a file that has no column of stations, where that name does not tell. */
  stationOfFile: z.record(z.string(), z.string()).optional(),
  source: sourceSchema.optional()
})
export type TemperaturePlan = z.infer<typeof temperatureFields>

const base = z.int().min(30).max(90).optional()

const weatherFields = temperatureFields.extend({
  /** The customer table's column of stations, where it is not named as the weather's is. */
  customerStation: column,
  /** The bills' column of stations, for customers who have none in the customer table. */
  billsStation: column,
  /** The station of customers who name none. */
  defaultStation: z.string().optional(),
  /** A base temperature in °F that takes the place of the search. */
  heatingBase: base,
  coolingBase: base
})

const weatherSchema = weatherFields
  .extend({ typicalYear: temperatureFields.optional() })
  .refine(({ heatingBase = 30, coolingBase = 90 }) => coolingBase >= heatingBase, {
    path: ['coolingBase'],
    message: 'must not be below "heatingBase"'
  })
export type WeatherPlan = z.infer<typeof weatherSchema>

/** How the files of bills are read. */
const layoutFields = z.strictObject({
  /** A column, or the label of a value above the table. */
  account: column,
  /** Each file holds one account, whose number is in the file's name. */
  accountInFileName: z.boolean().optional(),
  meter: column,
  start: column,
  end: column,
  /** A bill starts this many days before its end. */
  days: column,
  /** In place of `end`: each row is a calendar month. `year` is for a month that lacks its own. */
  month: column,
  year: column,
  /** In place of `end`: when each daily or shorter reading starts. */
  readings: column,
  /** In wide bills: what the headers of the usage columns say besides their month. */
  usage: column,
  /** A row for each account or meter, and a column for each calendar month. */
  wide: z.boolean().optional(),
  /** Only the rows that meet every one of these are used. */
  rows: z.array(columnValues).optional(),
  /** The column of units. */
  unit: column,
  /** The heat in a hundred cubic feet of gas, to convert between volume and heat. */
  thermsPerCcf: z.number().min(0.5).max(3).optional(),
  /** Rows of one meter and period that differ in this column are added. */
  parts: column,
  /** Rows of one meter and period are rebills, whatever column tells them apart. */
  rebills: z.boolean().optional(),
  fuel: z.enum(['electricity', 'gas']).optional(),
  estimated: columnValues.optional(),
  /** Drops bills that end before they start, which are otherwise refused. */
  dropBackwards: z.boolean().optional(),
  source: sourceSchema.optional()
})
export type BillsLayout = z.infer<typeof layoutFields>

/** How the years before and after are chosen. */
const yearFields = z.strictObject({
  installed: z.string(),
  completed: column,
  blackoutDays: z.int().min(0).max(3650).optional(),
  /** The days of bills that make a year. */
  leastDays: z.int().min(90).max(365).optional(),
  /** What becomes of billed accounts that the customer table lacks. */
  untracked: z.enum(['comparison', 'leaveOut']).optional()
})

const required = (key: string): { path: string[]; message: string } => ({ path: [key], message: 'is required' })

export const billsSchema = layoutFields
  .extend({
    ...yearFields.shape,
    weather: weatherSchema.optional(),
    match: matchSchema.optional(),
    /** Those who took part from this day on are the comparison group, or its pool. */
    laterFrom: z.iso.date().optional()
  })
  .refine(({ account, accountInFileName }) => accountInFileName || account !== undefined, required('account'))
  .refine(({ wide, end, month, readings }) => wide || (end ?? month ?? readings) !== undefined, required('end'))
  .refine(({ end, month, readings }) => [end, month, readings].filter((name) => name !== undefined).length < 2, {
    path: ['end'],
    message: 'must be the only one of "end", "month" and "readings"'
  })
  .refine(({ wide, usage }) => wide || usage !== undefined, required('usage'))
export type BillsPlan = z.infer<typeof billsSchema>

/** The parts of the bills' form that were changed and are not yet applied. No result reads them. */
export const billsDraftSchema = z
  .strictObject({
    layout: layoutFields,
    years: yearFields.partial(),
    weather: weatherFields,
    typicalYear: temperatureFields
  })
  .partial()
export type BillsDraft = z.infer<typeof billsDraftSchema>

const pick = <Shape extends z.ZodObject>(shape: Shape, plan: object): z.infer<Shape> =>
  Object.fromEntries(Object.entries(plan).filter(([key]) => key in shape.shape)) as z.infer<Shape>

export const layoutOf = (bills: BillsPlan): BillsLayout => pick(layoutFields, bills)

/** A plan of bills as the parts of the form. */
export const partsOf = (bills: BillsPlan): BillsDraft => ({
  layout: layoutOf(bills),
  years: pick(yearFields, bills),
  weather: bills.weather && pick(weatherFields, bills.weather),
  typicalYear: bills.weather?.typicalYear
})

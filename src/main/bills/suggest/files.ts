import { dataTable, fileTable } from '@main/import/data-table'
import type { Inputs, SourceFile } from '@main/import/inputs'
import { sheetsOf, tableOf } from '@main/import/read'
import { findColumn, hasColumn, type Table } from '@main/import/table'
import { spreadRows } from '@main/import/values/conventions'
import { distinctOf } from '@main/import/values/distinct'
import { attempt } from '@main/work/attempt'
import { checkpoint } from '@main/work/job'
import { storedParts } from '@shared/bills-form'
import type { BillsLayout, TemperaturePlan } from '@shared/plan/bills'
import type { Source } from '@shared/plan/source'
import type { QueryAnswer } from '@shared/queries'
import type { BillsFiles, FileColumns, WeatherFiles } from '@shared/queries/bills'
import { fuelIn, type Fuel } from '@shared/units'
import { greatest } from 'd3-array'
import { isAmongIds } from '../reading/accounts'
import { wantedColumns } from '../reading/tables'
import { sampledTexts, withLabelledValues } from '../reading/views'
import { knownLayoutOf } from '../weather/known-layouts'
import { namesInFile, stationsOfFiles, type WeatherRole } from '../weather/read-weather'
import { weatherColumns } from '../weather/weather-table'
import { mainColumns, monthStemsOf, suggestBills, type BillsSuggestion, type Known } from './bills'
import { fewValuesOf, Picker, valuesAcross } from './picker'
import { suggestTracking } from './tracking'
import { isAmongStations, stationColumnIn, suggestWeather } from './weather'

const fewestBillsToAnAccount = 4
const sampledFiles = 100

/** The main columns that a table has, or has several of. */
function outlineOf(table: Table): BillsLayout {
  const picker = new Picker(table)
  const found = mainColumns([table], picker)
  return { ...found, ...Object.fromEntries(Object.entries(picker.doubts).map(([role, [first]]) => [role, first])) }
}

const isDated = ({ wide, end, month }: BillsLayout): boolean => wide || (end ?? month) !== undefined

/** Bills have a column for each month, or dated usage with many rows to an account. */
export function looksLikeBills(inputs: Inputs): QueryAnswer<'looksLikeBills'> {
  const table = withLabelledValues(fileTable(inputs))
  const outline = outlineOf(table)
  if (!isDated(outline)) return null
  const { wide = false, account, usage } = outline
  const { id } = inputs.plan
  const count = (name: string): number => distinctOf(findColumn(table, name)).index.count
  // One account's download may name it nowhere, and then has little besides its dates and usage.
  const isDownload = (account ?? id) === undefined && usage !== undefined && table.columns.length <= 8
  const accounts = isDownload ? 1 : count(account ?? id ?? table.columns[0].name)
  const many = accounts > 0 && table.rowCount >= fewestBillsToAnAccount * accounts
  const idRepeats = id !== undefined && count(id) < table.rowCount
  return wide || many ? { wide, rows: table.rowCount, accounts, idRepeats } : null
}

const filesIn = ({ files }: Inputs, role: SourceFile['role']): SourceFile[] =>
  files.filter((file) => file.role === role)

const columnsOf = (tables: Table[]): FileColumns<unknown>['columns'] =>
  tables[0].columns.map((column) => {
    const values = fewValuesOf(column) && valuesAcross(tables, column.name)
    return { name: column.name, values: values && values.length <= 24 ? values : undefined }
  })

const sheetNames = (file: SourceFile, source: Source = {}): string[] =>
  sheetsOf(file, source).flatMap(({ name }) => name ?? [])

/** The sheet with the columns chosen so far; or else the one that looks most like bills, or the largest. */
function billsTable(file: SourceFile, layout: BillsLayout = {}): Table {
  const wanted = wantedColumns(layout)
  const labelled = (source?: Source): Table => withLabelledValues(tableOf(file, source, wanted))
  const usual = labelled(layout.source)
  const sheets = layout.source?.sheet === undefined ? sheetNames(file, layout.source) : []
  if (sheets.length < 2 || (wanted.length > 0 && wanted.every((name) => hasColumn(usual, name)))) return usual
  const others = sheets.map((sheet) => attempt(() => labelled({ ...layout.source, sheet })))
  const likeness = (table: Table): number => {
    const outline = outlineOf(table)
    return Number(outline.usage !== undefined) + Number(isDated(outline))
  }
  return greatest([usual, ...others.flatMap((one) => (one.ok ? one.value : []))], likeness) as Table
}

/** Among downloads of both fuels, whose columns may differ, one of the fuel that is wanted stands for all. */
export function suggestedBills(
  files: SourceFile[],
  stored: BillsLayout | undefined,
  known: Known
): BillsSuggestion & { tables: Table[] } {
  const sample = spreadRows(files.length, sampledFiles).map((place) => {
    checkpoint('Reading bills', place / files.length)
    return billsTable(files[place], stored)
  })
  const first =
    sample.length > 1 && known.fuel ? sample.find((one) => suggestBills([one]).fuel === known.fuel) : undefined
  const tables = first ? [first, ...sample.filter((one) => one !== first)] : sample
  const suggestion = suggestBills(tables, { ...known, fileNames: files.map(({ name }) => name) })
  return { ...suggestion, suggested: { ...suggestion.suggested, source: stored?.source }, tables }
}

function weatherFiles(
  files: SourceFile[],
  stored: TemperaturePlan = {},
  others: Table[]
): WeatherFiles & { isStation(name: string): boolean } {
  const known = files.map(knownLayoutOf)
  const tables = files.map((file, place) =>
    tableOf(file, (known[place]?.plan ?? stored).source, weatherColumns(stored))
  )
  const unknown = tables.filter((_, place) => !known[place])
  const texts = others.flatMap(({ columns }) => columns.flatMap(sampledTexts))
  const { suggested = {}, doubts = {} } =
    unknown.length > 0 ? suggestWeather(unknown, isAmongStations(texts), files.length) : {}
  const column = stored.station ?? suggested.station
  const stations = tables.flatMap((table, place) => {
    const own = known[place] ? known[place].plan.station : column
    return own !== undefined && hasColumn(table, own) ? (fewValuesOf(findColumn(table, own), 2000) ?? []) : []
  })
  const areFilesStations = stations.length === 0 && files.length > 1
  // A year or a count in a file's name is no station, though some column may hold it.
  const isStation = isAmongStations(
    areFilesStations ? files.flatMap(namesInFile).filter((name) => !/^\d{1,4}$/.test(name)) : stations
  )
  const wanted = others.flatMap((table) => {
    const name = stationColumnIn(table, isStation)
    return name === undefined ? [] : (fewValuesOf(findColumn(table, name), 2000) ?? [])
  })
  const ofFiles = areFilesStations && wanted.length > 0 ? stationsOfFiles(files, stored, wanted) : undefined
  return {
    columns: unknown.length > 0 ? columnsOf(unknown) : [],
    suggested: { ...suggested, source: stored.source },
    doubts,
    sheets: unknown.length > 0 ? sheetNames(files[tables.indexOf(unknown[0])], stored.source) : [],
    format: unknown.length > 0 ? undefined : known[0]?.name,
    stations: [...new Set(areFilesStations ? wanted : stations)],
    stationOfFile: ofFiles && files.map(({ name }, place) => ({ file: name, station: ofFiles[place] })),
    isStation
  }
}

export function knownOf(inputs: Inputs, fuel?: Fuel): Known & { tracking?: Table } {
  if (filesIn(inputs, 'data').length === 0) return { fuel }
  const tracking = dataTable(inputs)
  const id = inputs.plan.id ?? suggestTracking(tracking).suggested.id
  const isTracked = id !== undefined && hasColumn(tracking, id) ? isAmongIds(findColumn(tracking, id)) : undefined
  return { fuel, tracking, isTracked }
}

/** The columns of the files that the study has so far, and the roles that they suggest. */
export function billsFiles(inputs: Inputs): BillsFiles {
  const stored = storedParts(inputs.plan)
  const { tracking, ...known } = knownOf(inputs, fuelIn(inputs.plan.unit))
  const files = filesIn(inputs, 'bills')
  const bills = files.length > 0 ? suggestedBills(files, stored.layout, known) : undefined
  const others = [tracking ?? [], bills?.tables[0] ?? []].flat()
  const ofRole = (role: WeatherRole): BillsFiles['weather'] => {
    if (filesIn(inputs, role).length === 0) return undefined
    const { isStation, ...described } = weatherFiles(filesIn(inputs, role), stored[role], others)
    const [customerStation, billsStation] = [tracking, bills?.tables[0]].map((table) =>
      described.stations.length > 1 ? stationColumnIn(table, isStation) : undefined
    )
    return { ...described, located: { customerStation, billsStation } }
  }
  return {
    bills: bills && {
      columns: columnsOf(bills.tables),
      suggested: bills.suggested,
      doubts: bills.doubts,
      sheets: sheetNames(files[0], stored.layout?.source),
      monthStems: monthStemsOf(bills.tables[0])
    },
    tracking: tracking && { columns: columnsOf([tracking]), ...suggestTracking(tracking) },
    weather: ofRole('weather'),
    typicalYear: ofRole('typicalYear')
  }
}

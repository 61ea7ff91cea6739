// Small files in the shape of real exports. Every account uses 10 a day through 2021 and 8 through 2022, times its size.
import { csv, date, day, daysBetween, temperatureOn } from './days'

export const ids = ['7001', '7002', '7003', '7004', '7005', '7006']
export const sizeOf = (id: string) => Number(id) - 7000
export const onDay = (id: string, one: number) => sizeOf(id) * (one < day('2022-01-01') ? 10 : 8)
const monthNames = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ')
const american = (one: number) => date(one).replace(/(.*)-0?(.*)-0?(.*)/, '$2/$3/$1')
const padded = (value: number) => String(value).padStart(2, '0')

/** The claims are a little uneven, and their sum is 1.25 times the savings. */
export const tracking = (unit = 'kWh', extra: Record<string, (id: string) => string> = {}) =>
  csv(
    ['Account', 'Install Date', `Claimed ${unit}`, ...Object.keys(extra)].join(),
    ids.map((id, i) => [
      id,
      '2022-01-01',
      912.5 * sizeOf(id) + (i % 2 ? 40 : -40),
      ...Object.values(extra).map((of) => of(id))
    ])
  )

export const billsOfAccount = (id: string) =>
  Array.from({ length: 24 }, (_, month) => {
    const [start, end] = [month, month + 1].map((one) => Date.UTC(2021, one, 1) / 86_400_000)
    const name = `${monthNames[month % 12]}-${21 + Math.floor(month / 12)}`
    return { id, start, end, days: end - start, usage: (end - start) * onDay(id, start), month, name }
  })
export const bills = ids.flatMap(billsOfAccount)

export const plainBills = (header = '', extra: (id: string) => string[] = () => []) =>
  csv(
    `Account,Start,End,kWh${header}`,
    bills.map(({ id, start, end, usage }) => [id, date(start), date(end), usage, ...extra(id)])
  )

const above = (id: string) => `Name,A CUSTOMER\nAddress,"1 MAIN ST, TOWN"\nAccount Number,${id}\nService,Service 1\n\n`

/** Green Button's download of bills, whose end dates belong to the bill. Gas is a tenth of the electricity. */
export const greenButtonBills = (id: string, fuel: 'Electric' | 'Natural gas' = 'Electric', heading = above(id)) =>
  heading +
  csv(
    `TYPE,START DATE,END DATE,USAGE (${fuel === 'Electric' ? 'kWh' : 'therms'}),COST,NOTES`,
    billsOfAccount(id).map(({ start, end, usage }) => [
      `${fuel} billing`,
      date(start),
      date(end - 1),
      fuel === 'Electric' ? usage : usage / 10,
      `$${usage / 5}`,
      ''
    ])
  )

/** Green Button's download of readings, here every `hours` hours. */
export const greenButtonReadings = (id: string, hours = 4) =>
  above(id) +
  csv(
    'TYPE,DATE,START TIME,END TIME,USAGE,UNITS,COST,NOTES',
    daysBetween('2021-01-01', '2023-01-01').flatMap((one) =>
      Array.from({ length: 24 / hours }, (_, i) => [
        'Electric usage',
        date(one),
        `${padded(i * hours)}:00`,
        `${padded((i + 1) * hours - 1)}:59`,
        (1000 * onDay(id, one) * hours) / 24,
        'Wh',
        '$0.10',
        ''
      ])
    )
  )

const properties = [
  ['Property Name', 'Portfolio Manager ID', 'Street Address'],
  ...ids.map((id) => [`Hall ${id}`, Number(id), '1 Main St'])
]
const titled = (title: string, rows: unknown[][]) => [
  [title],
  ['Date Downloaded: 01/15/2023 10:00 AM EST'],
  [],
  ...rows
]

/** The sheets of Portfolio Manager's download, with electricity, gas and water in one. */
export const meterEntries = {
  Properties: titled('Properties', properties),
  'Meter Entries': titled('Meter Entries', [
    'Property Name,Portfolio Manager ID,Portfolio Manager Meter ID,Meter Name,Meter Type,Meter Consumption ID,Start Date,End Date,Delivery Date,Usage/Quantity,Usage Units,Cost ($),Estimation?,Demand (kW),Last Modified Date'.split(
      ','
    ),
    ...[
      ['Electric - Grid', 'kWh (thousand Watt-hours)', 1],
      ['Natural Gas', 'therms', 0.1],
      ['Potable: Mixed Indoor/Outdoor', 'ccf (hundred cubic feet)', 0.01]
    ].flatMap(([type, unit, share], kind) =>
      bills.map(({ id, start, end, usage }, i) => [
        `Hall ${id}`,
        Number(id),
        50_000 + 10 * sizeOf(id) + kind,
        'Main',
        type,
        4_100_000_000 + 1000 * kind + i,
        american(start),
        american(end - 1),
        'Not Available',
        usage * Number(share),
        unit,
        usage / 5,
        'No',
        'Not Available',
        '1/15/2023'
      ])
    )
  ])
}

export const kBtuPerKwh = 3.412141633
export const monthlyUsage = {
  'Information and Metrics': titled('Report', properties),
  'Monthly Usage': titled('Monthly Usage', [
    'Property Id,Property Name,Parent Property Id,Month,Electricity Use (kBtu),Natural Gas Use (kBtu)'.split(','),
    ...bills.map(({ id, name, usage }) => [
      Number(id),
      `Hall ${id}`,
      'Not Applicable: Standalone Property',
      name,
      usage * kBtuPerKwh,
      usage * 10
    ])
  ])
}

export const twoFuels = csv(
  'ACCT_NO,FUEL,READ_DT,BILL_DAYS,USAGE,UOM,READ_CD',
  bills.flatMap(({ id, end, days, usage, month }) => [
    [id, 'E', date(end).replaceAll('-', ''), days, usage, 'KWH', month === 3 ? 'E' : 'A'],
    [id, 'G', date(end).replaceAll('-', ''), days, usage / (month < 12 ? 10 : 100), month < 12 ? 'CCF' : 'MCF', 'A']
  ])
)

export const timeOfUse = csv(
  'Account,From,To,Period,kWh',
  bills.flatMap(({ id, start, end, usage }) =>
    Object.entries({ 'On-peak': 0.25, 'Off-peak': 0.75, Total: 1 }).map(([period, share]) => [
      id,
      american(start),
      american(end),
      period,
      usage * share
    ])
  )
)

export const yearAndMonth = csv(
  'Customer ID,Year,Month,Consumption',
  bills.map(({ id, month, usage }) => [id, 2021 + Math.floor(month / 12), monthNames[month % 12], usage])
)

export const record = daysBetween('2021-01-01', '2023-01-01')
export const celsius = (fahrenheit: number) => ((fahrenheit - 32) * 5) / 9
export const warmer = (by: number) => (one: number) => temperatureOn(one) + by

/** NOAA's Local Climatological Data: hourly rows, and a summary for each day. Its second version is in °C. */
export const lcd = (station: string, temperature = temperatureOn, inUnit = (fahrenheit: number) => fahrenheit) =>
  csv(
    'STATION,DATE,REPORT_TYPE,SOURCE,DailyAverageDewPointTemperature,DailyAverageDryBulbTemperature,DailyDepartureFromNormalAverageTemperature,DailyHeatingDegreeDays,HourlyDewPointTemperature,HourlyDryBulbTemperature,HourlyStationPressure,HourlyWetBulbTemperature,REPORT_TYPE,SOURCE',
    record.flatMap((one) => [
      ...[-6, 0, 6].map((swing, i) => [
        station,
        `${date(one)}T${padded(4 + 6 * i)}:54:00`,
        'FM-15',
        7,
        '',
        '',
        '',
        '',
        20,
        inUnit(temperature(one) + swing).toFixed(4),
        29.9,
        25,
        'FM-15',
        7
      ]),
      [
        station,
        `${date(one)}T23:59:00`,
        'SOD',
        6,
        20,
        Math.round(inUnit(temperature(one))),
        1.5,
        3,
        '',
        '',
        '',
        '',
        'SOD',
        6
      ]
    ])
  )

const tenths = (fahrenheit: number) => Math.round(10 * celsius(fahrenheit))

/** GHCN-Daily, with a column for each element, and with a row for each. Both are in tenths of °C. */
export const ghcnColumns = (station: string, temperature = temperatureOn) =>
  csv(
    '"STATION","DATE","LATITUDE","NAME","PRCP","TMAX","TMAX_ATTRIBUTES","TMIN","TMIN_ATTRIBUTES"',
    record.map((one) =>
      [
        station,
        date(one),
        42.36,
        'A PLACE, MA US',
        '    0',
        `  ${tenths(temperature(one) + 9)}`,
        ',,W',
        `  ${tenths(temperature(one) - 9)}`,
        ',,W'
      ].map((cell) => `"${cell}"`)
    )
  )
export const ghcnRows = (station: string, temperature = temperatureOn) =>
  record
    .flatMap((one) =>
      Object.entries({ TMAX: tenths(temperature(one) + 9), TMIN: tenths(temperature(one) - 9), PRCP: 740 }).map(
        ([element, value]) => `${station},${date(one).replaceAll('-', '')},${element},${value},,,W,2400`
      )
    )
    .join('\n')

export const yearMonthDay =
  '-BEGIN HEADER-\nDaily Data\nT2M     Temperature at 2 Meters (C)\n-END HEADER-\n' +
  csv(
    'YEAR,MO,DY,T2M',
    record.map((one) => [...date(one).split('-').map(Number), celsius(temperatureOn(one)).toFixed(4)])
  )

const typicalHours = (temperature: (one: number) => number) =>
  record.slice(0, 365).flatMap((one) =>
    [0, 6, 12, 18].map((hour) => {
      const [, month, ofMonth] = date(one).split('-').map(Number)
      // Each month of a typical year is taken from a different year.
      return { year: 1995 + ((7 * month) % 12), month, ofMonth, hour, degrees: celsius(temperature(one)).toFixed(4) }
    })
  )

export const epw = (city: string, temperature = temperatureOn) =>
  [
    `LOCATION,${city},MA,USA,TMY3,725090,42.37,-71.02,-5.0,6.0`,
    'DESIGN CONDITIONS,1,Climate Design Data,,Heating,1,-13.6,-10.9',
    'TYPICAL/EXTREME PERIODS,0',
    'GROUND TEMPERATURES,0',
    'HOLIDAYS/DAYLIGHT SAVINGS,No,0,0,0',
    'COMMENTS 1,"Custom/User Format -- WMO#725090; months from 1995, 2002"',
    'COMMENTS 2, -- Ground temps produced with a standard soil diffusivity',
    'DATA PERIODS,1,1,Data,Sunday, 1/ 1,12/31',
    ...typicalHours(temperature).map(
      ({ year, month, ofMonth, hour, degrees }) =>
        `${year},${month},${ofMonth},${hour + 1},0,?9?9?9?9E0,${hour === 18 ? 99.9 : degrees},-3.9,67,101300,0,0`
    )
  ].join('\r\n')

export const pvgis = [
  'Latitude (decimal degrees): 42.370\nLongitude (decimal degrees): -71.020\nElevation (m): 6.0\nmonth,year',
  ...monthNames.map((_, month) => `${month + 1},2010`),
  'time(UTC),T2m,RH,G(h),Gb(n),Gd(h),IR(h),WS10m,WD10m,SP',
  ...typicalHours(temperatureOn).map(
    ({ year, month, ofMonth, hour, degrees }) =>
      `${year}${padded(month)}${padded(ofMonth)}:${padded(hour)}00,${degrees},71.5,0.0,-0.0,0.0,248.9,2.57,61.0,82144.0`
  ),
  '\nT2m: 2-m air temperature (degree Celsius)\nRH: relative humidity (%)\nG(h): Global irradiance on the horizontal plane (W/m2)\nGb(n): Beam/direct irradiance on a plane always normal to sun rays (W/m2)\nGd(h): Diffuse irradiance on the horizontal plane (W/m2)\nIR(h): Surface infrared (thermal) irradiance on a horizontal plane (W/m2)\nWS10m: 10-m total wind speed (m/s)\nWD10m: 10-m wind direction (0 = N, 90 = E) (degree)\nSP: Surface (air) pressure (Pa)\n\nPVGIS (c) European Union, 2001-2024'
].join('\n')

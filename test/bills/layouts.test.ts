import { looksLikeBills } from '@main/bills/suggest/files'
import { billsForFuel } from '@main/bills/suggest/other-fuel'
import { billsOf } from '@main/study/sample/customers'
import { describe, expect, test } from 'vitest'
import { workbook } from './workbook'
import * as real from './exports'
import { built, formOf, inputsWith, summaryOf, type Files } from './form'
import { csv, customersFrom, date, expectClose, temperatureOn } from './study'

const each = (name: (id: string) => string, content: (id: string) => string) =>
  Object.fromEntries(real.ids.map((id) => [name(id), content(id)]))
const years = (share: number) =>
  real.ids.map((id) => ({
    id,
    pre: { usage: 3650 * real.sizeOf(id) * share },
    post: { usage: 2920 * real.sizeOf(id) * share }
  }))

const bothFuels = {
  ...each((id) => `electric_${id}.csv`, real.greenButtonBills),
  ...each(
    (id) => `gas_${id}.csv`,
    (id) => real.greenButtonBills(id, 'Natural gas')
  )
}

describe('the suggested form reads', () => {
  test.each<[string, Files['bills'], string, number]>([
    [
      'Green Button bills, a file to an account',
      each((id) => `download (${real.sizeOf(id)}).csv`, real.greenButtonBills),
      'kWh',
      1
    ],
    [
      'downloads whose account is in the name',
      each(
        (id) => `bills_2021_${id}_2022.csv`,
        (id) => real.greenButtonBills(id, 'Electric', '')
      ),
      'kWh',
      1
    ],
    ['the electric downloads among both fuels’', bothFuels, 'MWh', 0.001],
    ['the gas downloads among both fuels’', bothFuels, 'therms', 0.1],
    ['Green Button readings, in Wh', each((id) => `${id}.csv`, real.greenButtonReadings), 'kWh', 1],
    ['the electricity in Portfolio Manager’s Meter Entries', workbook(real.meterEntries), 'kWh', 1],
    ['the gas in Meter Entries, and not the water', workbook(real.meterEntries), 'Dth', 0.01],
    ['the electricity in Monthly Usage, from kBtu', workbook(real.monthlyUsage), 'kWh', 1],
    ['the gas in Monthly Usage', workbook(real.monthlyUsage), 'therms', 0.1],
    ['coded electric rows with read dates and days', real.twoFuels, 'kWh', 1],
    ['coded gas rows that change from CCF to MCF', real.twoFuels, 'CCF', 0.1],
    ['time-of-use parts beside their total', real.timeOfUse, 'kWh', 1],
    ['year and month in columns', real.yearAndMonth, 'kWh', 1]
  ])('%s', (_, bills, unit, share) => {
    const inputs = built({ bills }, { unit })
    expectClose(customersFrom(inputs), years(share))
    expect(summaryOf(inputs).losses).toEqual([])
    expectClose(summaryOf(inputs).understood, { unit, typicalUsage: 3650 * 3.5 * share })
    const [first] = inputs.files.filter(({ role }) => role === 'bills')
    expect(looksLikeBills({ files: [{ ...first, role: 'data' }], plan: { version: 1 } })).not.toBeNull()
  })
})

test('Meter Entries’ ids are not usage, and READ_CD’s E is an estimate', () => {
  expect(formOf(inputsWith({ bills: workbook(real.meterEntries) }, { unit: 'kWh' })).layout).toMatchObject({
    account: 'Portfolio Manager ID',
    meter: 'Portfolio Manager Meter ID',
    usage: 'Usage/Quantity'
  })
  expect(formOf(inputsWith({ bills: real.twoFuels })).layout.estimated).toEqual({ column: 'READ_CD', among: ['E'] })
  const numbered = csv(
    'Account,End,Usage Record,Usage Total',
    real.bills.map(({ id, end, usage }, i) => [id, date(end), 90_000_000 + i, usage])
  )
  expect(formOf(inputsWith({ bills: numbered })).layout.usage).toBe('Usage Total')
})

test('where two columns or two fuels fit, the form asks', () => {
  expect(formOf(inputsWith({ bills: workbook(real.monthlyUsage) })).lacking).toEqual(['the bills’ usage'])
  expect(formOf(inputsWith({ bills: real.twoFuels })).lacking).toEqual(['which rows to use'])
  const data = 'Account,Audit,Paid\n7001,2021-12-01,2022-02-01'
  expect(formOf(inputsWith({ data, bills: real.plainBills() })).lacking).toEqual(['the installation date'])
})

test.each<[string, Files['bills'], string | undefined]>([
  ['other rows', workbook(real.meterEntries), 'therms'],
  ['another column', workbook(real.monthlyUsage), undefined],
  ['other files', bothFuels, 'therms']
])('a study moves to its other fuel by %s', (_, bills, unit) => {
  const gas = billsForFuel(built({ bills }, { unit: 'kWh' }), 'gas')
  expect(gas?.unit).toBe(unit)
  expectClose(customersFrom(inputsWith({ bills }, { unit: 'therms', bills: gas?.bills })), years(0.1))
})

test('bills of one fuel have no other, and refuse a study in its unit', () => {
  const bills = real.plainBills()
  expect(billsForFuel(built({ bills }), 'gas')).toBeNull()
  expect(() => billsOf(built({ bills }, { unit: 'therms' }))).toThrow(/study is in therms.*“kWh”/)
})

test('the form’s answers outlive a change of file, and only the columns that it lacks are suggested anew', () => {
  const billsDraft = {
    years: { installed: 'Install Date', blackoutDays: 30 },
    layout: { account: 'Account', end: 'Start', usage: 'kWh' }
  }
  expect(formOf(inputsWith({ bills: real.plainBills() }, { billsDraft })).changes?.bills).toEqual({
    ...billsDraft.years,
    ...billsDraft.layout
  })
  const { plan } = built({ bills: real.plainBills() }, { billsDraft })
  expect(formOf(inputsWith({}, plan)).years.blackoutDays).toBe(30)
  const swapped = formOf(inputsWith({ bills: real.yearAndMonth }, plan))
  expect(swapped).toMatchObject({
    unapplied: true,
    changes: { bills: { blackoutDays: 30, month: 'Month', usage: 'Consumption' } }
  })
  expect(formOf(inputsWith({ bills: real.plainBills() }, plan)).unapplied).toBe(false)
})

describe('the suggested form reads weather', () => {
  const stationOf = (id: string) => (real.sizeOf(id) % 2 ? 0 : 1)
  const withStations = (...names: string[]) => real.tracking('kWh', { Zone: (id) => names[stationOf(id)] })
  const [one, other] = [temperatureOn, real.warmer(12)]
  const stacked = csv(
    'Place,Day,Temp',
    real.record.flatMap((day) => [
      ['Dale', date(day), one(day)],
      ['Hill', date(day), real.celsius(other(day)).toFixed(4)]
    ])
  )
  const daily = (temperature: typeof one, days = real.record) =>
    csv(
      'date,temp',
      days.map((day) => [date(day), temperature(day)])
    )

  /** Each customer's station must have the days that its file was written from, to the file's precision. */
  function expectWeather(files: Files, temperatures: (typeof one)[], precision = 0.001) {
    const { climate } = billsOf(built({ bills: real.plainBills(), ...files }))!.normalized
    real.ids.forEach((id, row) => {
      const { weather } = climate!.stations[climate!.stationOf[row]]
      const truth = temperatures[stationOf(id) % temperatures.length]
      expect(weather.days).toEqual(real.record)
      expect(Math.max(...weather.days.map((day, i) => Math.abs(weather.temperatures[i] - truth(day))))).toBeLessThan(
        precision
      )
    })
    return climate!
  }

  test('from LCD, and not its departures from normal', () =>
    void expectWeather({ weather: real.lcd('72509014739') }, [one]))
  test('from two LCD files, one in °C', () => {
    const weather = { 'a.csv': real.lcd('72509014739'), 'b.csv': real.lcd('72503014732', other, real.celsius) }
    expectWeather({ weather, data: withStations('72509014739', '72503014732') }, [one, other])
  })
  test.each([real.ghcnColumns, real.ghcnRows])('from GHCN-Daily, in tenths of °C', (file) => {
    const weather = { 'a.csv': file('USW00014739'), 'b.csv': file('USW00014732', other) }
    expectWeather({ weather, data: withStations('USW00014739', 'USW00014732') }, [one, other], 0.1)
  })
  test('from both shapes of GHCN-Daily at once', () => {
    const weather = { 'a.csv': real.ghcnColumns('USW00014739'), 'b.csv': real.ghcnRows('USW00014732', other) }
    expectWeather({ weather, data: withStations('USW00014739', 'USW00014732') }, [one, other], 0.1)
  })
  test('with year, month and day in columns', () => void expectWeather({ weather: real.yearMonthDay }, [one]))
  test('with stations in columns of any name, each in its own unit', () =>
    void expectWeather({ weather: stacked, data: withStations('Dale', 'Hill') }, [one, other]))
  test('with the stations in the bills alone', () =>
    void expectWeather(
      { weather: stacked, bills: real.plainBills(',Area', (id) => [['Dale', 'Hill'][stationOf(id)]]) },
      [one, other]
    ))
  test('with the station in each file’s name', () =>
    void expectWeather(
      { weather: { 'Dale_2021.csv': daily(one), 'hill.csv': daily(other) }, data: withStations('Dale', 'Hill') },
      [one, other]
    ))
  test('in a file for each year, one in °C', () => {
    const later = daily((day) => Number(real.celsius(one(day)).toFixed(4)), real.record.slice(365))
    expectWeather({ weather: { '2021.csv': daily(one, real.record.slice(0, 365)), '2022.csv': later } }, [one])
  })

  const heatingDegreeDays = (temperature: typeof one) =>
    real.record.slice(0, 365).reduce((sum, day) => sum + Math.max(0, 60 - temperature(day)), 0)
  test.each([
    ['EPW', real.epw('Dale')],
    ['PVGIS', real.pvgis]
  ])('and a typical year from %s', (_, typicalYear) => {
    const { stations } = expectWeather({ weather: daily(one), typicalYear }, [one])
    expect(stations[0].normal[30]).toBeCloseTo(heatingDegreeDays(one), 1)
  })
  test('and an EPW file for each station', () => {
    const typicalYear = {
      'USA_MA_Dale.Intl.AP.725090_TMY3.epw': real.epw('Dale Intl'),
      'b.epw': real.epw('Hill', other)
    }
    const { stations } = expectWeather({ weather: stacked, typicalYear, data: withStations('Dale', 'Hill') }, [
      one,
      other
    ])
    stations.forEach(({ normal }, place) => expect(normal[30]).toBeCloseTo(heatingDegreeDays([one, other][place]), 1))
  })
})

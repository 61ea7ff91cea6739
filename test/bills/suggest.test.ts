import { looksLikeBills } from '@main/bills/suggest/files'
import { monthHeader } from '@main/bills/reading/month-headers'
import { suggestBills } from '@main/bills/suggest/bills'
import { suggestTracking } from '@main/bills/suggest/tracking'
import { suggestWeather } from '@main/bills/suggest/weather'
import { expect, test } from 'vitest'
import { inputsOf, tableFrom } from '../import/inputs'
import { billsHeader, csv, monthlyBills } from './study'

test.each([
  ['2023-04', ''],
  ['2023-04-01', ''],
  ['kwh_2023_04', 'kwh'],
  ['KWH202304', 'kwh'],
  ['Apr-23', ''],
  ['April 2023 (therms)', 'therms'],
  ['kWh Apr2023', 'kwh'],
  ['2023 Apr', ''],
  ['04/2023', ''],
  ['4/1/2023', ''],
  ['01/04/2023', ''],
  ['1-Apr-23', '']
])('%s is April 2023', (name, stem) => expect(monthHeader(name)).toEqual({ name, year: 2023, month: 4, stem }))

test.each(['account', 'April', 'market 20', 'kwh_2023', '5/4/2023', '120230400'])('%s names no month', (name) =>
  expect(monthHeader(name)).toBeUndefined()
)

test('bills are told from customers', () => {
  expect(looksLikeBills(inputsOf(csv(billsHeader, monthlyBills())))).toMatchObject({
    wide: false,
    rows: 24,
    accounts: 1
  })
  const months = monthlyBills().map(([, , start]) => String(start).slice(0, 7))
  expect(looksLikeBills(inputsOf(csv(`id,${months}`, [['A', ...months.map(() => 5)]])))).toMatchObject({ wide: true })
  const customers = Array.from({ length: 30 }, (_, i) => ['Retail', '2022-01-01', 900 + i])
  expect(looksLikeBills(inputsOf(csv('sector,installed,kwh', customers)))).toBeNull()
})

const weatherOf = (text: string) => suggestWeather([tableFrom(text)]).suggested

test('columns are suggested from headers as utilities write them', () => {
  const bills =
    'Account Name,ACCT_NO,Meter ID,PrevReadDate,ReadDate,Billed Therms,Read Code\nAnn,1,M,2021-01-04,2021-02-03,80,EST'
  expect(suggestBills([tableFrom(bills)]).suggested).toEqual({
    account: 'ACCT_NO',
    meter: 'Meter ID',
    start: 'PrevReadDate',
    end: 'ReadDate',
    usage: 'Billed Therms',
    estimated: { column: 'Read Code', among: ['EST'] }
  })
  expect(
    suggestTracking(tableFrom('Site,Finished,Started,Ex ante kWh\nS1,2021-02-03,2021-01-04,80')).suggested
  ).toEqual({
    id: 'Site',
    installed: 'Started',
    completed: 'Finished'
  })
  expect(weatherOf('STATION,NAME,DATE,TAVG,TMAX,TMIN\nUS1,Hill,2021-01-04,35,40,30')).toEqual({
    date: 'DATE',
    high: 'TMAX',
    low: 'TMIN'
  })
  expect(weatherOf('day,tempC\n2021-01-04,3')).toEqual({ date: 'day', temperature: 'tempC', unit: 'C' })
})

test.each([
  [88, 'F'],
  [31, undefined],
  [310, undefined]
])('under a header with no unit, a warmest reading of %d suggests %s', (warmest, unit) =>
  expect(weatherOf(`date,temp\n2021-01-04,3\n2021-01-05,\n2021-07-04,${warmest}`).unit).toBe(unit)
)

test('bills of many accounts, mostly untracked and under an unknown header, are found and are not readings', () => {
  const day = (days) => new Date(Date.UTC(2022, 0, 1 + days)).toISOString().slice(0, 10)
  const rows = Array.from({ length: 60 }, (_, i) =>
    Array.from({ length: 6 }, (_, k) => [
      4010000 + 37 * i,
      day((i % 30) + 30 * k),
      day((i % 30) + 30 * k + 30),
      500 + k
    ])
  ).flat()
  const table = tableFrom(csv('LOC_KEY,FROM_DT,TO_DT,QTY', rows))
  const dates = { start: 'FROM_DT', end: 'TO_DT' }
  expect(suggestBills([table]).suggested).toMatchObject(dates)
  expect(suggestBills([table], { isTracked: (id) => Number(id) % 5 === 0 }).suggested.account).toBe('LOC_KEY')
})

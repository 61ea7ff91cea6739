import { billsOf } from '@main/study/sample/customers'
import { speakTo } from '@shared/problems/audience'
import { range, sum } from 'd3-array'
import { describe, expect, onTestFinished, test } from 'vitest'
import * as real from './exports'
import { type Files } from './form'
import { csv, date, day, expectClose, temperatureOn } from './study'
import { fileOf, first, row, study } from './one-account'

describe('weather is refused', () => {
  const daily = (temperature: (one: number) => number) =>
    csv(
      'date,temp',
      real.record.map((one) => [date(one), temperature(one).toFixed(1)])
    )
  const read =
    (weather: Files['weather'], plan: object = {}) =>
    () =>
      first(
        { bills: fileOf('', (bill) => [row(bill)]), weather },
        { weather: { date: 'date', temperature: 'temp', ...plan } }
      )

  test('in a hot station’s Celsius, though marked as Fahrenheit', () =>
    expect(
      read(
        daily((one) => real.celsius(temperatureOn(one) + 30)),
        { unit: 'F' }
      )
    ).toThrow(/warmest day .* is 4\d°.*°C/))

  test.each([
    ['2021-07-10', '2023-01-01'],
    ['2022-05-01', '2022-07-01'],
    ['2022-11-01', '2023-01-01']
  ])('where it is in °C from %s to %s', (from, to) =>
    expect(
      read(daily((one) => (one >= day(from) && one < day(to) ? real.celsius(temperatureOn(one)) : temperatureOn(one))))
    ).toThrow(/between °F and °C/)
  )

  test('but not where a column gives each row’s unit', () => {
    const stated = csv(
      'date,temp,Unit',
      real.record.map((one) => {
        const temperature = Math.round(temperatureOn(one))
        return date(one).startsWith('2022-01')
          ? [date(one), (temperature - 32) / 1.8, '°C']
          : [date(one), temperature, 'F']
      })
    )
    const heated = fileOf('', (bill) => [
      row({ ...bill, usage: sum(range(bill.start, bill.end), (one) => 5 + Math.max(0, 60 - temperatureOn(one))) })
    ])
    const [mixed, plain] = [stated, daily((one) => Math.round(temperatureOn(one)))].map((weather) =>
      first({ bills: heated, weather }, { weather: { date: 'date', temperature: 'temp' } })
    )
    expectClose(mixed, plain)
  })

  test('but not for a bitter month', () =>
    expect(read(daily((one) => temperatureOn(one) - (date(one).startsWith('2022-02') ? 30 : 0)))).not.toThrow())

  test('where unnamed stations would be averaged, in one file or in two', () => {
    const stacked = csv(
      'date,temp,zone',
      real.record.flatMap((one) => [1, 2].map((zone) => [date(one), temperatureOn(one) + zone, zone]))
    )
    expect(read(stacked)).toThrow(/several weather stations \(column “zone”\)/)
    expect(read({ 'a.csv': daily(temperatureOn), 'b.csv': daily(real.warmer(5)) })).toThrow(/different temperatures/)
  })
})

test('a mistyped station is pointed out, and full-width letters are the same station', () => {
  const names = ['Ｄａｌｅ', 'Dael']
  const weather = csv(
    'place,date,temp',
    real.record.map((one, i) => [names[i] ?? 'Dale', date(one), temperatureOn(one)])
  )
  const files = {
    data: 'Account,Install Date,place\n7001,2022-01-01,Dale',
    bills: fileOf('', (bill) => [row(bill)]),
    weather
  }
  const { normalized, warnings } = billsOf(
    study(files, { weather: { date: 'date', temperature: 'temp', station: 'place' } })
  )!
  expect(normalized.climate?.observed[0].days).toEqual(real.record.toSpliced(1, 1))
  expect(warnings.map(({ message }) => message).join()).toMatch(/only a few days for 1 station \(“Dael”\)/)
})

test('a refusal names a control in the window, and a key on the command line', () => {
  const weather = csv(
    'station,date,temp',
    real.record.flatMap((one) => ['A', 'B'].map((station) => [station, date(one), temperatureOn(one)]))
  )
  const files = {
    data: 'Account,Install Date,station\n7001,2022-01-01,A',
    bills: fileOf('', (bill) => [row(bill)], real.bills),
    weather
  }
  const read = () =>
    first(files, { untracked: 'comparison', weather: { date: 'date', temperature: 'temp', station: 'station' } })
  expect(read).toThrow(/weather station\. Choose the “Station in the bills”, or one for “Customers with no station”\.$/)
  onTestFinished(() => speakTo('window'))
  speakTo('plan')
  expect(read).toThrow(/"defaultStation"/)
})

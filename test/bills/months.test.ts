import { monthsOf } from '@main/bills/months/months'
import { numbersOf } from '@main/import/values/numbers'
import { textAt } from '@main/import/values/text'
import { billsOf, customersOf } from '@main/study/sample/customers'
import { groups, mean, range, sum } from 'd3-array'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  billsHeader,
  csv,
  date,
  day,
  daysBetween,
  expectClose,
  monthlyBills,
  studyWith,
  temperatureOn,
  weatherPlan
} from './study'

function monthsFrom(files, bills = {}, panel = {}) {
  const inputs = studyWith(files, bills)
  const months = monthsOf(billsOf(inputs)!, { ...inputs.plan, panel })
  const column = (name) => months.table.columns.find((one) => one.name === name)!
  return {
    ...months,
    numbers: (name) => [...numbersOf(column(name))],
    names: range(months.table.rowCount).map((row) => textAt(column('month'), row))
  }
}

const weatherDays = daysBetween('2020-01-01', '2024-01-01')
const weather = csv(
  'date,temp',
  weatherDays.map((one) => [date(one), temperatureOn(one)])
)
const heatingOn = (one) => Math.max(0, 60 - temperatureOn(one))
const normalHeating = mean(
  groups(weatherDays, (one) => date(one).slice(5)).filter(([name]) => name !== '02-29'),
  ([, days]) => mean(days, heatingOn)
)!

test('months are what adding up day by day gives', () => {
  const bill = fc.record({
    days: fc.integer({ min: 20, max: 65 }),
    usage: fc.integer({ min: 1, max: 2000 }),
    lost: fc.nat(14)
  })
  const series = fc.array(bill, { minLength: 20, maxLength: 20 })
  fc.assert(
    fc.property(
      fc.array(series, { minLength: 1, maxLength: 2 }),
      fc.nat(40),
      fc.nat(90),
      (meters, blackoutDays, delay) => {
        const installed = day('2021-04-01') + delay
        const bills = meters.map((own) => {
          let start = day('2020-03-10')
          const all = own.map(({ days, ...rest }) => ({ start, end: (start += days), ...rest }))
          return all.filter(({ lost }, k) => lost > 0 || k === 0)
        })
        const sideOf = (after) => {
          const onSide = ({ start, end }) =>
            after ? start >= installed + blackoutDays : end <= installed - blackoutDays
          const billOn = (own, one) => own.find((bill) => bill.start <= one && one < bill.end && onSide(bill))
          const whole = groups(weatherDays, (one) => date(one).slice(0, 7))
            .map(([name, days], place) => ({ name, days, place }))
            .filter(({ days }) => days.every((one) => bills.every((own) => billOn(own, one))))
          const nearest = whole.at(after ? 0 : -1)?.place
          const perDay = ({ usage, start, end }) => usage / (end - start)
          const heating = ({ start, end }) => mean(range(start, end), heatingOn)
          return whole
            .filter(({ place }) => Math.abs(place - nearest) < 12)
            .map(({ name, days }) => ({
              name,
              after,
              days: days.length,
              usage: mean(days, (one) => sum(bills, (own) => perDay(billOn(own, one)))),
              heating: mean(days, (one) => heating(billOn(bills[0], one)))
            }))
        }
        const [before, after] = [0, 1].map(sideOf)
        const rows = Math.min(before.length, after.length) < 3 ? [] : [...before, ...after]
        const lines = bills.flatMap((own, meter) =>
          own.map(({ start, end, usage }) => ['A1', `M${meter}`, date(start), date(end), usage, 'A'])
        )
        const data = `account,installed,claimed\nA1,${date(installed)},500`
        const months = monthsFrom(
          { data, bills: csv(billsHeader, lines), weather },
          { blackoutDays, weather: weatherPlan },
          { leastMonths: 3 }
        )
        expect(months.names).toEqual(rows.map(({ name }) => name))
        expect(months.setAside[0] === undefined).toBe(rows.length > 0)
        const sameMonth = ({ name }) => before.find((other) => other.name.slice(5) === name.slice(5))?.usage ?? -1
        expectClose(
          months.numbers('usage_before').map((value) => value || -1),
          rows.map((row) => (row.after ? sameMonth(row) : -1))
        )
        expectClose(
          months.numbers('usage_per_day'),
          rows.map(({ usage }) => usage)
        )
        expectClose(
          months.numbers('heating'),
          rows.map(({ heating }) => heating)
        )
        expectClose(
          months.numbers('heating_above_normal'),
          rows.map(({ heating }) => heating - normalHeating)
        )
        expect([months.numbers('days'), months.numbers('after')]).toEqual(
          ['days', 'after'].map((key) => rows.map((row) => row[key]))
        )
      }
    ),
    { numRuns: 40 }
  )
})

test('everyone without rows has a cause, and a mover’s open days are counted', () => {
  const data = csv(
    'account,installed,claimed',
    [...'ABCD'].map((id) => [id, '2022-01-01', 500])
  )
  const bills = csv(billsHeader, [
    ...monthlyBills('A'),
    ...monthlyBills('B').slice(0, 15),
    ...monthlyBills('C').slice(9)
  ])
  const months = monthsFrom({ data, bills })
  expect(months.setAside).toEqual([undefined, 'fewMonthsAfter', 'fewMonthsBefore', 'noBills'])
  expect([...months.firstRow]).toEqual([0, 24, 24, 24, 24])
  expect([...months.openDays]).toEqual([365, 90, 365, 0])
  expect(
    monthsFrom({ data, bills }, {}, { monthsAfter: 2, leastMonths: 2 }).numbers('months_from_work').slice(10, 15)
  ).toEqual([-2, -1, 1, 2, -12])
})

test.each([
  [{ match: {} }, {}],
  [{}, { panel: {} }]
])('the comparison group’s blank claims are 0 without a word on who took part: %j %j', (bills, plan) => {
  const data = 'account,installed,claimed\nA,2022-01-01,500\nB,,\nC,2022-01-01,'
  const files = {
    data,
    bills: csv(
      billsHeader,
      [...'ABC'].flatMap((id) => monthlyBills(id))
    )
  }
  expect([...customersOf(studyWith(files, bills, plan)).numbers('claimed')]).toEqual([500, 0, NaN])
})

test('a later participant keeps the usage that claims are worked out from', () => {
  const data = 'account,installed,share\nA,2022-01-01,0.1\nB,2023-02-01,0.1'
  const files = {
    data,
    bills: csv(
      billsHeader,
      [...'AB'].flatMap((id) => monthlyBills(id))
    )
  }
  const { numbers } = customersOf(
    studyWith(files, { laterFrom: '2023-01-01' }, { claimed: { product: ['share', 'pre_usage'] } })
  )
  expect([numbers('share')[1], numbers('pre_usage')[1]]).toEqual([0, 3650])
})

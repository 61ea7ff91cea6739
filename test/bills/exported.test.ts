import { billsOf } from '@main/study/sample/customers'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import * as real from './exports'
import { summaryOf } from './form'
import { csv, customersFrom, date, daysBetween, expectClose } from './study'
import { workbook } from './workbook'
import { fileOf, first, own, row, study, type Bill } from './one-account'

const years = { pre: { usage: 3650 }, post: { usage: 2920 } }
const fatesOf = (inputs) => Object.fromEntries(summaryOf(inputs).fates.map(({ fate, bills }) => [fate, bills]))

describe('rows that are not rebills', () => {
  const parts = (bill: Bill) => [
    [...row(bill, 0.75), 'A'],
    [...row(bill, 0.25), 'B']
  ]

  test('are refused by the column that tells them apart, and added once it is named', () => {
    const bills = fileOf(',Register', parts)
    expect(() => first({ bills })).toThrow(/“Register” tells apart \(“A” and “B”\)/)
    expectClose(first({ bills }, { parts: 'Register' }), years)
    expectClose(first({ bills }, { rebills: true }), { pre: { usage: 3650 / 4 } })
  })

  test('are noticed where times of use have equal usage, which mere copies have too', () => {
    const halves = (...names: string[]) => fileOf(',Kind', (bill) => names.map((name) => [...row(bill, 0.5), name]))
    expect(() => first({ bills: halves('Peak', 'Off-peak') })).toThrow(/“Kind” tells apart/)
    expectClose(first({ bills: halves('First export', 'Second export') }), { pre: { usage: 3650 / 2 } })
  })

  test('each part has its own rebills', () => {
    const bills = fileOf(',Register', (bill) =>
      bill.month === 2 ? [[...row(bill, 9), 'B'], ...parts(bill)] : parts(bill)
    )
    expectClose(first({ bills }, { parts: 'Register' }), years)
  })

  test('are noticed in one account among many, from the day that it moved to a time-of-use rate', () => {
    const rows = (bill: Bill) =>
      bill.id === '7004' && bill.month > 15
        ? [
            [...row(bill, 0.7), 'Peak'],
            [...row(bill, 0.3), 'Off-peak']
          ]
        : [[...row(bill), '']]
    expect(() => first({ bills: fileOf(',Period', rows, real.bills) })).toThrow(/“Period” tells apart/)
  })

  test('do not include rebills, whatever else differs', () => {
    const rebilled = (bill: Bill) => [
      [...row(bill, 2), 'Original', 2 * bill.month],
      [...row(bill), 'Rebill', 2 * bill.month + 1]
    ]
    expectClose(first({ bills: fileOf(',Status,Number', rebilled) }), years)
  })

  test('include two fuels, though each has its own meter', () => {
    const bills = fileOf(',Meter,Service', (bill) => [
      [...row(bill), 1, 'Electric'],
      [...row(bill, 0.1), 2, 'Gas']
    ])
    expect(() => first({ bills }, { meter: 'Meter' })).toThrow(/more than one fuel: column “Service”/)
    expectClose(first({ bills }, { rows: [{ column: 'Service', among: ['electric'] }] }), years)
    expect(() => first({ bills }, { rows: [{ column: 'Service', among: ['Gas'] }] }, { unit: 'kWh' })).toThrow(
      /study is in kWh/
    )
  })

  test('include hourly readings that are given as bills', () =>
    expect(() =>
      first({ bills: real.greenButtonReadings('7001') }, { account: 'Account Number', start: undefined, end: 'DATE' })
    ).toThrow(/“START TIME”.*smart meter/))

  test('and a total among the parts is refused', () => {
    const bills = fileOf(',Register', (bill) => [
      [...row(bill, 0.25), 'Peak'],
      [...row(bill), 'Total']
    ])
    expect(() => first({ bills }, { parts: 'Register' })).toThrow(/“Total”.*twice/)
  })
})

test('the label of an account above the table may be named with its colon', () => {
  const bills = `Account #:,7001\n\n${csv(
    'Start,End,Usage',
    own.map((bill) => row(bill).slice(1))
  )}`
  for (const account of ['Account #', 'Account #:']) expectClose(first({ bills }, { account }), years)
})

describe('units', () => {
  const changing = (after: string, share: number) =>
    fileOf(',Units', (bill) => [bill.month < 12 ? [...row(bill), 'CCF'] : [...row(bill, share), after]])

  test('that change are refused, or converted where that is exact', () => {
    const bills = changing('MCF', 0.1)
    expect(() => first({ bills }, {}, { unit: 'CCF' })).toThrow(/more than one unit: column “Units”/)
    expectClose(first({ bills }, { unit: 'Units' }, { unit: 'CCF' }), years)
    expect(() => first({ bills: bills.replace(/[CM]CF/g, '') }, { unit: 'Units' })).toThrow(/has no units/)
    expect(() => first({ bills: changing('kWh', 1) }, { unit: 'Units' }, { unit: 'CCF' })).toThrow(/cannot be added/)
  })

  test.each([
    ['100 cubic feet', 1],
    ['1000 cu. ft.', 0.1]
  ])('may be spelled out, as %s', (unit, share) =>
    expectClose(first({ bills: changing(unit, share) }, { unit: 'Units' }, { unit: 'CCF' }), years)
  )

  test('that change from one file to the next are refused too', () => {
    const half = (unit: string, from: number) =>
      fileOf(',Units', (bill) => [[...row(bill), unit]], own.slice(from, from + 12))
    expect(() => first({ bills: { 'a.csv': half('CCF', 0), 'b.csv': half('MCF', 12) } })).toThrow(/more than one unit/)
  })

  test('of volume become heat only by a stated factor', () => {
    const bills = changing('therms', 1.04)
    expect(() => first({ bills }, { unit: 'Units' }, { unit: 'therms' })).toThrow(/therms per CCF/)
    expectClose(first({ bills }, { unit: 'Units', thermsPerCcf: 1.04 }, { unit: 'therms' }), {
      pre: { usage: 3796 },
      post: { usage: 3036.8 }
    })
  })
})

describe('periods', () => {
  const reads = (bills: Bill[]) =>
    csv(
      'Account,End,Usage,N',
      bills.map(({ id, end, usage, days }) => [id, date(end), usage, days])
    )

  test('a count of days is found, so that twelve bills are a year', () =>
    expectClose(first({ bills: reads(own) }, { start: undefined }), years))

  test('with read dates only, a missing bill is dropped and a long one is kept', () => {
    const without = (usage: number) =>
      csv('Account,End,Usage', [
        ['7001', '2021-01-01', 5],
        ...own.toSpliced(15, 1).map((bill) => ['7001', date(bill.end), bill.month === 16 ? usage : bill.usage])
      ])
    expect(fatesOf(study({ bills: without(8 * 31) }, { start: undefined })).stretched).toBe(1)
    expect(first({ bills: without(8 * 31) }, { start: undefined })).toMatchObject({
      post: null,
      problem: expect.any(String)
    })
    expectClose(first({ bills: without(8 * 61) }, { start: undefined }), years)
  })

  test('each account settles whether its end dates belong to its bills', () => {
    const bills = fileOf('', (bill) => [row({ ...bill, end: bill.end - Number(bill.id === '7002') })], real.bills)
    expectClose(
      customersFrom(study({ bills })).map(({ pre }) => pre?.usage),
      [1, 2, 3, 4, 5, 6].map((size) => 3650 * size)
    )
  })

  test.each<[string, (iso: string, name: string) => string]>([
    ['Jan-21', (_, name) => name],
    ['2021-01', (iso) => iso.slice(0, 7)],
    ['202101', (iso) => iso.slice(0, 4) + iso.slice(5, 7)],
    ['01/2021', (iso) => `${iso.slice(5, 7)}/${iso.slice(0, 4)}`],
    ['1/21', (iso) => `${Number(iso.slice(5, 7))}/${iso.slice(2, 4)}`],
    ['21-01', (iso) => iso.slice(2, 7)],
    ['012021', (iso) => iso.slice(5, 7) + iso.slice(0, 4)],
    ['2021M1', (iso) => `${iso.slice(0, 4)}M${Number(iso.slice(5, 7))}`],
    ['1/1/21', (iso) => `${Number(iso.slice(5, 7))}/1/${iso.slice(2, 4)}`],
    ['01/01/2021', (iso) => iso.split('-').reverse().join('/')],
    [
      'January 2021',
      (iso) => new Date(iso).toLocaleDateString('en', { month: 'long', year: 'numeric', timeZone: 'UTC' })
    ]
  ])('a month may be written %s, and is not laid on the month before', (_, written) => {
    const bills = csv(
      'Account,Month,Usage',
      own.map(({ id, start, name, usage }) => [id, written(date(start), name), usage])
    )
    expectClose(first({ bills }, { start: undefined, end: undefined, month: 'Month' }), years)
    expectClose(first({ bills }, { start: undefined, end: 'Month' }), years)
  })

  test('a month’s number before its name is not its year, where the year has a column', () => {
    const bills = csv(
      'Account,Year,Month,Usage',
      own.map(({ id, start, name, usage }) => [
        id,
        date(start).slice(0, 4),
        `${date(start).slice(5, 7)}-${name.slice(0, 3)}`,
        usage
      ])
    )
    expectClose(first({ bills }, { start: undefined, end: undefined, month: 'Month', year: 'Year' }), years)
  })

  test('an end that Excel shows without a day is a month', () => {
    const bills = workbook({
      Bills: [
        ['Account', 'End', 'Usage', 'Days'],
        ...own.map(({ id, start, usage, days }) => [id, { t: 'n', v: start + 25_569, z: 'mmm-yy' }, usage, days])
      ]
    })
    expectClose(first({ bills }, { start: undefined, days: 'Days' }), years)
    expectClose(first({ bills }, { start: undefined }), years)
  })
})

describe('readings', () => {
  const plan = { start: undefined, end: undefined, readings: 'Time' }
  const hoursOf = (one: number, step: number) =>
    Array.from({ length: 24 / step }, (_, i) => [
      '7001',
      `${date(one)} ${i * step}:00`,
      (real.onDay('7001', one) * step) / 24
    ])
  const file = (rows: unknown[][]) => ({ bills: csv('Account,Time,Usage', rows) })

  test('give the same years however often they are taken, repeated or, now and then, missed', () =>
    fc.assert(
      fc.property(
        fc.constantFrom(2, 6, 24),
        fc.constantFrom(2, 6, 24),
        fc.nat(729),
        fc.integer({ min: 20, max: 99 }),
        (before, after, change, every) => {
          const rows = real.record.flatMap((one, i) => hoursOf(one, i < change ? before : after))
          const kept = rows.filter(
            ([, time], i) => i % every > 0 || String(time).slice(0, 7) === date(real.record[change]).slice(0, 7)
          )
          expectClose(first(file([...kept, ...kept.slice(100, 200)]), plan), years)
        }
      ),
      { numRuns: 12 }
    ))

  test('need 90% of a month', () => {
    const without = (to: string) =>
      study(
        file(
          real.record.filter((one) => !daysBetween('2021-06-01', to).includes(one)).flatMap((one) => hoursOf(one, 24))
        ),
        plan
      )
    expectClose(customersFrom(without('2021-06-04'))[0], years)
    expect(fatesOf(without('2021-06-05')).fewReadings).toBe(1)
  })

  test('may have a number for their hour', () => {
    const rows = real.record.flatMap((one) =>
      hoursOf(one, 3).map(([id, , usage], hour) => [id, date(one), usage, hour])
    )
    expectClose(first({ bills: csv('Account,Time,Usage,Interval', rows) }, plan), years)
  })
})

describe('attrition', () => {
  const lacking: Record<string, (month: number) => boolean> = {
    7001: (month) => month > 5,
    7002: (month) => month > 17,
    7003: (month) => month < 4,
    7004: (month) => month === 5,
    7005: (month) => month === 18 || month === 19
  }
  const bills = fileOf('', (bill) => (lacking[bill.id]?.(bill.month) ? [] : [row(bill)]), real.bills)
  const causes = (inputs) => billsOf(inputs)!.normalized.setAside

  test('tells a closed account and a new one from a gap', () =>
    expect(causes(study({ bills }))).toEqual(['closed', 'closed', 'opened', 'gapPre', 'gapPost', undefined]))

  test('and both from an extract that is too short', () =>
    expect(
      new Set(causes(study({ bills: fileOf('', (bill) => (bill.month > 20 ? [] : [row(bill)]), real.bills) })))
    ).toEqual(new Set(['shortPost'])))

  test('the days needed for a year can be set', () =>
    expect(causes(study({ bills }, { leastDays: 240 }))).toEqual([
      'closed',
      'closed',
      undefined,
      undefined,
      undefined,
      undefined
    ]))

  test('a loss of over a tenth is a question until it is accepted, and again if it grows', () => {
    const { losses, warnings } = summaryOf(study({ bills }))
    expect(losses[0]).toMatchObject({ cause: 'opened', lost: 1, of: 6 })
    expect(warnings.map(({ message }) => message).join()).toMatch(/33% of the customers \(2 of 6\): closed account/)
    const answered = losses.map(({ answer }) => answer)
    expect(summaryOf(study({ bills }, {}, { answered })).losses).toEqual([])
    expect(summaryOf(study({ bills }, {}, { answered })).warnings.map(({ code }) => code)).not.toContain('largeLoss')
    const worse = bills.replace(/7006,2022.*\n?/g, '')
    expect(summaryOf(study({ bills: worse }, {}, { answered })).losses).toMatchObject([{ cause: 'closed', lost: 3 }])
  })

  test('a placeholder date is set aside, and lent to nobody', () => {
    const data = 'Account,Install Date\n7001,1900-01-01\n7002,2022-01-01\n7003,9999-12-31\n7004,\n7005,0001-01-01'
    const inputs = study({ data, bills: fileOf('', (bill) => [row(bill)], real.bills) })
    expect(causes(inputs)).toEqual(['placeholder', undefined, 'placeholder', undefined, 'placeholder'])
    const asBlank = study(
      { data, bills: fileOf('', (bill) => [row(bill)], real.bills) },
      {},
      { missing: { 'Install Date': ['0001-01-01'] } }
    )
    expect(causes(asBlank)[4]).toBeUndefined()
  })
})

import { customerBills } from '@main/bills/customer-bills'
import { billsSummary } from '@main/bills/summary'
import { customerTableCsv } from '@main/bills/table-csv'
import { billsOf, customersOf } from '@main/study/sample/customers'
import { studyOf as fittedStudy } from '@main/study/study'
import { describe, expect, test } from 'vitest'
import { billsHeader, csv, customersFrom, date, day, monthlyBills, studyWith } from './study'

type Rows = (string | number)[][]
const studyOf = (rows: Rows, bills = {}, data?: string, plan = {}) =>
  studyWith({ data, bills: csv(billsHeader, rows) }, bills, plan)
const fatesOf = (inputs) =>
  Object.fromEntries(billsSummary(billsOf(inputs)!, inputs.plan).fates.map(({ fate, bills }) => [fate, bills]))
const codesOf = (inputs) => billsOf(inputs)!.warnings.map(({ code }) => code)
const clean = { pre: { bills: 12, days: 365, usage: 3650 }, post: { bills: 12, days: 365, usage: 2920 } }
const withCell = (row: Rows[number], column: number, value: string | number) => row.with(column, value)

test('every bill that is dropped or merged is counted by cause', () => {
  const bills = monthlyBills()
  bills[3][5] = 'E'
  const extra = [
    bills[0],
    withCell(bills[1], 4, ''),
    withCell(bills[2], 4, 77),
    withCell(bills[2], 4, -77),
    withCell(bills[4], 0, ''),
    withCell(bills[5], 0, 'stranger'),
    withCell(bills[6], 3, ''),
    ['A1', 'M', '2020-11-01', '2020-12-01', 0, 'A'],
    ['A1', 'M', '2020-10-01', '2020-11-01', 5, 'A'],
    ['A1', 'M', '2020-09-01', '2020-09-01', 5, 'A'],
    ['A1', 'M', '2023-01-01', '2023-02-01', 5, 'E']
  ]
  const inputs = studyOf([...bills, ...extra])
  expect(customersFrom(inputs)).toMatchObject([{ ...clean, pre: { ...clean.pre, bills: 11 } }])
  const once = [
    'superseded',
    'noUsage',
    'noAccount',
    'untracked',
    'noDate',
    'zero',
    'outsideYear',
    'noDays',
    'unclosed',
    'merged'
  ]
  expect(fatesOf(inputs)).toEqual({
    ...Object.fromEntries(once.map((fate) => [fate, 1])),
    cancelled: 2,
    pre: 11,
    post: 12
  })
})

test('a year is 350 days, and its nearest read at most 120 days from the edge', () => {
  const lasting = (days: number, ending: string) => {
    const pre = ['A1', 'M', date(day(ending) - days), ending, days, 'A']
    return customersFrom(studyOf([pre, ...monthlyBills().slice(12)]))[0]
  }
  expect(lasting(350, '2022-01-01').pre?.usage).toBe(365)
  expect(lasting(349, '2022-01-01')).toMatchObject({
    pre: null,
    post: clean.post,
    problem: expect.stringContaining('Under a year')
  })
  expect(lasting(365, date(day('2022-01-01') - 120)).pre?.usage).toBe(365)
  expect(lasting(365, date(day('2022-01-01') - 121))).toMatchObject({
    pre: null,
    problem: expect.stringContaining('A gap')
  })
})

test('a corrected installation date moves the two years', () => {
  const data = 'account,installed,claimed\nA1,2021-06-01,500'
  const decisions = [{ id: 'A1', action: 'correct', column: 'installed', value: '2022-01-01' }]
  expect(customersFrom(studyOf(monthlyBills(), {}, data))[0].pre).toBeNull()
  expect(customersFrom(studyOf(monthlyBills(), {}, data, { decisions }))).toMatchObject([clean])
})

test('a completion date a little before the installation is taken as given', () => {
  const data = 'account,installed,done,claimed\nA1,2022-01-10,2022-01-01,500'
  expect(customersFrom(studyOf(monthlyBills(), { completed: 'done' }, data))).toMatchObject([clean])
})

test('usage read on the day that the last bill ended counts, unless it lies within another bill', () => {
  const sameDay = (on: string) => ['A1', 'M', on, on, 40, 'A']
  const inputs = studyOf([...monthlyBills(), sameDay('2021-06-01'), sameDay('2022-06-15')])
  expect(customersFrom(inputs)).toMatchObject([{ pre: { bills: 13, days: 365, usage: 3690 }, post: clean.post }])
  expect(fatesOf(inputs).noDays).toBe(1)
})

test('customers without ids are matched on the column named as the bills’ accounts are', () => {
  const withoutId = (data: string) => studyOf(monthlyBills(), {}, data, { id: undefined })
  const data = 'account,installed,claimed\nB2,2022-01-01,5\nA1,2022-01-01,5'
  expect(customersFrom(withoutId(data))).toMatchObject([
    { id: '1', pre: null },
    { id: '2', ...clean }
  ])
  expect(() => billsOf(withoutId(data.replace('B2', 'A1')))).toThrow(/“A1”/)
  expect(() => billsOf(withoutId(data.replace('account', 'site')))).toThrow(/which column/)
})

test('one file may write an account with and without its zeros, if only one customer fits', () => {
  const rows = [...monthlyBills('0071').slice(0, 12), ...monthlyBills('71').slice(12)]
  const data = 'account,installed,claimed\n0071,2022-01-01,5'
  expect(customersFrom(studyOf(rows, {}, data))).toMatchObject([clean])
  expect(codesOf(studyOf(rows, {}, data))).toContain('accountsRespelled')
  expect(customersFrom(studyOf(rows, {}, `${data}\n071,2022-01-01,5`))).toMatchObject([{ post: null }, { post: null }])
})

test('numbers that differ by zeros but are billed side by side are two accounts', () => {
  const rows = [...monthlyBills('0071'), ...monthlyBills('71', () => 99)]
  const inputs = studyOf(rows, {}, 'account,installed,claimed\n0071,2022-01-01,5')
  expect(customersFrom(inputs)).toMatchObject([clean])
  expect(fatesOf(inputs).untracked).toBe(24)
})

test('a model that the bills leave too few customers for says what became of them', () => {
  const model = { outcome: 'post_usage', terms: ['claimed'], headline: { term: 'claimed' } }
  const inputs = studyOf(monthlyBills().slice(6), {}, undefined, { model })
  expect(() => fittedStudy(inputs)).toThrow(/Too few rows.*under a year of bills before the installation \(1\)/)
})

test('a customer whose dates would put a bill both before and after is set aside', () => {
  const data = 'account,installed,done,claimed\nA1,2022-01-01,2021-01-01,500'
  expect(customersFrom(studyOf(monthlyBills(), { completed: 'done' }, data))).toMatchObject([{ pre: null, post: null }])
})

test('a bill far out of line is pointed out and kept, and a winter peak is not', () => {
  const bills = monthlyBills()
  bills[5][4] = 3000
  const inputs = studyOf(bills)
  const { cleaned, pre } = customerBills(billsOf(inputs)!, inputs.plan.bills!, 0)
  expect(cleaned.filter(({ outOfLine }) => outOfLine)).toMatchObject([
    { start: '2021-06-01', perDay: 100, fate: 'pre' }
  ])
  expect(pre?.usage).toBe(3650 + 2700)
  expect(codesOf(inputs)).toContain('billsOutOfLine')
  const heated = monthlyBills(
    'A1',
    (one) => 0.3 + 9 * Math.max(0, Math.cos(((one - day('2021-01-15')) / 365) * 2 * Math.PI))
  )
  expect(codesOf(studyOf(heated, { fuel: 'gas' }))).not.toContain('billsOutOfLine')
})

describe('files', () => {
  test('each of several has its own conventions and leading zeros', () => {
    const dayFirst = (iso: string | number, shift = 0) =>
      date(day(String(iso)) + shift)
        .split('-')
        .reverse()
        .join('/')
    const second = monthlyBills('71')
      .slice(12)
      .map(([id, meter, start, end, ...rest]) => [id, meter, dayFirst(start), dayFirst(end, -1), ...rest])
    const bills = [csv(billsHeader, monthlyBills('0071').slice(0, 12)), csv(billsHeader, second)]
    expect(customersFrom(studyWith({ data: 'account,installed,claimed\n0071,2022-01-01,5', bills }))).toMatchObject([
      clean
    ])
  })

  test('wide bills equal long ones, whatever else has a column for each month', () => {
    const long = monthlyBills()
    const names = (stem: string) => long.map(([, , start]) => `${stem} ${String(start).slice(0, 7)}`)
    const bills = csv(['account', ...names('kWh'), ...names('Cost')].join(), [
      ['A1', ...long.map((bill) => bill[4]), ...long.map(() => 1)]
    ])
    const wide = { wide: true, meter: undefined, start: undefined, end: undefined, estimated: undefined }
    expect(customersFrom(studyWith({ bills }, { ...wide, usage: 'KWH' }))).toMatchObject([clean])
    expect(() => billsOf(studyWith({ bills }, { ...wide, usage: undefined }))).toThrow(/“kwh” and “cost”/)
  })

  test('the plan’s date order settles an ambiguous file, and does not overrule a clear one', () => {
    const monthFirst = (iso: string | number) => String(iso).replace(/(.*)-(.*)-(.*)/, '$2/$3/$1')
    const rows = monthlyBills().map((row) => row.with(2, monthFirst(row[2])).with(3, monthFirst(row[3])))
    const yearly = [['A1', 'M', '01/02/2021', '01/02/2022', 3650, 'A']]
    const data = 'account,installed,claimed\nA1,2022-01-15,5'
    expect(() => billsOf(studyOf(yearly, {}, data))).toThrow(/day or the month first/)
    expect(customersFrom(studyOf(yearly, {}, data, { source: { dates: 'mdy' } }))[0].pre?.usage).toBe(3650)
    expect(customersFrom(studyOf(yearly, {}, data, { source: { dates: 'dmy' } }))[0].pre).toBeNull()
    // Only one order gives bills of a usual length.
    expect(customersFrom(studyOf(rows, {}, undefined, { source: { dates: 'dmy' } }))).toMatchObject([clean])
    expect(
      customersFrom(studyOf(rows, { source: { dates: 'mdy' } }, undefined, { source: { dates: 'dmy' } }))
    ).toMatchObject([clean])
    const clear = [...rows, ['A1', 'M', '01/01/2023', '01/31/2023', 5, 'A']]
    expect(customersFrom(studyOf(clear, {}, undefined, { source: { dates: 'dmy' } }))).toMatchObject([clean])
  })

  test('an end before its start is refused by row, or dropped on request', () => {
    const rows = [...monthlyBills(), ['A1', 'M', '2020-05-01', '2020-04-01', 5, 'A']]
    expect(() => billsOf(studyOf(rows))).toThrow(/row 26 .*“A1”.* ends on 2020-04-01, before its start/)
    expect(fatesOf(studyOf(rows, { dropBackwards: true }))).toEqual({ noDays: 1, pre: 12, post: 12 })
  })

  test('ids that match nothing, and columns with nothing in them, are refused', () => {
    expect(() => billsOf(studyOf(monthlyBills('B7')))).toThrow(/No account .* matches .*“B7”.*“A1”/)
    expect(() => billsOf(studyOf(monthlyBills(), { usage: 'read' }))).toThrow(/“read” .* has no numbers/)
    expect(() => billsOf(studyOf(monthlyBills(), {}, 'account,installed,claimed\nA1,,5'))).toThrow(
      /“installed” .* has no dates/
    )
  })
})

describe('billed accounts that the tracking table lacks', () => {
  const rows = [...monthlyBills('=X'), ...monthlyBills()]

  test('are left out, with a warning that names them', () => {
    const { table, warnings } = billsOf(studyOf(rows))!
    expect(table.rowCount).toBe(1)
    expect(warnings.map(({ message }) => message).join()).toMatch(/1 billed account \(“=X”\).*any general trend/)
  })

  test('can be the comparison group where the claim is a share of the usage that the bills give', () => {
    const inputs = studyOf(rows, { untracked: 'comparison' }, undefined, {
      claimed: { product: ['claimed', 'pre_usage'] }
    })
    expect([...customersOf(inputs).numbers('claimed')]).toEqual([500, 0])
  })

  test('can be the comparison group, with a claim of zero', () => {
    const inputs = studyOf(rows, { untracked: 'comparison' })
    expect(customersFrom(inputs)).toMatchObject([clean, { id: '=X', ...clean }])
    expect([...customersOf(inputs).numbers('claimed')]).toEqual([500, 0])
    expect(codesOf(inputs)).not.toContain('noComparisonGroup')
    expect(new TextDecoder().decode(customerTableCsv(billsOf(inputs)!)).split('\n')).toEqual([
      'account,installed,claimed,pre_usage,post_usage,bills_out_of_line,participant,pre_bills,pre_days,post_bills,post_days,set_aside',
      'A1,2022-01-01,500,3650,2920,0,1,12,365,12,365,',
      "'=X,,0,3650,2920,0,0,12,365,12,365,",
      ''
    ])
  })
})

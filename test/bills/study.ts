import type { Inputs } from '@main/import/inputs'
import { billsOf } from '@main/study/sample/customers'
import { parsePlan } from '@shared/plan/parse'
import { expect } from 'vitest'
import { fileFrom } from '../import/inputs'
import { date, day } from './days'

export * from './days'

export interface Files {
  data?: string
  bills: string | string[]
  weather?: string
  typicalYear?: string
}

export const billsHeader = 'account,meter,start,end,kwh,read'
const oneCustomer = 'account,installed,claimed\nA1,2022-01-01,500'
export const weatherPlan = { date: 'date', temperature: 'temp' }

/** A study of files with the columns of `billsHeader` and `oneCustomer`; `bills` and `plan` change its plan. */
export function studyWith({ data = oneCustomer, ...others }: Files, bills: object = {}, plan: object = {}): Inputs {
  const columns = {
    account: 'account',
    meter: 'meter',
    start: 'start',
    end: 'end',
    usage: 'kwh',
    installed: 'installed'
  }
  const estimated = { column: 'read', among: ['E'] }
  const whole = { version: 1, id: 'account', claimed: 'claimed', bills: { ...columns, estimated, ...bills }, ...plan }
  return {
    files: Object.entries({ data, ...others }).flatMap(([role, texts]) =>
      [texts].flat().map((text) => fileFrom(text, role as 'data'))
    ),
    plan: parsePlan(JSON.parse(JSON.stringify(whole)))
  }
}

export function customersFrom(inputs: Inputs) {
  const stage = billsOf(inputs)!
  return Array.from({ length: stage.table.rowCount }, (_, row) => stage.customerAt(row))
}

/** A bill for each calendar month of 2021 and 2022: by default, 10 a day before and 8 after. */
export const monthlyBills = (
  account = 'A1',
  onDay: (day: number) => number = (one) => (one < day('2022-01-01') ? 10 : 8)
) =>
  Array.from({ length: 24 }, (_, month): (string | number)[] => {
    const [start, end] = [month, month + 1].map((one) => Date.UTC(2021, one, 1) / 86_400_000)
    let usage = 0
    for (let one = start; one < end; one++) usage += onDay(one)
    return [account, 'M', date(start), date(end), usage, 'A']
  })

/** Numbers agree to eight digits, and all else exactly, for the keys that `expected` has. */
export function expectClose(actual: unknown, expected: unknown, path = '') {
  if (typeof expected === 'number' && typeof actual === 'number')
    expect(Math.abs(actual - expected), `${path}: ${actual}, not ${expected}`).toBeLessThanOrEqual(
      1e-8 * Math.abs(expected) + 1e-10
    )
  else if (expected && actual && typeof expected === 'object')
    for (const [key, value] of Object.entries(expected)) expectClose(actual[key], value, `${path}.${key}`)
  else expect(actual, path).toEqual(expected)
}

import { dayOfText, daysOf, isoDate, unreadableDates } from '@main/import/values/dates'
import { findColumn } from '@main/import/table'
import { expect, test } from 'vitest'
import { tableFrom } from './inputs'

const column = (cells, source?) =>
  findColumn(tableFrom(`id\td\n${cells.map((cell, row) => `${row}\t${cell}`).join('\n')}`, source), 'd')
const dates = (cells, source?) => Array.from(daysOf(column(cells, source)), isoDate)

test.each([
  '2024-03-05',
  '2024/3/5',
  '20240305',
  '5 March 2024',
  '05-Mar-24',
  'March 5th, 2024',
  'Tuesday, Mar. 5, 2024',
  '05MAR2024:00:00:00',
  '5. März 2024',
  '2024-03-05T23:30:00-08:00',
  '2024-03-05 00:00:00.000',
  '2024-03-05 24:00',
  '45356'
])('%s is 5 March 2024', (text) => expect([...daysOf(column([text]))]).toEqual([19787]))

test('one date settles the order of the rest', () => {
  expect(dates(['03/05/2024', '13/05/2024'])).toEqual(['2024-05-03', '2024-05-13'])
  expect(dates(['3/5/24 1:00 PM', '5/13/99'])).toEqual(['2024-03-05', '1999-05-13'])
})

test('even from another column', () => {
  const table = tableFrom('start,end\n01.02.2024,28.02.2024\n01.03.2024,31.03.2024')
  expect(Array.from(daysOf(findColumn(table, 'start')), isoDate)).toEqual(['2024-02-01', '2024-03-01'])
})

test('an unsettled order is refused, until the plan gives it', () => {
  expect(() => dates(['01/01/2024', '01/02/2024'])).toThrow(/“01\/02\/2024”.*row 3.*date order in the Data step\.$/)
  expect(dates(['01/02/2024'], { dates: 'mdy' })).toEqual(['2024-01-02'])
  expect(dayOfText('01/02/2024')).toBeNaN()
})

test('a day that does not exist is missing, with a warning', () => {
  const cells = column(['2023-02-29', '2024-02-29', 'n/a', '0000-00-00'])
  expect(Array.from(daysOf(cells), isoDate)).toEqual(['', '2024-02-29', '', ''])
  expect(unreadableDates(cells).message).toMatch(/2 cells.*“2023-02-29” in row 2/)
})

test('the hours of hourly weather all belong to their day', () => {
  const times = ['06:00', '12:00 AM', '6:00 pm', '24:00', '25:00'].map((time) => `1970-01-02 ${time}`)
  expect([...daysOf(column(times))]).toEqual([1, 1, 1, 1, NaN])
})

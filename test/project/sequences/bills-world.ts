// A study from bills and weather, whose files come in several editions.
import { readFileSync } from 'node:fs'
import { withFiles, withoutRole } from '@shared/workspace'
import { commonEdits, designed, fileOf, toggled } from './table-world'

const rowsOf = (name) =>
  readFileSync(`resources/examples/weatherization-${name}.csv`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split(','))
/** One account in eight, to be quick. */
const fewer = ([header, ...rows]) => [
  header,
  ...rows.filter(([account]) => [...account].reduce((sum, digit) => sum + +digit, 0) % 8 === 0)
]
const [tracking, [billsHeader, ...bills], [weatherHeader, ...days]] = [
  fewer(rowsOf('tracking')),
  fewer(rowsOf('bills')),
  rowsOf('weather')
]

const billsOf = (name, rows) => fileOf('bills', name, [billsHeader, ...rows])
const billEditions = [
  [billsOf('all.csv', bills)],
  [
    billsOf(
      'early.csv',
      bills.filter((row) => row[2] < '2023')
    ),
    billsOf(
      'late.csv',
      bills.filter((row) => row[2] >= '2023')
    )
  ],
  [
    billsOf(
      'rebilled.csv',
      bills.map((row, i) => (i % 5 ? row : row.with(4, +row[4] + 40)))
    )
  ]
]
const weatherEditions = [
  [fileOf('weather', 'weather.csv', [weatherHeader, ...days])],
  [
    fileOf('weather', 'warmer.csv', [
      weatherHeader,
      ...days.map((row) => (row[1] < '2023' ? row : row.with(2, +row[2] + 2)))
    ])
  ]
]
const trackings = [
  fileOf('data', 'tracking.csv', tracking),
  fileOf('data', 'later.csv', [tracking[0].with(5, 'Date of install'), ...tracking.slice(4)])
]

const examples = JSON.parse(readFileSync('resources/examples/index.json', 'utf8'))
const { plan } = examples.find(({ key }) => key === 'weatherization').studies[0]
const inBills =
  (key, value) =>
  ({ plan }) => ({ bills: { ...plan.bills, [key]: plan.bills[key] === undefined ? value : undefined } })
const replaced =
  (role, editions) =>
  ({ files, pick }) => ({ files: withFiles(withoutRole(files, role), role, pick(editions)) })

export const billsWorld = {
  files: [trackings[0], ...billEditions[0], ...weatherEditions[0]],
  plan: { ...plan, scenarios: [{ name: 'Full sample' }] },
  edits: {
    ...commonEdits,
    ...Object.fromEntries(['realization', 'monthlyEffects', 'monthlyLagged'].map((kind) => [kind, designed(kind)])),
    match: inBills('match', { within: ['Station'] }),
    laterFrom: inBills('laterFrom', '2024-12-01'),
    placebo: toggled('placebo', true),
    blackout: inBills('blackoutDays', 30),
    leastDays: inBills('leastDays', 270),
    startDate: toggled('startDate', '2023-06-01'),
    billsDraft: toggled('billsDraft', { years: { blackoutDays: 60 } })
  },
  fileChanges: {
    replaceBills: replaced('bills', billEditions),
    replaceWeather: replaced('weather', weatherEditions),
    replaceData: replaced(
      'data',
      trackings.map((file) => [file])
    )
  },
  neverCustomers: []
}

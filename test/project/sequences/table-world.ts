// A program whose extracts differ as real ones do, and the edits that a user might make to its study.
import { sourceFile } from '@main/import/source-file'
import { changedSource } from '@shared/project/reading'
import { withFiles, withoutRole } from '@shared/workspace'

export const fileOf = (role, name, rows) =>
  sourceFile(role, name, Buffer.from(rows.map((row) => row.join()).join('\n')))

const homes = Array.from({ length: 90 }, (_, i) => {
  const [kwh, therms, tookPart] = [9000 + ((i * 7919) % 4000), 700 + ((i * 131) % 300), i % 3 > 0]
  const [electric, gas] = tookPart ? [500 + ((i * 389) % 900), 40 + ((i * 17) % 80)] : [0, 0]
  const noise = Math.round(120 * Math.sin(i * i)) + (i === 7 ? 2500 : 0)
  const [zone, population] = i % 2 ? ['Coast', 900] : ['Hills', 300]
  return [
    `00${100 + i}`,
    kwh,
    kwh - 0.8 * electric + noise,
    electric,
    therms,
    therms - 0.6 * gas + noise / 10,
    gas,
    zone,
    population,
    tookPart ? 'Yes' : 'No'
  ]
})
const header = [
  'Account',
  'Pre kWh',
  'Post kWh',
  'Claimed kWh',
  'Pre therms',
  'Post therms',
  'Claimed therms',
  'Zone',
  'Homes',
  'Took part'
]
/** A test account that is no customer, and that would wreck any fit. */
const pilot = ['Pilot', 9000, 90_000, 900, 800, 8000, 90, 'Coast', 900, 'Yes']

const extracts = [
  [header, ...homes.toSpliced(2, 0, pilot)],
  [header, ...homes.toReversed().toSpliced(40, 0, pilot)],
  [header, ...homes.slice(5).map((row) => row.with(0, Number(row[0]))), pilot],
  [
    header.with(1, 'kWh before').with(7, 'Climate zone'),
    pilot,
    ...homes.map((row, i) => (i % 4 ? row : row.with(2, row[2] + 35)))
  ]
].map((rows, k) => fileOf('data', `extract ${k}.csv`, rows))
const surveys = [2, 5].map((every) =>
  fileOf('join', `survey ${every}.csv`, [['Account', 'Pool'], ...homes.map(([id], i) => [id, +(i % every === 0)])])
)

export const toggled =
  (key, value) =>
  ({ plan }) => ({ [key]: plan[key] === undefined ? value : undefined })
export const designed =
  (kind) =>
  ({ plan }) => ({ choices: { ...plan.choices, kind } })
const screen = (name, ...rules) => ({ name, steps: [{ rules }] })
const zoneOf = ({ columns }) => columns.find((name) => /zone/i.test(name))

export const commonEdits = {
  confidence: toggled('confidence', 0.8),
  rehearsal: toggled('rehearsal', { rate: 0.8 }),
  seed: toggled('seed', 5),
  spareGroups: toggled('spareGroups', false),
  curves: toggled('curves', ['cook']),
  fragility: toggled('fragility', [0]),
  outlierMap: toggled('outlierMap', true),
  bootstraps: toggled('bootstraps', [{ scenario: 'Full sample', replicates: 100 }]),
  reported: toggled('reported', { scenario: 'Full sample', reason: 'Agreed' }),
  report: toggled('report', { title: 'Draft' }),
  program: toggled('program', { claimedTotal: 1e6 }),
  exclude: ({ plan, anyId }) => ({ decisions: [...(plan.decisions ?? []), { id: anyId(), action: 'exclude' }] }),
  correct: ({ plan, anyId }) => ({
    decisions: [
      ...(plan.decisions ?? []),
      { id: anyId(), action: 'correct', column: plan.choices.columns.post, value: 8000 }
    ]
  }),
  scenarios: ({ pick, anyId }) => ({
    scenarios: [
      { name: 'Full sample' },
      pick([
        screen('DFFITS', { measure: 'dffits', cutoff: 'low' }),
        screen('Picked', { ids: [anyId()] }),
        { name: 'Huber', estimator: 'huber' }
      ])
    ]
  }),
  savedModels: ({ plan }) => ({
    savedModels: plan.savedModels || !plan.model ? undefined : [{ name: 'Earlier', model: plan.model }]
  })
}

export const tableWorld = {
  files: [extracts[0]],
  plan: {
    id: 'Account',
    source: { skipRows: [4] },
    participant: { column: 'Took part', among: ['Yes'] },
    claimed: 'Claimed kWh',
    unit: 'kWh',
    usageBefore: 'Pre kWh',
    answered: ['zeros:pre kwh'],
    choices: { kind: 'comparisonRatio', columns: { post: 'Post kWh' } },
    scenarios: [{ name: 'Full sample' }]
  },
  edits: {
    ...commonEdits,
    ...Object.fromEntries(
      ['comparisonRatio', 'realization', 'ratioOfSums', 'measuredOnClaimed'].map((kind) => [kind, designed(kind)])
    ),
    match: toggled('match', { neighbours: 1 }),
    participant: ({ plan, pick }) => ({ participant: pick([plan.claimed, { column: 'Took part', among: ['Yes'] }]) }),
    sampling: (at) => ({
      sampling: at.pick([undefined, { weights: 'Homes' }, { stratum: zoneOf(at), population: 'Homes' }])
    }),
    include: (at) => ({
      include: at.pick([
        undefined,
        [{ variable: at.plan.usageBefore, min: 750 }],
        [{ variable: zoneOf(at), among: ['Coast'] }]
      ])
    }),
    subgroups: (at) => toggled('subgroups', [{ category: zoneOf(at) }])(at),
    combine: (at) => toggled('combine', { sum: [at.plan.claimed], by: zoneOf(at) })(at),
    missing: (at) => toggled('missing', { [at.plan.usageBefore]: [9000] })(at),
    fill: (at) => toggled('fill', { [at.plan.usageBefore]: 5000 })(at),
    types: ({ plan }) => ({
      source: changedSource(plan.source, { types: plan.source.types ? undefined : { Homes: 'number' } })
    })
  },
  fileChanges: {
    replaceData: ({ files, pick }) => ({ files: withFiles(files, 'data', [pick(extracts)]) }),
    join: ({ files, pick }) => ({
      files: withFiles(files, 'join', [pick(surveys)]),
      changes: { join: { id: 'Account' } }
    }),
    removeJoin: ({ files }) => ({ files: withoutRole(files, 'join'), changes: { join: undefined } })
  },
  neverCustomers: ['Pilot']
}

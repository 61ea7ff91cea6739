import { sourceFile } from '@main/import/source-file'
import { utils, write } from 'xlsx'
import { randomOf } from '../../../scripts/random.mts'

const size = 150
const syllables = ['zor', 'quil', 'vex', 'brom', 'yth', 'kal']

export interface Planting {
  seed: number
  idOf: (digits: number) => string
  /** Sets a secret among ordinary words. */
  around: (secret: string, place: number) => string
}

/** Four studies with an id, a name or a meter's number in every place where a user or their data can put text. */
export function plantedStudies({ seed, idOf, around }: Planting) {
  const { normal, uniform } = randomOf(seed)
  const people = Array.from({ length: size }, (_, row) => {
    const surname = [row % 6, Math.floor(row / 6) % 6, Math.floor(row / 36)].map((at) => syllables[at]).join('')
    const pre = Math.round(10_000 * Math.exp(normal(0, 0.3)))
    const claim = row % 3 ? 0 : Math.round(pre * uniform(0.05, 0.15))
    return {
      id: idOf(4_187_601 + 7919 * row),
      owner: `Q${surname} Holdings`,
      meter: 55_501_237 + 104_729 * row,
      pre,
      claim,
      post: Math.round(pre - 0.8 * claim + normal(0, row % 29 ? 200 : 2000))
    }
  })
  let planted = 0
  /** Each call names other customers. */
  const secret = () => {
    const { id, owner, meter } = people[++planted % size]
    return `${around(id, planted)} ${around(owner, planted + 1)} ${around(String(meter), planted + 2)}`
  }
  const rare = (row: number, usual: string) => (row < 12 && row % 3 === 0 ? people[row].owner : usual)
  const table = people.map((person, row) => ({
    ...person,
    post: row === 40 ? `ask ${people[41].owner} ${people[41].id}` : person.post,
    sector: rare(row, row % 2 ? 'Office' : 'Retail'),
    took: row === 15 ? person.owner : person.claim ? 'Yes' : 'No',
    stratum: row === 3 || row === 6 ? people[3].owner : row % 2 ? 'Large' : 'Small',
    population: row === 3 || row === 6 ? 2 : 900,
    [`flag ${people[7].id}`]: row % 5,
    installed: person.claim ? '2022-02-10' : ''
  }))
  const csv = (rows: object[]) => Buffer.from(utils.sheet_to_csv(utils.json_to_sheet(rows)))
  const file = (role, rows: object[]) => sourceFile(role, `${secret().replaceAll('/', ' ')}.csv`, csv(rows))

  const sheet = people[8].owner.slice(0, 31)
  const measures = table.flatMap((person, row) =>
    (person.claim ? [rare(row, 'Lighting'), row % 2 ? 'Heat pump' : 'Insulation'] : ['']).map((measure, _, all) => ({
      ...person,
      measure,
      claim: person.claim / all.length
    }))
  )
  const workbook = write(utils.book_new(utils.json_to_sheet(measures), sheet), { type: 'buffer', bookType: 'xlsx' })

  const screen = { rules: [{ measure: 'dfbetas', cutoff: 'low' }] }
  function rules(model: object) {
    const scenarios = [
      { name: secret(), steps: [screen] },
      { name: secret(), steps: [{ rules: [{ ids: [people[20].id, people[21].id] }] }] }
    ]
    return {
      version: 1,
      id: 'id',
      claimed: 'claim',
      unit: 'kWh',
      model,
      scenarios,
      bootstraps: scenarios.map(({ name }) => ({ scenario: name, replicates: 100 })),
      curves: ['dfbetas'],
      reported: { scenario: scenarios[0].name, reason: secret() },
      decisions: [
        { id: people[30].id, action: 'exclude', reason: secret() },
        { id: people[31].id, action: 'keep', reason: secret() }
      ],
      answered: [secret()]
    }
  }
  const billing = (terms: unknown[], [outcome, pre] = ['post', 'pre']) => ({
    outcome,
    terms: [pre, 'claim', ...terms],
    headline: { term: 'claim', scale: -1 }
  })

  const yearly = rules(billing([{ category: 'sector' }, `flag ${people[7].id}`]))
  const byMeasure = {
    name: secret(),
    files: [sourceFile('data', `${people[9].owner}.xlsx`, workbook)],
    plan: {
      ...yearly,
      source: { sheet },
      unit: `kWh ${people[10].owner}`,
      combine: { sum: ['claim'], by: 'measure' },
      participant: { column: 'took', among: ['Yes', people[15].owner] },
      usageBefore: 'pre',
      include: [
        { variable: 'meter', among: people.slice(0, -2).map(({ meter }) => meter) },
        { variable: 'owner', among: people.slice(0, -1).map(({ owner }) => owner) },
        { variable: 'id', among: people.map(({ id }) => id) }
      ],
      missing: { sector: [people[50].owner, people[50].id] },
      fill: { sector: people[51].owner },
      decisions: [
        ...yearly.decisions,
        { id: people[32].id, action: 'correct', column: 'sector', value: people[33].owner, was: people[32].owner },
        { id: people[34].id, action: 'correct', column: 'meter', value: people[35].meter }
      ],
      scenarios: [
        ...yearly.scenarios,
        { name: secret(), steps: [{ rules: [{ ...screen.rules[0], coefficient: `sector: ${people[3].owner}` }] }] }
      ],
      subgroups: ['sector', 'owner'],
      savedModels: [{ name: secret(), model: billing([]) }],
      fragility: ['upper'],
      rehearsal: { rate: 0.8, unevenness: [0], runs: 4 }
    }
  }
  const sampled = {
    name: secret(),
    files: [file('data', table)],
    plan: { ...rules(billing([])), participant: 'claim', sampling: { stratum: 'stratum', population: 'population' } }
  }

  const bills = people.flatMap(({ id, owner, meter, pre, claim }, row) =>
    Array.from({ length: 42 }, (_, month) => ({
      account: id,
      name: owner,
      meter,
      end: new Date(Date.UTC(2019, 10 + month, 1)).toISOString().slice(0, 10),
      kwh: row === 60 && month === 0 ? owner : Math.round((pre - (month > 27 ? 0.8 * claim : 0)) / 12 + normal(0, 20))
    }))
  )
  // The last accounts are known only to the bills.
  const files = [file('data', table.slice(0, -20)), file('bills', bills)]
  const fromBills = {
    account: 'account',
    end: 'end',
    usage: 'kwh',
    installed: 'installed',
    untracked: 'comparison',
    rows: [{ column: 'meter', among: people.map(({ meter }) => meter) }]
  }
  const matched = {
    name: secret(),
    files,
    plan: {
      ...rules(billing([], ['post_usage', 'pre_usage'])),
      participant: 'claim',
      bills: { ...fromBills, match: { within: ['sector'], neighbours: 2 } },
      billsDraft: { note: secret() },
      placebo: true
    }
  }
  const saving = { product: ['after', 'claim'] }
  const monthly = {
    name: secret(),
    files,
    plan: {
      ...rules({
        outcome: 'usage_per_day',
        terms: [saving, { category: 'month' }, { product: ['after', `flag ${people[7].id}`] }],
        headline: { term: saving, scale: -365 }
      }),
      participant: 'claim',
      bills: fromBills,
      panel: {},
      subgroups: ['sector']
    }
  }

  const title = secret()
  const report = {
    title,
    preparedBy: secret(),
    everyCustomer: true,
    settled: [{ text: title, word: people[0].id, namesCustomer: true }]
  }
  const studies = [byMeasure, sampled, matched, monthly].map((study) => ({ ...study, plan: { ...study.plan, report } }))
  const secrets = people.flatMap(({ owner, meter }, row) => [
    String(4_187_601 + 7919 * row),
    owner.split(' ')[0],
    String(meter)
  ])
  return { studies, secrets }
}

// Studies that the first release could hold. They are never changed, since their codes were taken from it.
const customers = (idOf) =>
  [
    'account,pre,post,claimed,sector,Floor area',
    ...Array.from({ length: 60 }, (_, i) => {
      const [pre, claimed] = [9000 + ((i * 7919) % 5000), 500 + ((i * 104_729) % 1000)]
      const post = pre - Math.round(0.8 * claimed) + ((i * i * 31) % 200)
      return [
        idOf(i),
        i === 9 ? 0 : pre,
        post,
        i === 11 ? '' : claimed,
        i % 3 ? 'Office' : 'Retail',
        800 + 17 * i
      ].join()
    })
  ].join('\n')

const model = { outcome: 'post', terms: ['pre', 'claimed'], headline: { term: 'claimed', scale: -1 } }
const dffits = { rules: [{ measure: 'dffits', cutoff: 'low' }] }

export const releasedStudies = {
  plain: { csv: customers((i) => `A${i}`), plan: { version: 1, model } },
  scenarios: {
    csv: customers((i) => 4_187_600 + i),
    plan: {
      version: 1,
      id: 'account',
      claimed: 'claimed',
      design: { kind: 'realization', pre: 'pre', post: 'post', claimed: 'claimed' },
      model: { ...model, terms: [...model.terms, { category: 'sector' }], weights: { ratio: [1, 'Floor area'] } },
      missing: { pre: [0] },
      fill: { claimed: 0 },
      answered: ['zeros:pre'],
      include: [{ variable: 'sector', among: ['Office', 'Retail'] }],
      scenarios: [
        { name: 'Full sample' },
        { name: 'DFFITS', steps: [dffits] },
        { name: 'Sector', steps: [{ rules: [{ measure: 'dfbetas', cutoff: 0.4, coefficient: 'sector: Retail' }] }] },
        { name: 'Huber', estimator: 'huber' },
        { name: 'Screened MM', steps: [dffits], estimator: 'mm' }
      ],
      bootstraps: [{ scenario: 'Sector', replicates: 300 }],
      curves: ['cook'],
      fragility: ['lower', 1],
      agreedNames: { pre: 'Baseline' },
      confidence: 0.8,
      seed: 7,
      reported: { scenario: 'Huber', reason: 'Agreed in March 2024' },
      report: { title: 'Retrofit' }
    }
  },
  namedCustomers: {
    csv: customers((i) => 4_187_600 + i),
    plan: {
      version: 1,
      id: 'account',
      claimed: 'claimed',
      model,
      include: [{ variable: 'account', min: 4_187_602 }],
      decisions: [
        { id: '4187605', action: 'exclude', reason: 'Billed under 4187606; see account 4187607', date: '2025-03-04' },
        { id: '4187604', action: 'weight', weight: 0.5, reason: '4187608 meters swapped, and 99887766 too' },
        { id: '4187610', action: 'correct', column: 'post', value: 9000 },
        { id: '4187612', action: 'correct', column: 'Floor area', value: 1200 },
        { id: '4187613', action: 'correct', column: 'sector', value: 'Retail' }
      ],
      scenarios: [
        { name: 'Without 4187620', steps: [{ rules: [{ ids: ['4187621', '4187620'] }] }] },
        { name: 'Up to 4187650', steps: [{ rules: [{ variable: 'account', max: 4_187_650 }] }] }
      ],
      savedModels: [{ name: 'With area', model: { ...model, terms: [...model.terms, 'Floor area'] } }],
      subgroups: [{ category: 'sector' }],
      program: { claimedTotal: 120_000 }
    }
  },
  numberedRows: {
    csv: customers((i) => `A${i}`),
    plan: {
      version: 1,
      source: { skipRows: [4] },
      claimed: 'claimed',
      ratio: { measured: { difference: ['pre', 'post'] } },
      model: {
        outcome: { difference: ['pre', 'post'] },
        terms: ['claimed'],
        headline: { term: 'claimed' },
        errors: 'hc1'
      },
      spareGroups: false,
      decisions: [{ id: '9', action: 'exclude', reason: 'Like customer 12, vacant for 3 months' }],
      scenarios: [{ name: 'Top 5 percent', steps: [{ rules: [{ variable: 'pre', percentile: 5 }], passes: 2 }] }]
    }
  }
}

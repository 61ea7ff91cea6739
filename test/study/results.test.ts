import { crossChecksOf } from '@main/study/results/cross-checks'
import { programResultsOf } from '@main/study/results/program'
import { screenedBy } from '@main/study/results/refit'
import { reportedResultsOf } from '@main/study/results/reported'
import { scenarioResultsOf } from '@main/study/results/scenario-results'
import { headlineOf } from '@main/study/estimates'
import { studyOf } from '@main/study/study'
import { withDerivedModel } from '@shared/design/derive'
import { changedStudy } from '@shared/project/history'
import { precisionOf, togetherWords } from '@shared/results/words'
import { standardSetFor } from '@shared/scenarios/standard-set'
import { describe, expect, test } from 'vitest'
import { randomOf } from '../../scripts/random.mts'
import { selfSelectedPlan, selfSelectedProgram } from '../../scripts/simulation/self-selected.mts'
import { inputsOf } from '../import/inputs'
import { bruteFit } from '../stats/brute-force'
import { csvOf, refusalOf, scenarioOutcome } from './studies'

const random = randomOf(7)
/** One in three took part. Two of them claim nothing, two have no usage after, and Elm did only three homes. */
const homes = Array.from({ length: 300 }, (_, row) => {
  const took = row % 3 === 0
  const pre = Math.round((took ? 12_000 : 10_000) * Math.exp(0.3 * random.normal()))
  const [shell, lights] = [0.15, 0.08].map((most) => (took && row > 3 ? Math.round(pre * random.uniform(0, most)) : 0))
  const post = Math.round(0.97 * pre - 0.6 * shell - 0.9 * lights + 0.03 * pre * random.normal())
  const contractor = !took ? '' : row > 290 ? 'Elm' : random.pick(['Alder', 'Birch'])
  const [claimed, crew] = [shell + lights, took ? 2 + (row % 4) : '']
  return {
    id: `H${row}`,
    group: took ? 'Treatment' : 'Control',
    took,
    pre,
    post: row === 6 || row === 9 ? NaN : post,
    claimed,
    shell,
    lights,
    contractor,
    crew
  }
})
const participants = homes.filter(({ took }) => took)
const complete = homes.filter(({ post }) => !Number.isNaN(post))
const sum = (rows, of) => rows.reduce((total, row) => total + (typeof of === 'string' ? row[of] : of(row)), 0)

const program = {
  id: 'id',
  participant: { column: 'group', among: ['Treatment'] },
  claimed: 'claimed',
  usageBefore: 'pre',
  unit: 'kWh'
}
const planOf = (kind, more = {}, options = undefined) =>
  withDerivedModel({ version: 1, ...program, ...more, choices: { kind, columns: { post: 'post' }, options } })
const studyWith = (plan, rows = homes) =>
  studyOf(inputsOf(csvOf(rows.map((home) => ({ ...home, claimed: home.took ? home.claimed : '' }))), plan))
const figuresOf = async (plan, scenario = {}, rows = homes) =>
  (await programResultsOf(studyWith(plan, rows), scenario))!.figures

/** The two stages as evaluators work them: the comparison group's regression, and then the sums. */
function twoStageRate(rows) {
  const { b } = bruteFit(rows.filter(({ took }) => !took).map(({ pre, post }) => ({ x: [1, pre], y: post, w: 1 })))
  const own = rows.filter(({ took }) => took)
  return sum(own, ({ pre, post }) => b[0] + b[1] * pre - post) / sum(own, 'claimed')
}
const without = (...rows) => ({ name: 'Some out', steps: [{ rules: [{ ids: rows.map((row) => `H${row}`) }] }] })

describe('a program’s figures', () => {
  test('are the two-stage rate, applied to every participant', async () => {
    const [figures, rate] = [await figuresOf(planOf('comparisonRatio')), twoStageRate(complete)]
    const analysed = complete.filter(({ took }) => took)
    expect(figures).toMatchObject({ participants: 100, analysed: 98, claimed: sum(participants, 'claimed') })
    expect(figures.rate?.estimate).toBeCloseTo(rate, 9)
    expect(figures.total?.estimate).toBeCloseTo(rate * sum(participants, 'claimed'), 4)
    expect(figures.perParticipant?.upper).toBeCloseTo((figures.rate!.upper! * figures.claimed!) / 100, 6)
    expect(figures.share?.estimate).toBeCloseTo((rate * sum(analysed, 'claimed')) / sum(analysed, 'pre'), 9)
  })

  test('scale savings per participant by their number, or by the number that the plan states', async () => {
    const each = -bruteFit(complete.map(({ took, pre, post }) => ({ x: [1, +took, pre], y: post, w: 1 }))).b[1]
    expect((await figuresOf(planOf('comparison'))).rate?.estimate).toBeCloseTo(
      (100 * each) / sum(participants, 'claimed'),
      9
    )
    const stated = await figuresOf(planOf('comparison', { program: { participants: 250, claimedTotal: 1e6 } }))
    expect(stated.total?.estimate).toBeCloseTo(250 * each, 4)
    expect(stated.rate?.estimate).toBeCloseTo((250 * each) / 1e6, 9)
  })

  test('cover those who are not eligible unless the plan says otherwise, whatever the design’s own rules', async () => {
    const include = [{ variable: 'contractor', among: ['Alder'] }]
    const alder = participants.filter(({ contractor }) => contractor === 'Alder')
    for (const kind of ['comparisonRatio', 'ratioOfSums']) {
      expect(await figuresOf(planOf(kind, { include }))).toMatchObject({ participants: 100 })
      const eligible = await figuresOf(planOf(kind, { include, program: { eligibleOnly: true } }))
      expect(eligible).toMatchObject({ participants: alder.length, claimed: sum(alder, 'claimed') })
    }
    const kept = complete.filter(({ took, contractor }) => !took || contractor === 'Alder')
    expect((await figuresOf(planOf('comparisonRatio', { include }))).rate?.estimate).toBeCloseTo(twoStageRate(kept), 9)
  })

  test.each(['years', 'months'])('take usage before from the bills, in a study by %s', async (span) => {
    const { tracking, bills } = selfSelectedProgram(
      { participants: 30, pool: 40, selection: {}, spread: 4 },
      randomOf(7)
    )
    const usual = selfSelectedPlan()
    const term = { product: ['after', usual.claimed] }
    const model = { outcome: 'usage_per_day', terms: [term, { category: 'month' }], headline: { term, scale: -365 } }
    const plan = { ...usual, participant: usual.claimed, ...(span === 'months' && { panel: {}, model }) }
    const shareWith = async (usageBefore) =>
      (await programResultsOf(studyOf(inputsOf(tracking, { ...plan, usageBefore }, { bills })), {})).figures.share
    const stated = await shareWith('pre_usage')
    expect(stated.estimate).toBeGreaterThan(0)
    expect(await shareWith(undefined)).toEqual(stated)
  })

  test('are not given on a log scale', async () => {
    expect(await programResultsOf(studyWith(planOf('realization', {}, { savings: { logged: true } })), {})).toBeNull()
  })

  test('take the interval that is shown, and judge 90/10 by it', async () => {
    const study = studyWith(planOf('comparisonRatio', { subgroups: ['contractor'] }))
    const formula = headlineOf(study)
    const { estimate } = formula
    const shown = async (lower, upper) =>
      (await reportedResultsOf(study, { scenario: {}, estimate, formula, lower, upper }))!
    const [plain, wide] = [await shown(formula.lower, formula.upper), await shown(0.5, 1.1)]
    expect(wide.figures.total?.lower).toBeCloseTo(0.5 * sum(participants, 'claimed'), 4)
    expect(wide.figures.total?.upper).toBeCloseTo(1.1 * sum(participants, 'claimed'), 4)
    const width = ({ groups }) => groups[0].levels[0].rate.upper - groups[0].levels[0].rate.lower
    expect(width(wide) / width(plain)).toBeCloseTo(0.6 / (formula.upper - formula.lower), 9)
    expect([plain, wide].map(({ figures }) => precisionOf(study.plan, figures)?.isMet)).toEqual([true, false])
    expect((await shown(null, null)).figures.total).toMatchObject({ lower: null, upper: null })
  })
})

describe('the ratio of sums', () => {
  const claimants = complete.filter(({ claimed }) => claimed > 0)

  test('takes the place of a slope that has no comparison group, with the interval of its own design', async () => {
    const design = headlineOf(studyWith(planOf('ratioOfSums'), claimants))
    expect(design.estimate).toBeCloseTo(sum(claimants, ({ pre, post }) => pre - post) / sum(claimants, 'claimed'), 9)
    for (const kind of ['realization', 'measuredOnClaimed']) {
      const { rate } = await figuresOf(planOf(kind), {}, claimants)
      for (const end of ['estimate', 'lower', 'upper']) expect(rate?.[end]).toBeCloseTo(design[end], 9)
    }
  })

  test('is of savings, where the outcome is the rise in usage', async () => {
    const model = {
      outcome: { difference: ['post', 'pre'] },
      terms: ['claimed'],
      headline: { term: 'claimed', scale: -1 }
    }
    const own = complete.filter(({ took }) => took)
    const { rate } = await figuresOf({ ...program, model }, {}, own)
    expect(rate.estimate).toBeCloseTo(sum(own, ({ pre, post }) => pre - post) / sum(own, 'claimed'), 9)
  })

  test('beside a slope counts participants only, and follows the weights of decisions and screens', () => {
    const decisions = [{ id: 'H12', action: 'weight', weight: 3 }]
    const study = studyWith(planOf('measuredOnClaimed', { decisions }))
    const weight = ({ id, took }) => (!took ? 0 : id === 'H12' ? 3 : id === 'H15' ? 0.25 : 1)
    const expected =
      sum(complete, (home) => weight(home) * (home.pre - home.post)) /
      sum(complete, (home) => weight(home) * home.claimed)
    expect(scenarioOutcome(study, { steps: [{ rules: [{ ids: ['H15'] }], weight: 0.25 }] }).ratioOfSums).toBeCloseTo(
      expected,
      9
    )
  })
})

describe('groups', () => {
  const of = (name) => (home) => !home.took || home.contractor === name

  test('are each set against the whole comparison group, with their own centring and mean claim', async () => {
    const study = studyWith(planOf('comparisonRatio', { subgroups: [{ category: 'contractor' }] }))
    const [{ groups }] = (await scenarioResultsOf(study, [without(1, 2)]))!
    expect(groups[0].levels.map(({ name }) => name)).toEqual(['Alder', 'Birch', 'Elm'])
    const kept = complete.filter(({ id }) => id !== 'H1' && id !== 'H2')
    for (const { name, rate, claimed } of groups[0].levels.slice(0, 2)) {
      expect(rate?.estimate).toBeCloseTo(twoStageRate(kept.filter(of(name))), 9)
      expect(claimed).toBe(sum(participants.filter(of(name)), 'claimed'))
    }
  })

  test('too small to stand alone are gathered, so that every participant is in one', async () => {
    const rows = homes.map((home, row) => (row === 30 ? { ...home, contractor: '' } : home))
    const study = studyWith(planOf('realization', { subgroups: ['contractor'] }), rows)
    const row = { scenario: {}, estimate: null, formula: null, lower: null, upper: null }
    const { levels } = (await reportedResultsOf(study, row))!.groups[0]
    expect(levels.at(-1)).toMatchObject({ name: 'All others', gathers: 2, participants: 4 })
    expect(sum(levels, 'claimed')).toBe(sum(participants, 'claimed'))
  })
})

describe('measure groups', () => {
  const resultsFor = async (kind, parts) => {
    const extract = homes.flatMap((home) =>
      Object.entries(home.took ? parts(home) : { '': '' }).map(([measure, claimed]) => ({ ...home, measure, claimed }))
    )
    const study = studyOf(inputsOf(csvOf(extract), planOf(kind, { combine: { sum: ['claimed'], by: 'measure' } })))
    const formula = headlineOf(study)
    return (await reportedResultsOf(study, { scenario: {}, ...formula, formula }))!.measures!
  }
  const { b } = bruteFit(
    complete.map(({ pre, post, shell, lights }) => ({ x: [1, pre, lights, shell], y: post, w: 1 }))
  )

  test.each(['comparisonRatio', 'realization', 'comparison'])(
    'have the billing regression’s rates under %s',
    async (kind) => {
      const { measures, together } = await resultsFor(kind, ({ shell, lights }) => ({
        Shell: shell,
        Lights: lights,
        Advice: 0
      }))
      expect(measures.map(({ name, rate }) => [name, rate?.estimate])).toEqual([
        ['Advice', undefined],
        ['Lights', expect.closeTo(-b[2], 9)],
        ['Shell', expect.closeTo(-b[3], 9)]
      ])
      expect(together).toEqual([])
    }
  )

  test('come from the billing regression whatever column says who took part', async () => {
    const extract = homes.flatMap((home) =>
      ['shell', 'lights'].map((measure) => ({ ...home, took: +home.took, measure, claimed: home[measure] }))
    )
    const terms = ['took', 'pre', { product: ['took', { centred: ['pre', 'took'] }] }]
    const model = { outcome: 'post', terms, headline: { term: 'took', scale: -1, per: 'claimed' } }
    const plan = { ...program, participant: 'took', combine: { sum: ['claimed'], by: 'measure' }, model }
    const [{ measures }] = await scenarioResultsOf(studyOf(inputsOf(csvOf(extract), plan)), [{ name: 'All' }])
    expect(measures.map(({ rate }) => rate.estimate)).toEqual([expect.closeTo(-b[2], 9), expect.closeTo(-b[3], 9)])
  })

  test('keep their rates when a screen removes all of another', async () => {
    const extract = homes.map((home) => ({ ...home, measure: home.id === 'H12' ? 'Attic' : 'Shell' }))
    const plan = planOf('realization', { combine: { sum: ['claimed'], by: 'measure' } })
    const [{ measures, rate }] = await scenarioResultsOf(studyOf(inputsOf(csvOf(extract), plan)), [without(12)])
    expect(measures.map((measure) => measure.rate?.estimate)).toEqual([undefined, expect.closeTo(rate.estimate, 9)])
  })

  test('each have their own share of the claim’s interactions', async () => {
    const extract = homes.flatMap((home) =>
      ['shell', 'lights'].map((measure) => ({ ...home, measure, claimed: home[measure] }))
    )
    const { model } = planOf('realization')
    const terms = [...model.terms, { product: ['claimed', 'pre'] }]
    const plan = { ...program, combine: { sum: ['claimed'], by: 'measure' }, model: { ...model, terms } }
    const [{ measures }] = await scenarioResultsOf(studyOf(inputsOf(csvOf(extract), plan)), [{ name: 'All' }])
    const { b } = bruteFit(
      complete.map(({ pre, post, shell, lights }) => ({
        x: [1, pre, lights, shell, (lights * pre) / 1e4, (shell * pre) / 1e4],
        y: post,
        w: 1
      }))
    )
    expect(measures.map(({ rate }) => rate.estimate)).toEqual([expect.closeTo(-b[2], 7), expect.closeTo(-b[3], 7)])
  })

  test('that always come together get one rate, and neither is credited with the other’s savings', async () => {
    const results = await resultsFor('realization', ({ shell, lights }) => ({
      Attic: 0.75 * shell,
      Lights: lights,
      Sealing: 0.25 * shell
    }))
    expect(results.measures.map(({ rate }) => rate === null)).toEqual([true, false, true])
    expect(results.together[0].rate?.estimate).toBeCloseTo(-b[3], 9)
    expect(togetherWords(results)).toEqual([expect.stringContaining('Attic and Sealing come together too often')])
  })
})

describe('a term that the comparison group lacks', () => {
  const withTerm = (kind, term) => {
    const plan = planOf(kind)
    return studyWith({ ...plan, model: { ...plan.model, terms: [...plan.model!.terms, term] } })
  }

  test.each([[{ category: 'contractor' }], ['crew']])('keeps that group, and the two-stage rate: %j', (term) => {
    const study = withTerm('comparisonRatio', term)
    expect(study.sample.rows).toHaveLength(complete.length)
    expect(headlineOf(study).estimate).toBeCloseTo(twoStageRate(complete), 9)
  })

  test('is refused where it would take up the savings', () => {
    expect(refusalOf(() => withTerm('realization', 'crew')).message).toContain(
      'comparison group has no value of “crew”'
    )
  })
})

test('cross-checks leave out those whom the scenario screened out', async () => {
  const study = studyWith(planOf('realization'))
  const checks = await crossChecksOf(study, await screenedBy(study, without(1, 2)))
  const kept = complete.filter(({ id }) => id !== 'H1' && id !== 'H2')
  expect(checks.map(({ kind }) => kind)).toEqual(['comparisonRatio', 'ratioOfSums', 'measuredOnClaimed', 'comparison'])
  expect(checks[0].rate?.estimate).toBeCloseTo(twoStageRate(kept), 9)
})

test('the outer 1% of change is trimmed from each side', () => {
  const plan = planOf('comparisonRatio')
  const outer = standardSetFor(plan).find(({ name }) => name.includes('outer 1%'))!
  const flagged = [...scenarioOutcome(studyWith(plan), outer).flagged]
  const byChange = (took) =>
    complete.filter((home) => home.took === took).sort((a, b) => a.post / a.pre - b.post / b.pre)
  const ends = [byChange(true).toSpliced(1, 96), byChange(false).toSpliced(2, 196)].flat()
  expect(flagged.map((row) => homes[row].id).sort()).toEqual(ends.map(({ id }) => id).sort())
})

test('a change of fuel clears the typed total, and the screens on usage follow it', () => {
  const electric = planOf('comparisonRatio', { program: { claimedTotal: 5e5, eligibleOnly: true } })
  const before = { name: '', files: [], plan: { ...electric, scenarios: standardSetFor(electric) } }
  expect(changedStudy(before, { confidence: 0.8 }).plan.program).toEqual(electric.program)
  const choices = { kind: 'comparisonRatio', columns: { post: 'gas after' } }
  const { plan } = changedStudy(before, { claimed: 'therms', unit: 'therms', usageBefore: 'gas before', choices })
  expect(plan.program).toEqual({ eligibleOnly: true })
  expect(JSON.stringify(plan.scenarios).match(/"change":\[.*?\]/g)).toEqual(
    Array(2).fill('"change":["gas before","gas after"]')
  )
})

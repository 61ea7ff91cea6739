import { bootstrapOf } from '@main/study/bootstrap/bootstrap'
import { diagnosticOf } from '@main/study/diagnostics'
import { headlineOf, summaryOf } from '@main/study/estimates'
import { sampleDesignOf } from '@main/study/results/sample-design'
import { scenarioResultsOf } from '@main/study/results/scenario-results'
import { curveOf } from '@main/study/scenarios/curve'
import { awaitFragility } from '@main/study/scenarios/fragility'
import { awaitOutcome } from '@main/study/scenarios/await-outcome'
import { coefficientsOf } from '@main/study/scenarios/scenario-outcome'
import { describe, expect, test } from 'vitest'
import { bruteFit, expectClose } from '../stats/brute-force'
import r from './fixtures/survey.json'
import { refusalOf, studyFrom } from './studies'

const strata = { stratum: 'stratum', population: 'population' }
const perClaim = { ratio: [1, 'claimed'] }
const regression = { outcome: 'verified', terms: ['claimed', 'hours'], headline: { term: 'claimed' } }
const ratio = { ...regression, terms: ['claimed'], intercept: false, weights: perClaim }
const without = (ids) => ({ name: 'Screen', steps: [{ rules: [{ ids }] }] })

const studyWith = (plan = {}, sites = r.sites) =>
  studyFrom(sites, { id: 'site', claimed: 'claimed', sampling: strata, model: regression, ...plan })
const ends = ({ estimate, lower, upper }) => [estimate, lower, upper]
const idsOf = (rows) => Array.from(rows, (row) => r.sites[row].site)
function estimateWithout(ids) {
  const left = r.sites.filter(({ site }) => !ids.includes(site))
  const sizeOf = (name) => left.filter(({ stratum }) => stratum === name).length
  const rowOf = ({ claimed, hours, verified, population, stratum }) => ({
    x: [1, claimed, hours],
    y: verified,
    w: population / sizeOf(stratum)
  })
  return bruteFit(left.map(rowOf)).b[1]
}

describe('with strata', () => {
  test('a regression is svyglm’s, before a screen, after it, and after the same decisions', async () => {
    const study = studyWith()
    const decided = studyWith({ decisions: r.gone.map((id) => ({ id, action: 'exclude', reason: 'Closed' })) })
    const fits = [
      [summaryOf(study).coefficients, r.full],
      [coefficientsOf(study, await awaitOutcome(study, without(r.gone))), r.screened],
      [summaryOf(decided).coefficients, r.screened]
    ]
    for (const [table, { b, se, interval }] of fits) {
      expectClose(
        table.map(({ estimate }) => estimate),
        b
      )
      expectClose(
        table.map((row) => row.se),
        se
      )
      expectClose([table[1].lower, table[1].upper], interval)
    }
  })

  test.each([
    ['as the headline', ratio],
    ['beside a slope', { ...regression, terms: ['claimed'] }]
  ])('the ratio of sums %s is svyratio’s, and a group is a domain of the sample', async (_, model) => {
    const plan = { model, participant: 1, ratio: { measured: 'verified' }, subgroups: [{ category: 'region' }] }
    const [full, screened] = await scenarioResultsOf(studyWith(plan), [{ name: 'Full' }, without(r.gone)])
    expectClose(ends(full.rate), r.ratio)
    expectClose(ends(full.groups[0].levels[0].rate), r.east)
    expectClose(ends(screened.groups[0].levels[0].rate), r.eastScreened)
    expect(full.participants).toBeCloseTo(420 + 66 + 18 + 4)
  })

  test('in the share of usage saved, those whom a screen leaves stand for their whole stratum', async () => {
    const study = studyWith({ model: ratio, participant: 1, usageBefore: 'hours' })
    const [{ rate, share }] = await scenarioResultsOf(study, [without(['S2', 'S3'])])
    const left = r.sites.filter(({ site }) => site !== 'S2' && site !== 'S3')
    const sizeOf = (name) => left.filter(({ stratum }) => stratum === name).length
    const totalOf = (key) => left.reduce((sum, site) => sum + (site[key] * site.population) / sizeOf(site.stratum), 0)
    expectClose([share.estimate], [(rate.estimate * totalOf('claimed')) / totalOf('hours')])
  })

  test('the error ratio, and the strata after a screen', async () => {
    const study = studyWith({ model: ratio })
    expectClose([sampleDesignOf(study, await awaitOutcome(study, {})).errorRatio], [r.errorRatio])
    expect(sampleDesignOf(study, await awaitOutcome(study, without(['S2', 'S3']))).strata).toEqual([
      { name: 'large', population: 18, sampled: 9, kept: 9, standsFor: 2, whole: false },
      { name: 'largest', population: 4, sampled: 4, kept: 4, standsFor: 1, whole: true },
      { name: 'medium', population: 66, sampled: 11, kept: 11, standsFor: 6, whole: false },
      { name: 'small', population: 420, sampled: 14, kept: 12, standsFor: 35, whole: false }
    ])
  })

  test('curves, fragility and the answer without each site are those of the sample without them', async () => {
    const study = studyWith()
    const curve = curveOf(study, 'dfbetas')
    expectClose(
      curve.estimate,
      curve.estimate.map((_, k) => estimateWithout(idsOf(curve.rows.subarray(0, k))))
    )
    expectClose(
      study.fit.withoutEach(),
      r.sites.map(({ site }) => estimateWithout([site]))
    )
    const target = headlineOf(study).lower
    const { reached, removed, path, estimate } = await awaitFragility(study, target)
    expectClose([estimate], [estimateWithout(idsOf(removed))])
    expect([reached, path.findIndex((value) => value <= target)]).toEqual([true, removed.length - 1])
  })

  test.each(['cases', 'subsample'])(
    'a bootstrap of %s has the formula’s error, and none for a census',
    async (method) => {
      const drawn = (study) => bootstrapOf(study.inputs, { scenario: 'Full', method, replicates: 4000 })
      const plan = { model: ratio, scenarios: [{ name: 'Full' }] }
      expectClose([(await drawn(studyWith(plan))).se], [headlineOf(studyWith(plan)).se], 0.05)
      const census = r.sites.map((site) => ({ ...site, population: site.population / site.weight }))
      expect((await drawn(studyWith(plan, census))).se).toBeLessThan(1e-12)
    }
  )

  test('a stratum of one is refused by name, unless it was taken whole', async () => {
    const withOne = (population) => r.sites.map((site, i) => (i ? site : { ...site, stratum: 'odd', population }))
    expect(refusalOf(() => studyWith({}, withOne(5))).message).toContain('stratum “odd” has only one')
    expect(headlineOf(studyWith({}, withOne(1))).se).toBeGreaterThan(0)
    const { headline, problem } = await awaitOutcome(studyWith(), without(['S35', 'S36', 'S37']))
    expect([headline, problem.message]).toEqual([null, expect.stringContaining('“largest”')])
  })

  test('a population may be typed once, but must be one number, and no smaller than its sample', () => {
    const edited = (edit) => () =>
      studyWith(
        {},
        r.sites.map((site, i) => ({ ...site, population: edit(site, i) }))
      )
    const once = edited(({ stratum, population }, i) => (r.sites[i - 1]?.stratum === stratum ? '' : population))
    expectClose([headlineOf(once()).se], [r.full.se[1]])
    expect(refusalOf(edited(({ population }, i) => population + i)).code).toBe('populationVaries')
    expect(refusalOf(edited(({ weight }) => weight)).code).toBe('populationTooSmall')
    expect(refusalOf(edited(({ population }) => (population === 4 ? '' : population))).code).toBe('populationMissing')
  })
})

describe('with sampling weights', () => {
  const plan = { sampling: { weights: 'weight' }, model: { ...regression, weights: perClaim } }

  test('the fit and its influence are the weighted fit’s, and residuals leave the weight out', () => {
    const study = studyWith(plan)
    expectClose(study.fit.coefficients, r.weighted.b)
    expectClose(study.fit.errors('hc3'), r.weighted.se)
    for (const measure of ['residual', 'rstudent', 'leverage', 'dffits']) {
      expectClose(diagnosticOf(study, measure), r.weighted[measure])
    }
  })

  test('a later round judges those left as a sample of their own', async () => {
    const rules = [{ measure: 'studentized', cutoff: 1.2 }]
    const twice = await awaitOutcome(studyWith(plan), { steps: [...without(r.gone).steps, { rules }] })
    const left = r.sites.filter(({ site }) => !r.gone.includes(site))
    const once = await awaitOutcome(studyWith(plan, left), { steps: [{ rules }] })
    expect([twice.n, once.flagged.length > 0]).toEqual([once.n, true])
    expectClose(ends(twice.headline), ends(once.headline))
  })

  test('a robust fit is that of the repeated sites, with errors that count each once', async () => {
    const [huber, mm] = await Promise.all(
      ['huber', 'mm'].map((estimator) => awaitOutcome(studyWith(plan), { estimator }))
    )
    expectClose(
      [...huber.coefficients, huber.robust.scale, huber.headline.se],
      [...r.huber.b, r.huber.scale, r.huber.se],
      1e-6
    )
    expectClose([...mm.coefficients, mm.robust.scale], [...r.mm.b, r.mm.scale], 1e-4)
    const stratified = await awaitOutcome(studyWith({ ...plan, sampling: strata }), { estimator: 'huber' })
    expectClose([stratified.headline.estimate, stratified.headline.se], [r.huber.b[1], r.huber.stratified], 1e-6)
  })

  test('centring, ratios and the share of claims removed are those of the repeated sites', async () => {
    const model = { ...regression, terms: ['claimed', { product: ['claimed', { centred: ['hours', 'claimed'] }] }] }
    const repeated = r.sites.flatMap((site) => Array(site.weight).fill(site))
    const common = { model, ratio: { measured: 'verified' } }
    const scenario = { steps: [{ rules: [{ variable: 'hours', max: 6000 }] }] }
    const [weighted, copied] = await Promise.all(
      [studyWith({ ...plan, ...common }), studyWith({ ...common, id: undefined, sampling: undefined }, repeated)].map(
        async (study) => {
          const { headline, claimedRemoved, ratioOfSums } = await awaitOutcome(study, scenario)
          return [headline.estimate, claimedRemoved, ratioOfSums]
        }
      )
    )
    expectClose(weighted, copied)
  })

  test('a site with no weight is left out and counted, and a negative weight is refused', () => {
    const edited = (weights) =>
      studyWith(
        plan,
        r.sites.map((site, i) => ({ ...site, weight: weights[i] ?? site.weight }))
      )
    expect(edited(['', 0]).sample.causes.map(({ kind, count }) => [kind, count])).toEqual([
      ['missing', 1],
      ['zeroWeight', 1]
    ])
    expect(refusalOf(() => edited([1, -2])).message).toContain('“S2”')
  })
})

import { setImmediate } from 'node:timers/promises'
import { drawCases, drawSubsample } from '@main/stats/draw'
import { randomOf, randomStreams } from '@main/stats/random'
import { bootstrapOf } from '@main/study/bootstrap/bootstrap'
import { drawsTask, rerun } from '@main/study/bootstrap/draws'
import { headlineOf } from '@main/study/estimates'
import { prepareSteps } from '@main/study/scenarios/prepare-steps'
import { studyOf } from '@main/study/study'
import { newCancelFlag, runJob } from '@main/work/job'
import { intervalBootstrap, missingBootstraps } from '@shared/bootstrap'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { inputsOf } from '../import/inputs'
import { expectClose, simulatedRows } from '../stats/brute-force'
import { scenarioOutcome } from './studies'

const csvOf = (rows) => ['a,b,y,w', ...rows.map(({ x, y, w }) => [x[1], x[2], y, w].join())].join('\n')
const model = { outcome: 'y', terms: ['a', 'b'], headline: { term: 'b', scale: -2 }, weights: 'w' }
const low = (measure) => ({ measure, cutoff: 'low' })

function bootstrapped(rows, bootstrap = {}, scenario = {}, plan = {}) {
  const inputs = inputsOf(csvOf(rows), { model, scenarios: [{ name: 'It', ...scenario }], ...plan })
  return bootstrapOf(inputs, { scenario: 'It', replicates: 400, ...bootstrap })
}

describe('a draw gives what the same rows give when they are really copied', () => {
  const recipes = {
    'no screen': {},
    'rounds of DFFITS': { steps: [{ rules: [low('dffits')], passes: 3 }] },
    'a battery': { steps: [{ rules: ['leverage', 'dfbetas', 'covratio', 'potential'].map(low), atLeast: 2 }] },
    'simple screens': { steps: [{ rules: [{ variable: 'y', percentile: 5 }] }, { rules: [{ variable: 'a', sd: 2 }] }] },
    'downweighting, then Huber': { steps: [{ rules: [low('cook')], weight: 0.3 }], estimator: 'huber' },
    'a screen, then Hampel': { steps: [{ rules: [low('leverage')] }], estimator: 'hampel' },
    MM: { estimator: 'mm' }
  }
  test.each(Object.entries(recipes))('%s', (_, recipe) => {
    const check = (seed) => {
      const rows = simulatedRows(seed, 120, 3)
      const counts = new Float64Array(rows.length)
      drawCases(randomOf(seed), counts)
      const prepared = prepareSteps(studyOf(inputsOf(csvOf(rows), { model })), recipe)
      const robust = recipe.estimator && { estimator: recipe.estimator }
      const copied = studyOf(inputsOf(csvOf(rows.flatMap((row, i) => Array(counts[i]).fill(row))), { model }))
      expectClose(
        [rerun({ prepared, robust }, { counts }).estimate],
        [scenarioOutcome(copied, recipe).headline.estimate],
        1e-7
      )
    }
    fc.assert(fc.property(fc.integer({ min: 1000, max: 1e9 }), check), { numRuns: 8 })
  })
})

test('draws are the same however they are shared among threads, and differ by seed', () => {
  const prepared = prepareSteps(studyOf(inputsOf(csvOf(simulatedRows(1234, 60, 3)), { model })), {})
  const part = (first, count, seed = 1) =>
    drawsTask
      .run({
        scenarios: [{ prepared, robust: { estimator: 'huber' } }],
        stream: randomStreams(seed, first).next().value.getState(),
        count
      })
      .flat()
  const [later, earlier] = [part(3, 7), part(0, 3)]
  expect([...earlier, ...later]).toEqual(part(0, 10))
  expect(new Set([...part(0, 10), ...part(0, 10, 2)].map(({ estimate }) => estimate)).size).toBe(20)
})

test('scenarios that share their draws, come late or leave early get what each would alone', async () => {
  const scenarios = ['dffits', 'leverage', 'dfbetas'].map((name) => ({
    name,
    steps: [{ rules: [low(name)], passes: 2 }]
  }))
  // A blank line at the end makes it another file, so that nothing is remembered between them.
  const inputsAt = (k) => inputsOf(csvOf(simulatedRows(1234, 300, 3)) + '\n'.repeat(k), { model, scenarios })
  const drawn = async (inputs, scenario, replicates) => (await bootstrapOf(inputs, { scenario, replicates })).draws
  const alone = [await drawn(inputsAt(1), 'dffits', 900), await drawn(inputsAt(2), 'leverage', 400)]
  const [inputs, cancelFlag] = [inputsAt(3), newCancelFlag()]
  const first = drawn(inputs, 'dffits', 900)
  const leaving = runJob({ cancelFlag, onProgress() {} }, () => drawn(inputs, 'dfbetas', 100_000)).catch(
    ({ problem }) => problem.code
  )
  for (let turn = 0; turn < 2; turn++) await setImmediate()
  cancelFlag[0] = 1
  expect(await Promise.all([first, drawn(inputs, 'leverage', 400), leaving])).toEqual([...alone, 'cancelled'])
})

test('a draw of MM that starts from the sample’s solutions ends where a whole search does', () => {
  const rows = simulatedRows(2468, 1500, 3).map((row, i) => (i % 5 ? row : { ...row, y: row.y + 9 * row.x[2] }))
  const study = studyOf(inputsOf(csvOf(rows), { model }))
  const { starts } = study.fit.robust({ estimator: 'mm' })
  const [prepared, counts] = [prepareSteps(study, {}), new Float64Array(rows.length)]
  for (const seed of [1, 2, 3]) {
    drawCases(randomOf(seed), counts)
    const [near, afresh] = [starts, undefined].map((own) =>
      rerun({ prepared, robust: { estimator: 'mm', starts: own } }, { counts })
    )
    expectClose([near.estimate], [afresh.estimate], 1e-6)
  }
})

test.each([2, 8])('a subsample of %i in 10 has that many rows, each as often as any other', (size) => {
  const [random, counts, totals] = [randomOf(1), new Float64Array(10), new Float64Array(10)]
  for (let draw = 0; draw < 5000; draw++) {
    drawSubsample(random, counts, size)
    expect(counts.filter((count) => count === 1)).toHaveLength(size)
    counts.forEach((count, i) => (totals[i] += count / 5000))
  }
  for (const share of totals) expect(Math.abs(share - size / 10)).toBeLessThan(0.02)
})

test('both methods come near the HC3 error of the full sample', async () => {
  const rows = simulatedRows(4321, 1500, 3)
  const { estimate, se } = headlineOf(studyOf(inputsOf(csvOf(rows), { model })))
  const cases = await bootstrapped(rows, { replicates: 1001 })
  const subsample = await bootstrapped(rows, { replicates: 1001, method: 'subsample' })
  expectClose([cases.se, subsample.se], [se, se], 0.1)
  expectClose([cases.lower, cases.upper], [cases.draws[50], cases.draws[950]])
  // R: qt(0.95, 1497)
  expectClose(
    [subsample.lower, subsample.upper],
    [-1, 1].map((side) => estimate + side * 1.645872 * subsample.se),
    1e-6
  )
  expect([cases.failed, subsample.size]).toEqual([0, 1200])
})

describe('what goes wrong is counted and explained', () => {
  const withRare = simulatedRows(2468, 50, 3).map((row, i) => ({ ...row, x: [1, row.x[1], +(i === 0)] }))

  test('a headline that one customer carries fails in the draws that lack them, about 1 in e', async () => {
    const { failed, draws, warnings } = await bootstrapped(withRare)
    expect(Math.abs(failed / 400 - 0.364)).toBeLessThan(0.07)
    expect(draws).toHaveLength(400 - failed)
    expect(warnings[0].message).toContain(`${failed} of 400 draws could not be fitted: in ${failed}, the term that`)
  })

  test('another category that vanishes is named, and the draw still counts', async () => {
    const { failed, warnings } = await bootstrapped(withRare, {}, {}, { model: { ...model, headline: { term: 'a' } } })
    expect(failed).toBe(0)
    expect(warnings[0].message).toMatch(/vanished.*“b” in 1\d\d draws/)
  })

  test('a scenario that cannot be fitted has no figures', async () => {
    const rows = simulatedRows(1357, 50, 3).map((row, i) => ({ ...row, y: i % 10 ? 0 : row.y }))
    const outcome = await bootstrapped(rows, {}, { estimator: 'mm' })
    expect(outcome).toMatchObject({
      mean: null,
      se: null,
      lower: null,
      upper: null,
      warnings: [{ code: 'bootstrapNoFit' }]
    })
  })

  test('a subsample of everyone has no figures', async () => {
    const outcome = await bootstrapped(simulatedRows(1357, 20, 3), { method: 'subsample', fraction: 0.99 })
    expect(outcome).toMatchObject({ se: null, warnings: [{ code: 'subsampleIsAll' }] })
  })
})

test('too few draws give no interval, and say so', async () => {
  const outcome = await bootstrapped(simulatedRows(1, 40, 3), { replicates: 2 })
  expect(outcome).toMatchObject({ lower: null, upper: null, failed: 0, warnings: [{ code: 'tooFewDraws' }] })
})

test('every screen and robust fit has a bootstrap: the plan’s, or a default that shrinks with the sample', () => {
  const steps = [{ rules: [low('dffits')] }]
  const scenarios = [
    { name: 'Full' },
    { name: 'Huber', estimator: 'huber' },
    { name: 'A', steps },
    { name: 'B', steps }
  ]
  const bootstraps = [{ scenario: 'A', seed: 7 }, { scenario: 'B', method: 'subsample' }, { scenario: 'Full' }]
  const plan = { version: 1, scenarios, bootstraps }
  const forB = { scenario: 'B', method: 'cases', replicates: 2000 }
  expect(scenarios.map((scenario) => intervalBootstrap(plan, scenario, 1000))).toEqual([
    undefined,
    { ...forB, scenario: 'Huber' },
    bootstraps[0],
    forB
  ])
  expect(missingBootstraps(plan, 1_000_000)).toEqual(
    ['Huber', 'B'].map((scenario) => ({ ...forB, scenario, replicates: 200 }))
  )
})

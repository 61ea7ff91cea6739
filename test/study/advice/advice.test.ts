import { readFileSync } from 'node:fs'
import { adviceOf } from '@main/study/advice/advice'
import { studyOf } from '@main/study/study'
import { withDerivedModel } from '@shared/design/derive'
import { expect, test } from 'vitest'
import { randomOf } from '../../../scripts/random.mts'
import { inputsOf } from '../../import/inputs'

const billingRegression = (terms = []) =>
  withDerivedModel({
    version: 1,
    claimed: 'claimed',
    usageBefore: 'pre',
    choices: { kind: 'realization', columns: { post: 'post' }, options: { savings: { terms } } }
  })
import { csvOf } from '../studies'

function remediesFor(post, { seed = 1, extras = [] } = {}) {
  const random = randomOf(seed)
  const rows = Array.from({ length: 800 }, () => {
    const home = {
      pre: 10_000 * Math.exp(random.normal(0, 0.6)),
      claimed: random.chance(0.5) ? random.uniform(500, 1500) : 0,
      pool: +random.chance(0.05),
      zone: random.pick(['North', 'South', 'West']),
      area: Math.exp(random.normal(5, 0.9))
    }
    const after = post(home, random.normal()) - 0.8 * home.claimed
    return { ...home, post: after, 'measured savings': home.pre - after }
  })
  const inputs = inputsOf(csvOf(rows), billingRegression(extras))
  return adviceOf(studyOf(inputs)).map(({ remedy }) => remedy)
}

test('a model that is right gets no advice', () => {
  for (let seed = 1; seed <= 20; seed++)
    expect(remediesFor(({ pre }, noise) => pre + 300 * noise, { seed, extras: ['area'] })).toEqual([])
})

test('the pool is offered, and never a column that restates the outcome', () => {
  expect(remediesFor(({ pre, pool }, noise) => pre + 1200 * pool + 300 * noise)).toEqual([{ add: 'pool' }])
})

test('a column is no longer offered once it is named as the claim', () => {
  const random = randomOf(5)
  const rows = Array.from({ length: 800 }, () => {
    const [x, pool] = [random.normal(), +random.chance(0.05)]
    return [x, pool, x + 4 * pool + random.normal()]
  })
  const model = { outcome: 'y', terms: ['x'], headline: { term: 'x' } }
  const remedies = (claimed?: string) =>
    adviceOf(studyOf(inputsOf(['x,pool,y', ...rows].join('\n'), { model, claimed }))).map(({ remedy }) => remedy)
  expect(remedies()).toEqual([{ add: 'pool' }])
  expect(remedies('pool')).toEqual([])
})

test('noise in proportion to size gets weights of one over its square', () => {
  expect(remediesFor(({ pre }, noise) => pre * (1 + 0.1 * noise))).toEqual([{ size: { power: ['pre', 2] } }])
})

test('weights are not offered where a few near-empty homes would then carry the answer', () => {
  const random = randomOf(5)
  const rows = Array.from({ length: 800 }, (_, i) => {
    const pre = i < 3 ? 5 + i : 10_000 * Math.exp(random.normal(0, 0.6))
    const claimed = random.uniform(0, 1500)
    return [pre, claimed, i < 3 ? 4000 * i : pre * (1 + 0.1 * random.normal()) - 0.8 * claimed]
  })
  const inputs = inputsOf(['pre,claimed,post', ...rows].join('\n'), billingRegression())
  expect(adviceOf(studyOf(inputs))).toEqual([{ finding: expect.stringContaining('less precise here') }])
})

test('a curved effect gets its square or its log', () => {
  expect(remediesFor(({ pre }, noise) => pre + 3e-6 * pre ** 2 + 300 * noise)).toContainEqual({
    add: { power: ['pre', 2] }
  })
  expect(remediesFor(({ pre, area }, noise) => pre + 500 * Math.log(area) + 300 * noise, { extras: ['area'] })).toEqual(
    [{ replace: 'area', by: { log: 'area' } }]
  )
})

test('effects that multiply get a log outcome', () => {
  const random = randomOf(3)
  const rows = Array.from({ length: 500 }, () => {
    const [a, b] = [+random.chance(0.5), +random.chance(0.5)]
    return [a, b, Math.exp(8 + a + b + random.normal(0, 0.2))]
  })
  const model = { outcome: 'y', terms: ['a', 'b'], headline: { term: 'a' } }
  expect(adviceOf(studyOf(inputsOf(['a,b,y', ...rows].join('\n'), { model })))).toMatchObject([
    { remedy: { logOutcome: true } }
  ])
})

test('Longley’s terms are collinear, by R’s variance inflation factors', () => {
  const terms = ['deflator', 'gnp', 'unemployed', 'armed', 'population', 'year']
  const model = { outcome: 'employed', terms, headline: { term: 'armed' } }
  const study = studyOf(inputsOf(readFileSync('resources/examples/longley.csv', 'utf8'), { model }))
  // diag(solve(cor(longley[1:6])))
  const fromR = [135.53244, 1788.51348, 33.61889, 3.58893, 399.15102, 758.9806]
  study.fit
    .inflation()
    .slice(1)
    .forEach((factor, j) => expect(factor).toBeCloseTo(fromR[j], 3))
  expect(adviceOf(study).at(-1).finding).toMatch(/^deflator, gnp, unemployed, population and year nearly repeat/)
})

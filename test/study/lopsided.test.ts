import { drawCases } from '@main/stats/draw'
import { randomOf } from '@main/stats/random'
import { cutoffCurve } from '@main/study/compare/cutoff-curve'
import { flagsBy } from '@main/study/diagnose/flags'
import { prepareSteps } from '@main/study/scenarios/prepare-steps'
import { runSteps } from '@main/study/scenarios/run-steps'
import { awaitOutcome } from '@main/study/scenarios/await-outcome'
import { sparedGroups } from '@main/study/scenarios/spared'
import { ruleWords } from '@shared/scenarios/words'
import { mean, quantile } from 'd3-array'
import { expect, test } from 'vitest'
import { bruteFit, expectClose, simulatedRows } from '../stats/brute-force'
import { studyFrom } from './studies'

/** One customer in `every` took part. The model has usage before, taking part, and the claim. */
const program = (every, n = 160) =>
  simulatedRows(97531, n, 3).map(({ x, y, w }, id) => {
    const took = +(id % every === 0)
    return { id, took, w, y: y - 3 * x[2] * (1 - took), x: [1, x[1], took, took * x[2]] }
  })

const studyOf = (rows, plan = {}) =>
  studyFrom(
    rows.map(({ x, y, w, took }) => ({ y, w, pre: x[1], took, claim: x[3], group: took ? 'Treated' : 'Control' })),
    {
      participant: 'took',
      model: { outcome: 'y', terms: ['pre', 'took', 'claim'], weights: 'w', headline: { term: 'claim' } },
      ...plan
    }
  )

/** Each customer's score by really leaving them out, and the cutoff of their side. */
function judged(rows, measure, level, sideOf = (row) => row.took) {
  const { b, e, h, s, p, x, unscaled } = bruteFit(rows)
  const share = x
    .mmul(unscaled)
    .getColumn(3)
    .map((entry) => entry ** 2 / unscaled.get(3, 3))
  return rows.map((row, i) => {
    const rest = bruteFit(rows.filter((_, k) => k !== i))
    const [hBar, qBar] = [h, share].map((values) => mean(values.filter((_, k) => sideOf(rows[k]) === sideOf(row))))
    const dfbetas = b.map((value, j) => Math.abs(value - rest.b[j]) / (rest.s * Math.sqrt(unscaled.get(j, j))))
    return {
      leverage: [h[i], (level === 'low' ? 2 : 3) * hBar],
      dffits: [Math.abs(e[i] * Math.sqrt(h[i])) / (rest.s * (1 - h[i])), 2 * Math.sqrt(hBar)],
      dfbetas: [dfbetas[3], 2 * Math.sqrt(qBar)],
      dfbetasMax: [Math.max(...dfbetas), 2 * Math.sqrt(hBar / p)],
      cook: [(e[i] ** 2 * h[i]) / (p * s * s * (1 - h[i]) ** 2), (4 * hBar) / p],
      covratio: [Math.abs((rest.s / s) ** (2 * p) / (1 - h[i]) - 1), 3 * hBar]
    }[measure]
  })
}

const survivors = (rows, ...rule) => {
  const all = judged(rows, ...rule)
  return rows.filter((_, i) => all[i][0] <= all[i][1])
}

test.each([
  ['leverage', 'low'],
  ['leverage', 'high'],
  ['dffits', 'low'],
  ['dfbetas', 'low'],
  ['dfbetasMax', 'low'],
  ['cook', 'low'],
  ['covratio', 'low']
])('%s, %s: each side has its own cutoff, anew in each round and in a draw', async (measure, cutoff) => {
  const rows = program(8)
  const study = studyOf(rows)
  const scenario = { steps: [{ rules: [{ measure, cutoff }], passes: 2 }] }
  const first = survivors(rows, measure, cutoff)
  const left = survivors(first, measure, cutoff)
  const outcome = await awaitOutcome(study, scenario)
  expect([...outcome.flagged]).toEqual(rows.filter((row) => !left.includes(row)).map(({ id }) => id))
  expectClose([outcome.headline.estimate], [bruteFit(left).b[3]])
  const { indices } = await flagsBy(study, { measure, cutoff })
  expect([...indices]).toEqual(rows.filter((row) => !first.includes(row)).map(({ id }) => id))

  const counts = new Float64Array(rows.length)
  drawCases(randomOf(5), counts)
  const copied = rows.flatMap((row, i) => Array(counts[i]).fill(row))
  const { passes } = runSteps(prepareSteps(study, scenario), { counts })
  expectClose([passes[0].estimate], [bruteFit(survivors(copied, measure, cutoff)).b[3]])
})

test.each([
  ['a third took part', program(3, 159), {}],
  ['everyone took part', program(8), { participant: 1, spareGroups: false }],
  ['the plan does not say who did', program(8), { participant: undefined, spareGroups: false }]
])('where %s, cutoffs are the textbook’s', async (_, rows, plan) => {
  const { n, passes } = await awaitOutcome(studyOf(rows, plan), {
    steps: [{ rules: [{ measure: 'cook', cutoff: 'low' }] }]
  })
  expect(n).toBe(survivors(rows, 'cook', 'low', () => 0).length)
  expect(passes[0].limits).toEqual([{ cutoff: expect.closeTo(4 / rows.length, 12) }])
})

test('a side is never a spared group, however small, and whatever column stands for it', () => {
  const rows = program(40, 240)
  for (const term of ['took', { category: 'group' }]) {
    const model = { outcome: 'y', terms: ['pre', term, 'claim'], headline: { term: 'claim' } }
    expect(sparedGroups(studyOf(rows, { model }), 'dfbetas')).toEqual([])
    expect(sparedGroups(studyOf(rows, { model, participant: undefined }), 'dfbetas')).toHaveLength(1)
  }
})

test('a curve runs by multiples of each side’s low cutoff, and its points are scenarios', async () => {
  const study = studyOf(program(8))
  const { bySide, marks, points } = cutoffCurve(study, 'leverage')
  const screen = (cutoff) => awaitOutcome(study, { steps: [{ rules: [{ measure: 'leverage', cutoff }] }] })
  expect([bySide, marks.map(({ cutoff }) => cutoff)]).toEqual([true, [expect.closeTo(1.5), 1]])
  for (const { name, removed } of marks) expect((await screen(name)).removed).toHaveLength(removed)
  for (const { cutoff, estimate } of points.slice(1, 20)) {
    expectClose([(await screen({ timesLow: cutoff })).headline.estimate], [estimate])
  }
  expect(cutoffCurve(study, 'dffits').marks.map(({ name }) => name)).toEqual(['low'])
  expect(cutoffCurve(study, 'rstudent').bySide).toBe(false)
})

test('percentiles can be taken within each side, and the words give both sides’ numbers', async () => {
  const rows = program(4)
  const rule = { variable: 'y', percentile: 5, bySide: true }
  const { flagged, passes } = await awaitOutcome(studyOf(rows), { steps: [{ rules: [rule] }] })
  const bound = (took, p) =>
    quantile(
      rows.filter((row) => row.took === took),
      p,
      ({ y }) => y
    )
  expect([...flagged]).toEqual(
    rows.filter(({ y, took }) => y < bound(took, 0.05) || y > bound(took, 0.95)).map(({ id }) => id)
  )
  expect(ruleWords(rule, passes[0].limits[0])).toMatch(/5% of their side .*for participants and .* comparison group/)
  expect(ruleWords({ measure: 'dffits', cutoff: 'low' }, { cutoff: 0.5, comparison: { cutoff: 0.125 } })).toMatch(
    /2√h̄, here 0\.50* for participants and 0\.125 for the comparison group/
  )
})

import { curveOf } from '@main/study/scenarios/curve'
import { awaitFragility } from '@main/study/scenarios/fragility'
import { diagnosticOf } from '@main/study/diagnostics'
import { headlineWithout } from '@main/study/estimates'
import { coefficientsOf } from '@main/study/scenarios/scenario-outcome'
import { runSteps } from '@main/study/scenarios/run-steps'
import { prepareSteps } from '@main/study/scenarios/prepare-steps'
import { diagnosticKeys } from '@shared/diagnostics'
import type { Rule, Step } from '@shared/plan/scenario'
import fc from 'fast-check'
import { determinant } from 'ml-matrix'
import { expect, test } from 'vitest'
import { anyRows, bruteFit, expectClose, type Row, simulatedRows } from '../stats/brute-force'
import { scenarioOutcome, studyOfRows } from './studies'

const headlineOf = (rows: Row[]) => -bruteFit(rows).b[1]
const without = (rows: Row[], gone: ArrayLike<number>) => {
  const set = new Set(Array.from(gone))
  return rows.filter((_, i) => !set.has(i))
}

/** Each deletion measure by its definition: by really leaving the row out. */
function deletionDiagnostics(rows: Row[]) {
  const full = bruteFit(rows)
  return rows.map(({ x, y, w }, i) => {
    const rest = bruteFit(without(rows, [i]))
    const predicted = Math.sqrt(w) * (y - x.reduce((sum, value, j) => sum + value * rest.b[j], 0))
    const shift = full.b.map((b, j) => b - rest.b[j])
    const moves = full.x.to2DArray().map((row) => row.reduce((sum, value, j) => sum + value * shift[j], 0))
    const dfbetas = shift.map((change, j) => change / (rest.s * Math.sqrt(full.unscaled.get(j, j))))
    return {
      leverage: full.h[i],
      predictedResidual: predicted,
      rstudent: (predicted * Math.sqrt(1 - full.h[i])) / rest.s,
      dffits: moves[i] / (rest.s * Math.sqrt(full.h[i])),
      dfbetas: -dfbetas[1],
      dfbetasMax: Math.max(...dfbetas.map(Math.abs)),
      cook: moves.reduce((sum, move) => sum + move ** 2, 0) / (full.p * full.s ** 2),
      covratio: ((rest.s / full.s) ** (2 * full.p) * determinant(rest.unscaled)) / determinant(full.unscaled)
    }
  })
}

test('measures equal what leaving each row out gives', () => {
  fc.assert(
    fc.property(anyRows(70, 3), (rows) => {
      const expected = deletionDiagnostics(rows)
      const study = studyOfRows(rows)
      for (const key of Object.keys(expected[0]) as (keyof (typeof expected)[0])[]) {
        expectClose(
          diagnosticOf(study, key),
          expected.map((row) => row[key]),
          1e-7
        )
      }
    }),
    { numRuns: 10 }
  )
})

const anyStep = (rule: fc.Arbitrary<Rule>): fc.Arbitrary<Required<Step>> =>
  fc
    .record({
      rules: fc.array(rule, { minLength: 1, maxLength: 3 }),
      atLeast: fc.integer({ min: 1, max: 2 }),
      weight: fc.constantFrom(0, 0, 0.3),
      passes: fc.integer({ min: 1, max: 3 })
    })
    .map((step) => ({ ...step, atLeast: Math.min(step.atLeast, step.rules.length) }))

const simpleRules: Record<string, { rule: Rule; flags(rows: Row[]): boolean[] }> = {
  leverage: {
    rule: { measure: 'leverage', cutoff: 'high' },
    flags: (rows) => bruteFit(rows).h.map((h) => h > (3 * rows[0].x.length) / rows.length)
  },
  dffits: {
    rule: { measure: 'dffits', cutoff: 'low' },
    flags: (rows) =>
      deletionDiagnostics(rows).map((m) => Math.abs(m.dffits) > 2 * Math.sqrt(rows[0].x.length / rows.length))
  },
  dfbetas: {
    rule: { measure: 'dfbetas', cutoff: 0.3 },
    flags: (rows) => deletionDiagnostics(rows).map((m) => Math.abs(m.dfbetas) > 0.3)
  },
  range: { rule: { variable: 'x1', min: 0.45 }, flags: (rows) => rows.map(({ x }) => x[1] < 0.45) }
}

test('a scenario equals refitting from scratch at every pass', () => {
  const known = Object.values(simpleRules)
  const steps = fc.array(anyStep(fc.constantFrom(...known.map(({ rule }) => rule))), { minLength: 1, maxLength: 2 })
  fc.assert(
    fc.property(anyRows(55, 3), steps, (all, steps) => {
      let rows = all.map((row, index) => ({ ...row, index }))
      const [passes, treated] = [[] as number[], new Set<number>()]
      for (const { rules, atLeast, weight, passes: most } of steps) {
        for (let pass = 0; pass < most; pass++) {
          const flags = rules.map((rule) => known.find((one) => one.rule === rule)!.flags(rows))
          const hit = rows.filter((row, i) => row.index > 0 && flags.filter((flag) => flag[i]).length >= atLeast)
          for (const row of hit) treated.add(row.index)
          rows = rows.map((row) => (hit.includes(row) ? { ...row, w: row.w * weight } : row)).filter(({ w }) => w > 0)
          fc.pre(rows.length > 10)
          passes.push(hit.length, rows.length, headlineOf(rows))
          if (hit.length === 0) break
        }
      }
      const study = studyOfRows(all, { decisions: [{ id: '1', action: 'keep' }] })
      const outcome = scenarioOutcome(study, { steps })
      expectClose(
        outcome.passes.flatMap(({ flagged, n, estimate }) => [flagged, n, estimate]),
        passes
      )
      expect([...outcome.flagged]).toEqual([...treated].sort((a, b) => a - b))
      const { x, unscaled, e, h, b } = bruteFit(rows)
      const pulls = x.mmul(unscaled).getColumn(1)
      const se = Math.hypot(...pulls.map((pull, i) => (pull * e[i]) / (1 - h[i])))
      expectClose([outcome.headline!.se, coefficientsOf(study, outcome)![1].se], [se, se])
      expectClose(outcome.coefficients!, b)
    }),
    { numRuns: 15 }
  )
})

test('counts are copies: a draw gives what its rows written out give', () => {
  const withCutoffs = diagnosticKeys.filter((key) => key !== 'residual' && key !== 'predictedResidual')
  const rule = fc.oneof(
    fc.record({ measure: fc.constantFrom(...withCutoffs), cutoff: fc.constantFrom('low' as const, 'high' as const) }),
    fc.constantFrom<Rule>({ variable: 'y', sd: 2 }, { variable: 'x1', percentile: 4 })
  )
  fc.assert(
    fc.property(anyRows(150, 5), anyStep(rule), fc.infiniteStream(fc.noBias(fc.nat())), (rows, step, stream) => {
      const counts = new Float64Array(rows.length)
      const drawn = rows.map(() => stream.next().value % rows.length)
      for (const index of drawn) counts[index]++
      const { passes } = runSteps(prepareSteps(studyOfRows(rows), { steps: [step] }), { counts })
      const written = scenarioOutcome(studyOfRows(drawn.map((index) => rows[index])), { steps: [step] }).passes
      const figures = (all: typeof passes) => all.flatMap(({ flagged, n, estimate }) => [flagged, n, estimate])
      expectClose(figures(passes), figures(written), 1e-7)
    }),
    { numRuns: 60 }
  )
})

test('a curve equals a refit at every cutoff', () => {
  fc.assert(
    fc.property(anyRows(120), fc.constantFrom(...diagnosticKeys), (rows, measure) => {
      const study = studyOfRows(rows)
      const scores = Array.from(diagnosticOf(study, measure), (value) => Math.abs(value - +(measure === 'covratio')))
      const order = [...rows.keys()].sort((a, b) => scores[b] - scores[a]).slice(0, (rows.length >> 1) + 1)
      const curve = curveOf(study, measure)
      expect([...curve.rows]).toEqual(order)
      expectClose(
        curve.cutoff,
        order.map((index) => scores[index])
      )
      expectClose(
        curve.estimate,
        order.map((_, k) => headlineOf(without(rows, order.slice(0, k))))
      )
    }),
    { numRuns: 20 }
  )
})

test('a long curve, and a refit without many rows, hold across chunks of rows', () => {
  const rows = simulatedRows(31_337, 9001, 4)
  const study = studyOfRows(rows)
  const curve = curveOf(study, 'cook')
  for (const k of [0, 1, 1700, 2452, 2453, 4500]) {
    const gone = curve.rows.subarray(0, k)
    const expected = headlineOf(without(rows, gone))
    expectClose([curve.estimate[k], headlineWithout(study, gone)], [expected, expected])
  }
})

test('fragility equals a search that refits after every removal', async () => {
  await fc.assert(
    fc.asyncProperty(anyRows(500, 4), fc.double({ min: -1, max: 1, noNaN: true }), async (all, offset) => {
      fc.pre(Math.abs(offset) > 1e-6)
      const target = headlineOf(all) + offset
      let rows = all.map((row, index) => ({ ...row, index }))
      const [removed, path]: number[][] = [[], []]
      while (removed.length < Math.floor(all.length / 10) && (headlineOf(rows) - target) * offset < 0) {
        const { x, unscaled, e, h } = bruteFit(rows)
        const gains = x
          .mmul(unscaled)
          .getColumn(1)
          .map((pull, i) => (offset * pull * e[i]) / (1 - h[i]))
        const best = gains.indexOf(Math.max(...gains))
        removed.push(rows[best].index)
        rows = without(rows, [best]) as typeof rows
        path.push(headlineOf(rows))
      }
      const found = await awaitFragility(studyOfRows(all), target)
      expect([...found.removed]).toEqual(removed)
      expectClose(found.path, path)
      expect(found.reached).toBe((headlineOf(rows) - target) * offset >= 0)
    }),
    { numRuns: 15, examples: [[simulatedRows(2718, 1500, 3), 1]] }
  )
})

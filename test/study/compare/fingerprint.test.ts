import { fingerprintOf } from '@main/study/compare/fingerprint'
import { appliedPlan } from '@shared/agreed-plan/applied-plan'
import { portablePlan } from '@shared/agreed-plan/portable-plan'
import { standardSet } from '@shared/scenarios/standard-set'
import type { Plan } from '@shared/plan/plan'
import { expect, test } from 'vitest'
import { model } from './program'

const plan: Plan = {
  version: 1,
  id: 'id',
  claimed: 'claimed',
  model,
  missing: { pre: [0] },
  include: [{ variable: 'sector', among: ['Office', 'Retail'] }],
  scenarios: standardSet
}
const screen = (step) => ({
  scenarios: [...standardSet, { name: 'x', steps: [{ rules: [{ variable: 'pre', sd: 3 }], ...step }] }]
})

test('the fingerprint ignores names, order, letter case, spelled-out defaults and decisions', () => {
  const same: Partial<Plan>[] = [
    { scenarios: standardSet.toReversed().map((scenario, place) => ({ ...scenario, name: String(place) })) },
    { scenarios: standardSet.slice(1).map((scenario) => ({ estimator: 'ols', ...scenario })) },
    { model: { errors: 'hc3', intercept: true, ...model, outcome: ' POST' }, confidence: 0.9, spareGroups: true },
    { placebo: true, rehearsal: { rate: 1 }, unit: 'kWh', combine: {} },
    { include: [{ among: ['retail', 'office'], variable: 'Sector' }] },
    { decisions: [{ id: 'K1', action: 'exclude' }], curves: ['cook'], program: { claimedTotal: 5 }, id: 'account' }
  ]
  expect(fingerprintOf(plan)).toMatch(/^[\dA-F]{4}-[\dA-F]{4}-[\dA-F]{4}$/)
  for (const change of same) expect(fingerprintOf({ ...plan, ...change })).toBe(fingerprintOf(plan))
})

test('any change to the model, eligibility or scenarios changes it', () => {
  const changes: Partial<Plan>[] = [
    {},
    { model: { ...model, terms: [...model.terms, 'sqft'] } },
    { model: { ...model, weights: 'pre' } },
    { model: { ...model, errors: 'hc1' } },
    { include: [{ variable: 'sector', among: ['Office'] }] },
    { missing: {} },
    { fill: { claimed: 0 } },
    { spareGroups: false },
    { participant: 'claimed' },
    { sampling: { weights: 'sqft' } },
    { panel: {} },
    { panel: { leastMonths: 3 } },
    { match: {} },
    { match: { neighbours: 2 } },
    { bills: { installed: 'date' } },
    { bills: { installed: 'date', match: {} } },
    { bills: { installed: 'date', laterFrom: '2024-12-01' } },
    { bills: { installed: 'date', leastDays: 200 } },
    { confidence: 0.8 },
    { scenarios: standardSet.slice(0, -1) },
    { scenarios: [...standardSet.slice(0, -1), { name: 'MM', estimator: 'mm', tuning: [3] }] },
    screen({}),
    screen({ passes: 2 }),
    screen({ weight: 0.5 }),
    screen({ rules: [{ ids: ['K1'] }] })
  ]
  expect(new Set(changes.map((change) => fingerprintOf({ ...plan, ...change }))).size).toBe(changes.length)
})

test('it holds through one renaming of columns after another, but not if a term then changes', () => {
  const applied = (saved, matches): Plan => ({
    version: 1,
    ...appliedPlan({ version: 1 }, portablePlan(saved).plan, new Map(Object.entries(matches)))
  })
  const once = applied(plan, { pre: 'Baseline', post: 'Reporting' })
  const twice = applied(once, { Baseline: 'kwh_before', Reporting: 'post' })
  expect(twice.agreedNames).toEqual({ kwh_before: 'pre' })
  expect([once, twice].map(fingerprintOf)).toEqual([fingerprintOf(plan), fingerprintOf(plan)])
  expect(fingerprintOf({ ...twice, model, missing: plan.missing })).not.toBe(fingerprintOf(plan))
})

import { suggestMatches } from '@shared/agreed-plan/match-columns'
import { planColumns } from '@shared/agreed-plan/plan-columns'
import { appliedPlan } from '@shared/agreed-plan/applied-plan'
import { portablePlan } from '@shared/agreed-plan/portable-plan'
import { parsePlan } from '@shared/plan/parse'
import type { Plan } from '@shared/plan/plan'
import { expect, test } from 'vitest'

const model = {
  outcome: 'post',
  terms: ['pre', 'claimed', { category: 'zone' }],
  headline: { term: 'claimed', scale: -1 }
}
const plan: Plan = {
  version: 1,
  id: 'account',
  source: { sheet: 'Q3' },
  claimed: 'claimed',
  design: { kind: 'realization', pre: 'pre', post: 'post', claimed: 'claimed' },
  model,
  savedModels: [{ name: 'Logs', model: { ...model, terms: [{ log: 'sqft' }, 'claimed'] } }],
  missing: { pre: [0], Account: ['77001'] },
  include: [
    { variable: 'ACCOUNT', among: ['77002'] },
    { variable: 'pre', min: 100 }
  ],
  decisions: [{ id: '77003', action: 'exclude', reason: 'Vacant' }],
  scenarios: [
    { name: 'Without 77004', steps: [{ rules: [{ ids: ['77004'] }] }] },
    { name: 'Old accounts', steps: [{ rules: [{ variable: 'account', min: 77005 }] }] },
    { name: 'Zone', steps: [{ rules: [{ measure: 'dfbetas', cutoff: 'low', coefficient: 'zone: Coast' }] }] }
  ],
  bootstraps: [{ scenario: 'Without 77004' }, { scenario: 'Zone' }],
  reported: { scenario: 'Zone', reason: 'Since 77006 is a mill' },
  program: { claimedTotal: 77007 }
}

test('a saved plan names no customer, and says what it had to leave out', () => {
  const portable = portablePlan(plan)
  expect(JSON.stringify(portable.plan)).not.toMatch(/7700|Vacant|Q3/)
  expect(portable.leftOut).toEqual(['Without 77004', 'Old accounts', 'Eligibility by id'])
  expect(parsePlan(JSON.parse(JSON.stringify(portable.plan)))).toMatchObject({
    model,
    include: [{ variable: 'pre', min: 100 }],
    bootstraps: [{ scenario: 'Zone' }],
    reported: { scenario: 'Zone' }
  })
})

test('applying renames every column, replaces the rules, and keeps the study’s ids and decisions', () => {
  const saved = portablePlan(plan).plan
  expect(planColumns(saved).sort()).toEqual(['claimed', 'post', 'pre', 'sqft', 'zone'])
  const current: Plan = { version: 1, id: 'Site', fill: { other: 0 }, decisions: [{ id: 'S1', action: 'keep' }] }
  const matches = new Map(planColumns(saved).map((name) => [name, name === 'pre' ? '__proto__' : `New ${name}`]))
  const applied = parsePlan({ ...current, ...appliedPlan(current, saved, matches) })
  expect(planColumns(applied).sort()).toEqual(['New claimed', 'New post', 'New sqft', 'New zone', '__proto__'])
  expect(applied).toMatchObject({ id: 'Site', fill: undefined, decisions: current.decisions })
  expect(applied.scenarios?.[0].steps?.[0].rules[0]).toMatchObject({ coefficient: 'New zone: Coast' })
})

test('columns match by name, then by meaning, and never by a guess between two', () => {
  const matches = (wanted, available) => Object.fromEntries(suggestMatches(wanted, available))
  expect(
    matches(['Pre kWh', 'Post kWh', 'Claimed kWh', 'zone'], ['ZONE', 'kwh_after', 'predicted_kwh', 'BaselineKwh'])
  ).toEqual({
    'Pre kWh': 'BaselineKwh',
    'Post kWh': 'kwh_after',
    'Claimed kWh': 'predicted_kwh',
    zone: 'ZONE'
  })
  expect(matches(['pre_kwh', 'pre_usage'], ['post_kwh', 'pre_gas', 'pre_oil'])).toEqual({})
})

test('a plan whose only id is the bills’ account is saved without the accounts that it names', () => {
  const include = [{ variable: 'Account', among: ['7310007'] }]
  const { plan, leftOut } = portablePlan({ version: 1, bills: { account: 'account' }, include })
  expect(JSON.stringify(plan)).not.toContain('7310007')
  expect(leftOut).toEqual(['Eligibility by id'])
})

import { addScenario, keepScenarios, replaceScenario } from '@shared/scenarios/edits'
import { fragilityWords } from '@shared/compare/fragility-words'
import { onionWords } from '@shared/scenarios/rounds'
import { comparisonRows, entriesOf, unfitted } from '@shared/compare/rows'
import { standardSet } from '@shared/scenarios/standard-set'
import { summaryOf } from '@shared/compare/summary'
import { suggestedName, scenarioWords } from '@shared/scenarios/words'
import type { Plan } from '@shared/plan/plan'
import type { Step } from '@shared/plan/scenario'
import { describe, expect, test } from 'vitest'

const dffits: Step = { rules: [{ measure: 'dffits', cutoff: 'low' }] }

test('a scenario in words has every part of it, and no id', () => {
  const battery: Step = {
    rules: [
      { ids: ['0041207'] },
      { variable: { change: ['pre', 'post'] }, min: -0.5, max: 0.5 },
      { measure: 'cook', cutoff: 0.5 }
    ],
    atLeast: 2,
    weight: 0.25
  }
  const scenario = { steps: [{ ...dffits, passes: 5 }, battery], estimator: 'huber' as const, tuning: [2] }
  expect(scenarioWords(scenario, [[{ cutoff: 0.17321 }]])).toBe(
    'Removes customers whose DFFITS is beyond the low cutoff (2√(p/n), here 0.173). Refits and repeats, for up to 5 rounds. ' +
      'Then gives 25% of their weight to customers who meet at least 2 of 3 rules: id is among the 1 customer picked by hand; ' +
      'change from pre to post is below −0.5 or above 0.5; Cook’s distance is above 0.5. ' +
      'Then fits by the Huber estimator, tuned to 2, which gives less weight to customers far from the fit.'
  )
  expect(suggestedName(scenario)).toBe(
    'DFFITS, low, 5 rounds, then Battery, 2 of 3, 25% weight, then Robust, Huber (2)'
  )
})

describe('edits', () => {
  const name = 'DFFITS, low'
  const plan: Plan = {
    version: 1,
    scenarios: standardSet,
    bootstraps: [{ scenario: name }],
    reported: { scenario: name, reason: 'Agreed' }
  }

  test('give every scenario a name of its own, and none the full sample’s', () => {
    expect(addScenario(plan, { steps: [dffits] }).name).toBe('DFFITS, low (2)')
    expect(addScenario({ version: 1 }, { name: 'Full sample', steps: [dffits] }).name).toBe('Full sample (2)')
  })

  test('carry bootstraps and the reported mark through a renaming, and drop them with the scenario', () => {
    const { changes } = replaceScenario(plan, standardSet[5], { name: 'Contract', steps: [dffits] })
    expect(changes).toMatchObject({
      bootstraps: [{ scenario: 'Contract' }],
      reported: { scenario: 'Contract', reason: 'Agreed' }
    })
    expect(keepScenarios(plan, standardSet.slice(0, 5))).toEqual({ scenarios: standardSet.slice(0, 5) })
  })
})

test('rounds settle only when one flags nobody', () => {
  const scenario = { name: '', steps: [{ ...dffits, passes: 3 }] }
  const words = (...rounds) =>
    onionWords({
      scenario,
      passes: rounds.map(([flagged, n, estimate]) => ({ step: 0, flagged, n, estimate, limits: [] }))
    })
  expect(words([5, 95, 0.7], [0, 95, 0.7])).toBe(
    'It settles: round 2 flags nobody, which leaves 95 customers and an answer of 0.700.'
  )
  expect(words([5, 95, 0.7], [4, 91, 0.9], [2, 89, 0.8])).toBe(
    'It does not settle: round 3 still flags 2 customers, and 89 customers are left. From round to round the answer runs between 0.700 and 0.900.'
  )
  expect(words([98, 2, null])).toContain('cannot be fitted')
})

test('a fragility target that is missed is not called safe', () => {
  const finding = { target: 0, reached: false, n: 200, removed: 20, estimate: 0.4, claimedRemoved: null }
  expect(fragilityWords(finding)).toBe(
    'The search stopped at 0.400 after removing 20 customers (10.0% of 200), short of 0. Another set of customers might still reach it.'
  )
})

describe('the summary', () => {
  const plan: Plan = {
    version: 1,
    claimed: 'claimed',
    model: { outcome: 'saved', terms: ['claimed'], headline: { term: 'claimed' } },
    decisions: [{ id: 'A1', action: 'exclude' }],
    scenarios: ['Mild', 'Harsh', 'Broken'].map((name) => ({ name, steps: [dffits] })),
    reported: { scenario: 'Harsh', reason: 'Agreed' }
  }
  const fit = (estimate, removed) => ({
    ...unfitted,
    headline: { estimate, se: 0.06, lower: estimate - 0.1, upper: estimate + 0.1 },
    ...{ n: 101 - removed, removed, claimedRemoved: removed / 50, ratioOfSums: 0.9 }
  })
  const rows = comparisonRows(plan, entriesOf(plan), [
    { fit: fit(0.3, 0) },
    { fit: fit(0.5, 1) },
    { fit: fit(0.55, 3) },
    { fit: fit(0.8, 12), bootstrap: { mean: 0.8, se: 0.1, lower: 0.6, upper: 1, failed: 0 } },
    { fit: { ...unfitted, problem: 'Nobody is left.' } }
  ])

  test('starts from the full sample, hides no exclusion, and names customers only as it is told to', () => {
    const drivers = { customers: [7, 9].map((row) => ({ row, id: `A${row}` })), withoutFirst: 0.6, withoutAll: 0.65 }
    expect(summaryOf(plan, { rows, drivers }, ({ row }) => `C${row}`)).toEqual([
      'In the full sample of 100 customers, the realization rate (regression slope) is 0.500, with a 90% interval of 0.400 to 0.600; the ratio of sums is 0.900.',
      'Before the evaluator’s one decision it was 0.300.',
      'Across 2 scenarios and the full sample it runs from 0.300 (Before decisions) to 0.800 (Harsh). Of the scenarios, 1 falls outside the full sample’s interval, and the range is 2.5 times as wide as that interval.',
      'Customer C7 moves the answer most: without that one it is 0.600, and without C9 too, 0.650.',
      '“Harsh” removes the most customers: 12, with 24.0% of claimed savings.',
      '“Broken” could not be fitted.',
      'The evaluator reports “Harsh”: 0.800 (0.600 to 1.000).',
      expect.stringContaining('typical customer')
    ])
  })

  test('has rows that give no formula’s interval in place of a pending bootstrap', () => {
    expect(rows[2]).toMatchObject({ interval: 'pending', lower: null, upper: null, precision: null })
  })
})

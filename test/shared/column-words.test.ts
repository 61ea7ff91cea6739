import { columnLabel, columnWordsOf, withoutMadeNames } from '@shared/report/column-words'
import { expect, test } from 'vitest'

test('a yearly table’s own usage_before is not called a month’s', () => {
  const plan = { version: 1, usageBefore: 'usage_before' }
  expect(columnWordsOf(plan).inWords('participant × usage_before')).toBe('participant × usage before')
  expect(withoutMadeNames('the column usage_before')).toBe('the column usage before')
  expect(columnLabel('usage_before', plan)).toBe('usage_before')
})

test('the columns made from bills are put into words', () => {
  const plan = { version: 1, bills: {}, panel: {} }
  expect(columnWordsOf(plan).inWords('usage_before')).toBe('usage in the same month before')
  expect(columnLabel('post_usage', plan)).toBe('Usage after')
})

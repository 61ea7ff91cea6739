import { decisionWords } from '@shared/diagnose/words'
import { counted } from '@shared/format'

import { paragraph, tableOf, type Sheet } from '../content'
import type { Context } from './context'

export function decisionSheets({ printedPlan: { decisions = [] } }: Context): Sheet[] {
  const table = tableOf('Decisions', decisions, [
    ['Customer', 'text', ({ id }) => id],
    ['Decision', 'prose', decisionWords],
    decisions.some(({ date }) => date) && ['Date', 'date', ({ date }) => date],
    ['Reason', 'prose', ({ reason }) => reason || 'No reason given']
  ])
  const made = decisions.length ? `${counted(decisions.length, 'decision')} about single customers. ` : ''
  return [
    {
      name: 'Decisions',
      title: 'The evaluator’s decisions',
      lead: `${made}Decisions apply before any scenario, and the source data is never changed.`,
      blocks: [
        decisions.length ? table : paragraph('The evaluator has excluded, kept, reweighted and corrected nobody.')
      ]
    }
  ]
}

import { createHash } from 'node:crypto'
import { agreedRules } from '@shared/agreed-plan/agreed-rules'
import type { Plan } from '@shared/plan/plan'

/** A digest short enough to compare by eye, as "3F9A-07C2-B41E". */
export function shortCode(text: string): string {
  const digest = createHash('sha256').update(text).digest('hex').toUpperCase()
  return [0, 4, 8].map((start) => digest.slice(start, start + 4)).join('-')
}

/** A short code for a plan's model, eligibility and scenarios. It says nothing of the data. */
export const fingerprintOf = (plan: Plan): string => shortCode(agreedRules(plan))

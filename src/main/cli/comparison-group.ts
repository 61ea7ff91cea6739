import { balanceOf } from '@main/study/comparison-group/balance'
import { matchingSummary } from '@main/study/comparison-group/matching'
import type { Analysis } from '@main/study/result'
import { balanceSentence, doubtSentences, matchingSentence } from '@shared/comparison-group/balance-words'
import { placeboSentence } from '@shared/comparison-group/placebo-words'
import { matchPlanOf } from '@shared/plan/match'
import { type Problem, problem } from '@shared/problems'
import { printable } from './printable'

/** Lines on the matching, the balance and the placebo. Balance is for a plan that states who took part, or matches. */
export function comparisonFindings({ study, placebo }: Analysis): { lines: string[]; warnings: Problem[] } {
  const { inputs, plan } = study
  const [match, summary] = [matchPlanOf(plan), matchingSummary(inputs)]
  const balance = plan.participant !== undefined || match ? balanceOf(inputs) : null
  const doubts = match && summary ? Object.values(doubtSentences(summary, match)) : []
  const lines = [
    match && summary && matchingSentence(summary, match, plan.bills !== undefined),
    balance?.lines.length ? balanceSentence(balance) : undefined,
    placebo?.headline && `Placebo: ${placeboSentence(placebo)}`
  ].flatMap((line) => (line ? printable(line) : []))
  return {
    lines: lines.length > 0 ? ['', ...lines] : [],
    warnings: [
      ...(doubts.length > 0 ? [problem('matchesDoubtful', { sentences: doubts })] : []),
      ...(placebo?.problem ? [problem('placeboFailed', { why: placebo.problem })] : [])
    ]
  }
}

import type { Accuracy, Rehearsal, RehearsedRow } from '../queries/rehearsal'

/** A scenario is marked where its worst miss is over this many times the full sample's. */
export const markedAbove = 1.5

export interface Judged {
  row: RehearsedRow
  /** Its largest miss, and the place of the condition that has it. */
  worst: Accuracy
  worstAt: number
}

export interface Verdict {
  /** Every row that has figures. */
  judged: Judged[]
  full: Judged
  /** The smallest worst miss, and the simplest of those that the runs cannot tell from it. */
  best: Judged
  recommended: Judged
  /** The scenarios that miss by much more than the full sample. */
  marked: Judged[]
}

/** What there is to explain to a reader: nothing, another model, a screen for each rule, a robust fit. */
function complexity({ kind, scenario: { steps = [], estimator = 'ols' } }: RehearsedRow): number {
  const screens = steps.reduce((sum, { rules, passes = 1 }) => sum + 1 + rules.length + Number(passes > 1), 0)
  return Number(kind === 'savedModel') + screens + (estimator === 'ols' ? 0 : estimator === 'mm' ? 4 : 3)
}

function judge(row: RehearsedRow): Judged {
  const misses = row.accuracy.map(({ miss }) => miss)
  const worstAt = misses.indexOf(Math.max(...misses))
  return { row, worst: row.accuracy[worstAt], worstAt }
}

/** Undefined until every run is in, and where the full sample itself has no figures. */
export function verdictOf({ rows, isComplete }: Rehearsal): Verdict | undefined {
  const judged = rows.filter(({ accuracy }) => accuracy.length > 0).map(judge)
  const full = judged.find(({ row }) => row.kind === 'fullSample')
  if (!full || !isComplete) return undefined
  const [best, ...others] = judged.toSorted((a, b) => a.worst.miss - b.worst.miss)
  const tied = others.filter(
    ({ worst }) => worst.miss - best.worst.miss <= 2 * Math.hypot(worst.missError, best.worst.missError)
  )
  const [recommended] = [best, ...tied].sort((a, b) => complexity(a.row) - complexity(b.row))
  const marked = judged.filter(({ worst }) => worst.miss > markedAbove * full.worst.miss)
  return { judged, full, best, recommended, marked }
}

export type RehearsalMark = 'recommended' | 'missesMore'
/** By a scenario's name, what the rehearsal found of it. */
export type RehearsalMarks = Map<string, RehearsalMark>

export function marksOf(rehearsal: Rehearsal | undefined): RehearsalMarks {
  const marks: RehearsalMarks = new Map()
  const verdict = rehearsal && verdictOf(rehearsal)
  if (!verdict) return marks
  for (const { row } of verdict.marked) if (row.kind === 'scenario') marks.set(row.name, 'missesMore')
  const { row } = verdict.recommended
  return row.kind === 'savedModel' ? marks : marks.set(row.name, 'recommended')
}

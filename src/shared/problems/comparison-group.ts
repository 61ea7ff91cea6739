import { quoted } from '../format'
import { wayOut } from './audience'

export const comparisonGroupProblems = {
  laterDateDividesNobody: ({ date, lacking }: { date: string; lacking: 'before' | 'from' }) =>
    `Nobody took part ${lacking === 'before' ? `before ${date}` : `from ${date} on`}, so later participants cannot be the comparison group. ` +
    wayOut({ window: 'Change the date under Comparison group, in the Model step.', plan: 'Change "bills.laterFrom".' }),
  nobodyToMatch: () =>
    'There is nobody to choose matches from: matching needs customers who did not take part, with usage of their own. ' +
    wayOut({
      window: 'Add them, or choose Stop matching in the Model step.',
      plan: 'If only the bills have them, set "bills.untracked" to "comparison".'
    }),
  matchColumnLacking: ({ column }: { column: string }) =>
    `Nobody in the pool has a value of ${quoted(column)}, so no match can have the same one as a participant. ` +
    wayOut({ window: 'Untick it under Comparison group, in the Model step.', plan: 'Take it out of "within".' }),
  matchNeedsProgram: () =>
    'Matching needs to know who took part, and their usage before. ' +
    wayOut({ window: 'Choose both in the Data step.', plan: 'Set "participant" and "usageBefore".' }),
  placeboNeedsBills: () => 'A placebo needs bills, since it moves the dates of work back.',
  matchesDoubtful: ({ sentences }: { sentences: string[] }) => sentences.join(' '),
  placeboFailed: ({ why }: { why: string }) => why
}

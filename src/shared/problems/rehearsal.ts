import { count, counted, quoted } from '../format'

export const rehearsalProblems = {
  readsRealOutcome: ({ name }: { name: string }): string =>
    `It cannot be rehearsed: ${quoted(name)} rests on real usage after the work, and cannot be worked out from the planted usage.`,
  listNotRehearsed: (): string =>
    'It cannot be rehearsed: its customers were picked by hand, for what was seen in the real data.',
  otherAnswerNotRehearsed: (): string => 'It cannot be rehearsed: it answers another question than the model in use.',
  otherRowsNotRehearsed: (): string => 'It cannot be rehearsed: it is fitted to other months than the model in use.',
  runsFailed: ({ failed, runs }: { failed: number; runs: number }): string =>
    `It could not be fitted in ${count(failed)} of ${counted(runs, 'run')}.`
}

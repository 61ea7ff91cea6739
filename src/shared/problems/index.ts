import { billsProblems } from './bills'
import { comparisonGroupProblems } from './comparison-group'
import { fileProblems } from './files'
import { modelProblems } from './model'
import { monthlyProblems } from './monthly'
import { planProblems } from './plan'
import { programProblems } from './program'
import { projectProblems } from './project'
import { rehearsalProblems } from './rehearsal'
import { reportProblems } from './report'
import { robustProblems } from './robust'
import { samplingProblems } from './sampling'
import { weatherProblems } from './weather'
import { workProblems } from './work'

const wording = {
  ...fileProblems,
  ...planProblems,
  ...modelProblems,
  ...monthlyProblems,
  ...programProblems,
  ...samplingProblems,
  ...robustProblems,
  ...rehearsalProblems,
  ...billsProblems,
  ...comparisonGroupProblems,
  ...weatherProblems,
  ...projectProblems,
  ...reportProblems,
  ...workProblems
}

export type ProblemCode = keyof typeof wording
type Details<Code extends ProblemCode> = Parameters<(typeof wording)[Code]>

/** An expected failure or a warning. The message names the cause and the way out. */
export interface Problem {
  code: ProblemCode
  message: string
}

export function problem<Code extends ProblemCode>(code: Code, ...details: Details<Code>): Problem {
  const word = wording[code] as (...details: unknown[]) => string
  return { code, message: word(...details) }
}

/** Carries a problem out of the stage that met it, up to the thread's or the command line's edge. */
export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message)
  }
}

export function refuse<Code extends ProblemCode>(code: Code, ...details: Details<Code>): never {
  throw new Refusal(problem(code, ...details))
}

export function problemOf(error: unknown): Problem {
  if (error instanceof Refusal) return error.problem
  // Any module may meet it as it loads, a library's included, so it is told here.
  if (error instanceof RangeError && /^WebAssembly.*memory/i.test(error.message)) return problem('memoryNotReserved')
  return problem('unexpected', { detail: error instanceof Error ? error.message : String(error) })
}

/** What crosses a thread or process boundary in place of an exception. */
export type Outcome<Value> = { ok: true; value: Value } | { ok: false; problem: Problem }

export async function outcomeOf<Value>(work: () => Value | Promise<Value>): Promise<Outcome<Value>> {
  try {
    return { ok: true, value: await work() }
  } catch (error) {
    const met = problemOf(error)
    if (met.code === 'unexpected' && !(error instanceof Refusal)) console.error(error)
    return { ok: false, problem: met }
  }
}

export function valueOf<Value>(outcome: Outcome<Value>): Value {
  if (!outcome.ok) throw new Refusal(outcome.problem)
  return outcome.value
}

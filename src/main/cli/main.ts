import { setEnvironmentData } from 'node:worker_threads'
import { outcomeOf } from '@shared/problems'
import { speakTo } from '@shared/problems/audience'
import { CommanderError } from 'commander'
import { type Options, parseOptions } from './options'
import { printable } from './printable'

const exitCodes = { result: 0, fault: 1, refusal: 2 }

/** Runs the command with these arguments, and returns its exit code. */
export async function main(parameters: string[]): Promise<number> {
  speakTo('plan')
  setEnvironmentData('audience', 'plan')
  let options: Options
  try {
    options = parseOptions(parameters)
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error
    return error.exitCode === 0 ? exitCodes.result : exitCodes.refusal
  }
  // The kernels take their memory as they load, which a limit on the process may refuse.
  const outcome = await outcomeOf(async () => (await import('./run')).run(options))
  if (outcome.ok) return exitCodes.result
  console.error(printable(outcome.problem.message))
  return ['unexpected', 'engineStopped'].includes(outcome.problem.code) ? exitCodes.fault : exitCodes.refusal
}

import { readingRequestId, type Calls } from '@shared/ipc'
import type { Outcome } from '@shared/problems'
import { activity } from './activity.svelte'
import { toasts } from './toasts.svelte'

/** The value, or undefined once the problem has been shown. */
export function valueOrToast<Value>(outcome: Outcome<Value>): Value | undefined {
  if (outcome.ok) return outcome.value
  if (outcome.problem.code !== 'cancelled') toasts.problem(outcome.problem.message)
  return undefined
}

const movesFiles = new Set<keyof Calls>(['open', 'openExample', 'pickFiles', 'save'])

/** Calls the shell. A problem is shown to the user, and the answer is then undefined. */
export async function shell<Name extends keyof Calls>(
  name: Name,
  ...argument: Parameters<Calls[Name]>
): Promise<ReturnType<Calls[Name]> | undefined> {
  const call = (): Promise<Outcome<ReturnType<Calls[Name]>>> => window.leverpoint.call(name, ...argument)
  if (!movesFiles.has(name)) return valueOrToast(await call())
  toasts.dismissProblems()
  return valueOrToast(await activity.track(call, readingRequestId))
}

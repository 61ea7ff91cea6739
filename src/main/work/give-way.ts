import { constants, getPriority, setPriority } from 'node:os'

const { PRIORITY_BELOW_NORMAL, PRIORITY_LOW } = constants.priority
const priorities = { answers: PRIORITY_BELOW_NORMAL, longWork: PRIORITY_LOW }

/** Lets the window draw first where cores are few. Only on Linux does this lower the thread alone, and not its whole process. */
export function giveWay(doing: keyof typeof priorities): void {
  if (process.platform !== 'linux' || !process.versions.electron) return
  // Raising a priority that is already lower is not allowed.
  setPriority(Math.max(getPriority(), priorities[doing]))
}

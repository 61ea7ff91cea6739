import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'

/** For every worker thread. Electron's own limit lets each keep about 80 MB of garbage. */
export const resourceLimits = { maxYoungGenerationSizeMb: 12 }

const growthBytes = 24e6
/** Under this, the time that a collection takes is worth more than the memory. */
const roomyBytes = 600e6
let collect: (() => void) | undefined
let lowest = process.memoryUsage.rss()

/**
 * Frees this thread's garbage once the process has grown. Left alone, V8 would keep it for long: it does not count
 * shared memory, and seldom collects in a thread that is waiting.
 */
export function collectIfGrown(): void {
  const size = process.memoryUsage.rss()
  lowest = Math.min(lowest, size)
  if (size < Math.max(roomyBytes, lowest + growthBytes)) return
  if (!collect) setFlagsFromString('--expose-gc')
  collect ??= runInNewContext('gc') as () => void
  collect()
  lowest = process.memoryUsage.rss()
}

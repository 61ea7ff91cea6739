import { wayOut } from './audience'

export const workProblems = {
  cancelled: (): string => 'Cancelled.',
  noData: (): string => 'Open a data file first.',
  engineStopped: (): string =>
    'The calculation stopped unexpectedly, perhaps for lack of memory. Your data and your work are intact: try again.',
  memoryNotReserved: (): string =>
    `Leverpoint cannot reserve the address space that its calculations need. ${wayOut({
      window: 'Ask whoever manages this computer to lift its limit on virtual memory.',
      plan: 'Lift the limit on virtual memory (ulimit -v), or set LEVERPOINT_THREADS=1 and NODE_OPTIONS=--disable-wasm-trap-handler.'
    })}`,
  unexpected: ({ detail }: { detail: string }): string =>
    `Leverpoint met a fault of its own (${detail}). Your data and your work are intact.`
}

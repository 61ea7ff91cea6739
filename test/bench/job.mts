export interface Timing {
  seconds: number
  /** Peak resident memory. */
  megabytes?: number
  /** Processor time, which other work on the machine disturbs less. */
  cpuSeconds?: number
}

/** A process or a window that takes longer is ended, and its job fails. */
export const timeLimitMs = 1000 * Number(process.env.BENCH_TIME_LIMIT ?? 240)

/** One row of the table. A file in jobs/ exports a list of them as `jobs`. */
export interface Job {
  /** What selects it: `npm run bench -- huber` runs every job whose name contains that. */
  name: string
  title: string
  customers?: number
  /** The model's columns, intercept included. */
  columns?: number
  target?: { timesR?: number; timesRelease?: number; seconds?: number; megabytes?: number }
  /** `release` is the same job's time in the first release. Throws if the answer is wrong. `withR` is false where R is not installed or not wanted. */
  run(withR: boolean): Promise<Timing & { r?: Timing; release?: Timing }>
}

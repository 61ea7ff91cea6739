import { availableParallelism, cpus, totalmem, type } from 'node:os'
import type { Job, Timing } from './job.mts'

export interface Row {
  job: Job
  /** Absent where the job failed. */
  ours?: Timing
  r?: Timing
  release?: Timing
}

const whole = (value?: number) => (value === undefined ? '' : Math.round(value).toLocaleString('en-US'))
const time = (seconds?: number) =>
  seconds === undefined ? '' : `${Number(seconds.toPrecision(seconds < 1 ? 2 : 3))} s`
const memory = (megabytes?: number) => (megabytes ? `${whole(megabytes)} MB` : '')
const times = (ratio: number) => (Number.isFinite(ratio) ? `${ratio.toFixed(1)}×` : '')

const markdown = (headings: string[], rows: string[][]) =>
  [headings, headings.map((_, j) => (j === 0 ? '---' : '--:')), ...rows]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n')

const judged = (goal: string, met: boolean) => `${goal}: ${met ? 'met' : '**missed**'}`

function verdict({ job: { target = {} }, ours, r, release }: Row): string {
  if (!ours) return '**failed**'
  return [
    target.timesR && r && judged(`${target.timesR}× R`, r.seconds >= target.timesR * ours.seconds),
    target.timesRelease &&
      release &&
      judged(
        `${target.timesRelease}× the first release, which takes ${time(release.seconds)} (${times(release.seconds / ours.seconds)})`,
        release.seconds >= target.timesRelease * ours.seconds
      ),
    target.seconds && judged(time(target.seconds), ours.seconds <= target.seconds),
    target.megabytes && judged(memory(target.megabytes), (ours.megabytes ?? Infinity) <= target.megabytes)
  ]
    .filter(Boolean)
    .join('; ')
}

/** For each job that was also run on ten times the customers, how much more that took. */
const growth = (rows: Row[]) =>
  rows.flatMap(({ job, ours }) => {
    const { customers = NaN } = job
    const isTenfold = ({ job: other }: Row) =>
      other.title === job.title && other.columns === job.columns && other.customers === 10 * customers
    const large = rows.find(isTenfold)?.ours
    if (!ours || !large) return []
    const sizes = `${whole(customers)} to ${whole(10 * customers)}`
    const bytes = (large.megabytes ?? NaN) / (ours.megabytes ?? NaN)
    const seconds = large.seconds / ours.seconds
    const target = judged('12× and 10×', seconds <= 12 && !(bytes > 10))
    return [[job.title, sizes, whole(job.columns), times(seconds), times(bytes), target]]
  })

export function tableOf(rows: Row[], method: string): string {
  const machine = `${cpus()[0].model.trim()}, ${availableParallelism()} cores, ${whole(totalmem() / 2 ** 30)} GB, ${type()}`
  const figures = markdown(
    ['Job', 'Customers', 'Columns', 'Leverpoint', 'Memory', 'R', 'R’s memory', 'Speed against R', 'Target'],
    rows.map((row) => [
      row.job.title,
      whole(row.job.customers),
      whole(row.job.columns),
      time(row.ours?.seconds),
      memory(row.ours?.megabytes),
      time(row.r?.seconds),
      memory(row.r?.megabytes),
      times((row.r?.seconds ?? NaN) / (row.ours?.seconds ?? NaN)),
      verdict(row)
    ])
  )
  const tenfold = growth(rows)
  const scaling = markdown(['Ten times the customers', 'Customers', 'Columns', 'Time', 'Memory', 'Target'], tenfold)
  const heading = `${machine}, Node ${process.versions.node}. ${method}`
  return [heading, figures, ...(tenfold.length > 0 ? [scaling] : [])].join('\n\n')
}

// npm run bench -- [NAME...] [--runs 1] [--no-r] [--list]
// Prints a Markdown table of every job on standard output, and progress on standard error.
// The rows so far are kept in .cache/bench/figures.md.
import { spawnSync } from 'node:child_process'
import { readdirSync, writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { cachePath } from './data.mts'
import type { Job, Timing } from './job.mts'
import { type Row, tableOf } from './table.mts'

const { values: options, positionals: names } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string', default: '1' }, 'no-r': { type: 'boolean' }, list: { type: 'boolean' } }
})

const files = readdirSync(new URL('jobs', import.meta.url)).sort()
const modules: { jobs: Job[] }[] = await Promise.all(files.map((file) => import(`./jobs/${file}`)))
const matches = ({ name }: Job) => names.length === 0 || names.some((part) => new RegExp(part).test(name))
const jobs = modules.flatMap((module) => module.jobs).filter(matches)
const withR = !options['no-r'] && spawnSync('Rscript', ['--version']).status === 0

const median = (timings: Timing[]) => timings.toSorted((a, b) => a.seconds - b.seconds)[timings.length >> 1]

/** A short job's time is noisy and cheap to take again. */
const short = { customers: 100_000, runs: 5, seconds: 3 }

async function rowOf(job: Job): Promise<Row> {
  const start = performance.now()
  const spent = () => (performance.now() - start) / 1000
  const runs = []
  const isShort = () => (job.customers ?? 0) <= short.customers && runs.length < short.runs && spent() < short.seconds
  try {
    do runs.push(await job.run(withR))
    while (runs.length < Number(options.runs) || isShort())
  } catch (error) {
    console.error(`${job.name} FAILED: ${(error as Error).message}`)
    process.exitCode = 1
    return { job }
  }
  const [ours, r] = [median(runs), median(runs.flatMap((run) => run.r ?? []))]
  const release = median(runs.flatMap((run) => run.release ?? []))
  const figures = Object.entries({
    ours: ours.seconds,
    CPU: ours.cpuSeconds,
    R: r?.seconds,
    'first release': release?.seconds,
    'its CPU': release?.cpuSeconds,
    'all runs': spent()
  })
  console.error(`${job.name}: ${figures.flatMap(([name, s]) => (s ? `${name} ${s.toFixed(3)} s` : [])).join(', ')}`)
  return { job, ours, r, release }
}

if (options.list) console.log(jobs.map(({ name }) => name).join('\n'))
else {
  const rows: Row[] = []
  const table = () => tableOf(rows, `The median of ${options.runs} or, for a short job, of up to ${short.runs} runs.`)
  for (const job of jobs) {
    rows.push(await rowOf(job))
    writeFileSync(cachePath('figures.md'), `${table()}\n`)
  }
  console.log(table())
}

import { spawnSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { cachePath } from './data.mts'
import { timeLimitMs, type Timing } from './job.mts'

// Where it is set, Node reads every certificate in it before it runs anything.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined }

function timed(command: string, parameters: string[]) {
  const start = performance.now()
  const run = spawnSync(command, parameters, {
    env,
    timeout: timeLimitMs,
    killSignal: 'SIGKILL',
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe', 'pipe']
  })
  const seconds = (performance.now() - start) / 1000
  if (run.status !== 0) throw new Error(`${command} ${parameters.join(' ')}\n${run.error ?? run.stderr}`)
  return { seconds, stdout: run.stdout, usage: run.output[3] ?? '' }
}

/** A whole Node process, from start to end. */
export function timeNode(parameters: string[]): Timing & { stdout: string } {
  const reporter = join(import.meta.dirname, 'report-usage.cjs')
  const { usage, ...run } = timed(process.execPath, ['--require', reporter, ...parameters])
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(usage)
  return { ...run, megabytes: maxRSS / 1024, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6 }
}

export function planFile(plan: object): string {
  const path = cachePath('plan.json')
  writeFileSync(path, JSON.stringify({ version: 1, ...plan }))
  return path
}

/** The built command line, from file to JSON result. */
export function timeCommandLine(data: string, plan: object, more: string[] = [], command = 'out/main/cli.js') {
  const json = cachePath('result.json')
  const timing = timeNode([command, data, '--plan', planFile(plan), '--json', json, ...more])
  return { ...timing, result: JSON.parse(readFileSync(json, 'utf8')) }
}

/** A script in r/, which ends by passing its numbers to `answer` from r/common.R. */
export function timeR(script: string, parameters: string[], rscript = 'Rscript'): Timing & { answer: number[] } {
  const folder = join(import.meta.dirname, 'r')
  const { seconds, stdout } = timed(rscript, ['--vanilla', join(folder, script), folder, ...parameters])
  const [kilobytes, ...answer] = stdout.trim().split(/\s+/).map(Number)
  return { seconds, megabytes: kilobytes / 1024, answer }
}

/** An R that has fixest: the one in FIXEST_RSCRIPT, or else the usual one. */
export function fixestRscript(): string | undefined {
  const rscript = process.env.FIXEST_RSCRIPT ?? 'Rscript'
  return spawnSync(rscript, ['--vanilla', '-e', 'library(fixest)']).status === 0 ? rscript : undefined
}

export function checkAgreement(ours: number[], theirs: number[], tolerance: number): void {
  const agrees = (value: number, k: number) => Math.abs(value - theirs[k]) <= tolerance * Math.abs(theirs[k])
  if (ours.length !== theirs.length || !ours.every(agrees))
    throw new Error(`we say ${ours}, and the other says ${theirs}`)
}

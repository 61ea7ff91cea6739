import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { cachePath } from './data.mts'

const commit = 'fd3bddf'

/** The first release's command line, built once from git's history with today's packages. */
export function firstRelease(): string {
  const folder = cachePath(`release-${commit}`)
  const command = join(folder, 'out', 'main', 'cli.js')
  if (existsSync(command)) return command
  rmSync(folder, { recursive: true, force: true })
  mkdirSync(folder)
  execFileSync('tar', ['-x', '-C', folder], { input: execFileSync('git', ['archive', commit], { maxBuffer: 2 ** 30 }) })
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction')
  // Its window is not timed, and needs packages that are no longer installed.
  writeFileSync(join(folder, 'src', 'renderer', 'index.html'), '')
  const build = [resolve('node_modules/electron-vite/bin/electron-vite.js'), 'build', '--logLevel', 'error']
  execFileSync(process.execPath, build, { cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] })
  return command
}

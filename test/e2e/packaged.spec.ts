import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { flipFuses, FuseV1Options as Fuse, FuseVersion, getCurrentFuseWire } from '@electron/fuses'
import { expect, test } from './harness'
import { doMainJob } from './main-job'

const [off, on] = [48, 49]

test('the packaged app is hardened, has its licences and examples, and does the main job', async ({
  folder,
  launch
}) => {
  test.skip(process.platform !== 'linux', 'It knows only the layout of the Linux package.')
  test.slow()
  const options = ['--linux', 'dir', `-c.directories.output=${folder}`]
  execFileSync(process.execPath, ['scripts/package.mjs', ...options], { cwd: resolve(__dirname, '../..') })
  const executable = join(folder, 'linux-unpacked/leverpoint-app')

  expect(await getCurrentFuseWire(executable)).toMatchObject({
    [Fuse.RunAsNode]: off,
    [Fuse.EnableNodeOptionsEnvironmentVariable]: off,
    [Fuse.EnableNodeCliInspectArguments]: off,
    [Fuse.GrantFileProtocolExtraPrivileges]: off,
    [Fuse.OnlyLoadAppFromAsar]: on
  })
  const licenses = readFileSync(join(folder, 'linux-unpacked/resources/THIRD-PARTY-LICENSES.txt'), 'utf8')
  for (const name of [
    'plotly.js',
    '@plotly/d3 ',
    'By Kyle Simpson',
    'svelte',
    'zod',
    '@e965/xlsx',
    'rust_xlsxwriter 0.',
    'SIL Open Font License'
  ])
    expect(licenses).toContain(name)

  // Playwright drives the app through the inspector, so this one fuse is put back.
  await flipFuses(executable, { version: FuseVersion.V1, [Fuse.EnableNodeCliInspectArguments]: true })
  const app = await launch({ executable })
  await doMainJob(app)
  await app.answerMessage('Don’t Save')
  await app.openExample('stackloss')
  await app.openFile(app.path('report.xlsx'))
  await app.answerMessage('Don’t Save')
  await app.quit()

  const next = await launch({ executable, args: [app.path('study.leverpoint')] })
  await expect.poll(next.workspace).toMatchObject({ name: 'study', plan: { id: 'account' } })
})

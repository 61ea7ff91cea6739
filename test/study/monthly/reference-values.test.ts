import { spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { headlineOf, summaryOf } from '@main/study/estimates'
import { savingsByMonth } from '@main/study/monthly/by-month'
import { monthlyTableCsv } from '@main/study/monthly/monthly-table'
import { reproductionOf } from '@main/study/monthly/reproduce'
import { studyOf } from '@main/study/study'
import { criticalT } from '@main/stats/student'
import { expect, test } from 'vitest'
import { fixestRscript } from '../../bench/processes.mts'
import { inputsOf } from '../../import/inputs'
import { expectClose } from '../../stats/brute-force'
import fixest from './fixtures/fixest.json'
import { monthlyPlan } from './programs'

const csv = readFileSync(join(import.meta.dirname, 'fixtures/months.csv'))
const effects = { customer: 'customer', none: 'none', seasonal: { customerBy: 'season' } }
const studyWith = (kind, model = {}, more = {}) =>
  studyOf(
    inputsOf(
      csv,
      monthlyPlan({ weights: 'days', errors: 'hc1', ...model }, { panel: { effects: effects[kind] }, ...more })
    )
  )

test.each(Object.keys(effects))('coefficients, clustered errors and R² are fixest’s, with %s effects', (kind) => {
  const study = studyWith(kind)
  const { coefficients, rSquared } = summaryOf(study)
  const own = coefficients.filter(({ name }) => /after|heating/.test(name))
  const { rows, b, se, rSquared: expected } = fixest[kind]
  expectClose(
    own.map(({ estimate }) => 365 * estimate!),
    b.map((value) => 365 * value)
  )
  expectClose(
    [study.fit.rows, ...own.map((row) => 365 * row.se!), rSquared],
    [...rows, ...se.map((value) => 365 * value), ...expected]
  )
})

test('savings by month are fixest’s event study, against the mean of the months before', async () => {
  const { months } = await savingsByMonth(studyWith('customer'))
  const { month, b, se } = fixest.around
  expect(months.map((own) => own.month)).toEqual(month)
  expectClose(
    months.map(({ estimate }) => estimate),
    b.map((value) => -365 * value)
  )
  expectClose(
    months.map(({ estimate, upper }) => (upper - estimate) / criticalT(0.1, 44)),
    se.map((value) => 365 * value)
  )
})

const rscript = fixestRscript()

test.skipIf(!rscript)(
  'the R lines give the headline and its error from the saved table',
  () => {
    const decisions = [
      { id: '4', action: 'exclude', reason: '' },
      { id: '5', action: 'weight', weight: 0.5, reason: '' }
    ]
    const studies = [
      studyWith('customer', {}, { decisions }),
      studyWith('seasonal', { weights: undefined }),
      studyWith('none', { errors: 'hc3' }, { include: [{ variable: 'after', min: 1 }] }),
      studyWith('none', { intercept: false })
    ]
    const folder = mkdtempSync(join(tmpdir(), 'monthly-'))
    for (const study of studies) {
      writeFileSync(join(folder, 'months.csv'), monthlyTableCsv(study))
      const script = `options(digits = 15)\n${reproductionOf(study).r.join('\n')}`
      const { stdout, stderr } = spawnSync(rscript!, ['--vanilla', '-'], {
        cwd: folder,
        input: script,
        encoding: 'utf8'
      })
      const { estimate, se } = headlineOf(study)
      expect(stderr).toBe('')
      expectClose(stdout.match(/\d\.\d+/g)!.map(Number), [estimate, se], 1e-7)
    }
    rmSync(folder, { recursive: true })
  },
  30_000
)

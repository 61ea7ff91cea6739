// From raw bills to matches and a realization rate, as a whole process.
import { existsSync, writeFileSync } from 'node:fs'
import { randomOf } from '../../../scripts/random.mts'
import { selfSelectedPlan, selfSelectedProgram } from '../../../scripts/simulation/self-selected.mts'
import { cachePath } from '../data.mts'
import type { Job } from '../job.mts'
import { checkAgreement, timeCommandLine, timeR } from '../processes.mts'
import { goTo, timeInPage, withApp } from '../window.mts'

function programFiles(participants: number, pool: number, spread: number) {
  const [tracking, bills] = ['tracking', 'bills'].map((name) => cachePath(`pool-${participants}-${spread}-${name}.csv`))
  if (!existsSync(bills)) {
    const selection = { size: 0.2, heating: 0.2 }
    const program = selfSelectedProgram({ participants, pool, spread, selection }, randomOf(2024))
    writeFileSync(tracking, program.tracking)
    writeFileSync(bills, program.bills)
  }
  return { tracking, bills }
}

/** MatchIt has one set of covariates for everyone, so it can be compared only where all the work is in one month. */
function job(participants: number, spread: number, target: Job['target']): Job {
  const pool = 20 * participants
  const [few, many] = [participants, pool].map((count) => count.toLocaleString('en-US'))
  return {
    name: `matching-${participants}${spread > 1 ? '-staggered' : ''}`,
    title: `From bills, ${few} matched in a pool of ${many}${spread > 1 ? `, with work over ${spread} months` : ''}`,
    customers: participants + pool,
    target,
    async run(withR) {
      const { tracking, bills } = programFiles(participants, pool, spread)
      const { result, ...timing } = timeCommandLine(tracking, selfSelectedPlan({}), ['--bills', bills])
      if (!withR || spread > 1) return timing
      const r = timeR('matching.R', [tracking, bills])
      const numberOf = (id: string) => Number(id.slice(1))
      const matches = result.matches.map(({ to }: { to: string[] }) => numberOf(to[0]))
      checkAgreement([result.headline.estimate, ...matches], r.answer, 1e-7)
      return { ...timing, r }
    }
  }
}

let clicked: ReturnType<typeof timeInPage> | undefined

/** One click, timed once for both of its jobs. */
const matchByClick = () =>
  (clicked ??= withApp(async (app) => {
    const { page } = app
    const { tracking, bills } = programFiles(10_000, 200_000, 1)
    await app.openFile(tracking)
    await app.answerOpen(bills)
    await page.getByRole('button', { name: /^Add bills/ }).click()
    await page.getByRole('button', { name: /^Build/ }).waitFor()
    await app.setPlan({ ...selfSelectedPlan(), participant: 'claimed', usageBefore: 'pre_usage' })
    await page.reload()
    await goTo(page, 'Model')
    const button = page.getByRole('button', { name: 'Match on usage before' })
    await button.waitFor()
    await app.settled()
    return timeInPage(page, async () => {
      await button.click()
      await page.getByText('participants were matched').waitFor()
    })
  }))

const inWindow = (figure: 'seconds' | 'longestTask', title: string, target?: Job['target']): Job => ({
  name: `window-matching-${figure}`,
  title: `In the window: ${title}`,
  customers: 210_000,
  target,
  run: async () => ({ seconds: (await matchByClick())[figure] })
})

export const jobs: Job[] = [
  inWindow('seconds', 'matching 10,000 in a pool of 200,000, by one click'),
  inWindow('longestTask', 'the longest task while it matches (under 0.05 s shows as 0)', { seconds: 0.1 }),
  job(2000, 1, { timesR: 2 }),
  job(10_000, 1, { timesR: 5 }),
  job(10_000, 12, { seconds: 20 })
]

// Projects of thousands of files, and of several studies, through the window.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import type { Job } from '../job.mts'
import { longestInMain, timeInPage, withApp } from '../window.mts'

const fileCount = 5000

async function timed(work: () => Promise<unknown>) {
  const start = performance.now()
  await work()
  return { seconds: (performance.now() - start) / 1000 }
}

const answerShown = (app) =>
  app.page
    .getByRole('banner', { name: 'Headline' })
    .locator('.figures:not(.stale)')
    .getByText(/^\d\.\d+$/)
    .first()
    .waitFor()

/** The two-fuel example, and a folder with its bills a file to an account, filled up with copies under other numbers. */
async function prepare(app) {
  const [header, ...rows] = readFileSync('resources/examples/weatherization-bills.csv', 'utf8').trim().split('\n')
  const accounts = new Map<string, string[]>()
  for (const row of rows) {
    const account = row.slice(0, row.indexOf(','))
    accounts.set(account, [...(accounts.get(account) ?? []), row.slice(account.length)])
  }
  const all = [...accounts]
  mkdirSync(app.path('bills'))
  for (let place = 0; place < fileCount; place++) {
    const [own, bills] = all[place % all.length]
    const account = place < all.length ? own : `9${place}`
    writeFileSync(app.path(`bills/${account}.csv`), [header, ...bills.map((rest) => account + rest)].join('\n'))
  }
  await app.openExample('weatherization')
  await answerShown(app)
}

async function attach(app) {
  await app.answerOpen(app.path('bills'))
  await app.menu('replaceBills')
  await app.page.getByRole('dialog').getByRole('button', { name: 'Replace', exact: true }).click()
  await app.page.getByText('Now using').waitFor()
  await answerShown(app)
}

async function save(app) {
  await app.answerSave(app.path('many.leverpoint'))
  if (!(await app.call('save', { as: true })).value) throw new Error('the project was not saved')
}

async function reopen(app) {
  await app.call('closeStudy')
  await app.openFile(app.path('many.leverpoint'))
  await answerShown(app)
}

/** In the page, from the click to the other study's answer. */
const switchStudy = (app, name: string): Promise<number> =>
  app.page.evaluate(async (name) => {
    const answer = () => document.querySelector('header .figures:not(.stale) .value')?.textContent
    const [before, start] = [answer(), performance.now()]
    document.querySelector<HTMLElement>(`nav button[title="${name}"]`)!.click()
    while (!answer() || answer() === before) await new Promise(requestAnimationFrame)
    return (performance.now() - start) / 1000
  }, name)

async function switchBack(app) {
  await switchStudy(app, 'Gas')
  await app.settled()
  return { seconds: await switchStudy(app, 'Electricity') }
}

const after = (steps, measure) => () =>
  withApp(async (app) => {
    for (const step of [prepare, ...steps]) await step(app)
    await app.settled()
    return measure(app)
  })

export const jobs: Job[] = [
  {
    name: 'window-files-attach',
    title: 'Replace two studies’ bills by a file to an account, to the answer',
    customers: fileCount,
    run: after([], (app) => timed(() => attach(app)))
  },
  {
    name: 'window-files-task',
    title: 'The longest task meanwhile, in the page or the main thread',
    customers: fileCount,
    target: { seconds: 0.1 },
    run: after([], async (app) => {
      let inMain = 0
      const { longestTask } = await timeInPage(
        app.page,
        async () => (inMain = await longestInMain(app, () => attach(app)))
      )
      return { seconds: Math.max(longestTask, inMain) }
    })
  },
  {
    name: 'window-files-save',
    title: 'Save that project',
    customers: fileCount,
    run: after([attach], (app) => timed(() => save(app)))
  },
  {
    name: 'window-files-open',
    title: 'Open that project, to the answer',
    customers: fileCount,
    run: after([attach, save], (app) => timed(() => reopen(app)))
  },
  {
    name: 'window-switch-study',
    title: 'Switch back to a study of that project',
    customers: fileCount,
    run: after([attach], switchBack)
  }
]

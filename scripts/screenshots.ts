// npm run screenshots: walks through the tutorial, and saves its pictures in docs/images.
import { resolve } from 'node:path'
import { App } from '../test/e2e/app'

async function walk(app: App): Promise<void> {
  const { page } = app
  const click = (name: string | RegExp): Promise<void> => page.getByRole('button', { name }).first().click()
  async function picture(name: string): Promise<void> {
    await page.mouse.move(0, 0)
    await app.settled()
    await app.screenshot(resolve(`docs/images/${name}.png`))
  }

  await app.setSize(1280, 760)
  await app.openFile('resources/examples/example-a.csv')
  await picture('data')
  await click('Choose a design')
  await picture('model')
  await click(/^Diagnose$/)
  await click('0050279')
  await picture('diagnose')
  await page
    .getByRole('complementary')
    .getByRole('button', { name: /^Close/ })
    .click()
  await click(/^Compare$/)
  await picture('compare')
  await page.getByRole('tab', { name: 'Every cutoff' }).click()
  await picture('curve')
  await click(/^Report$/)
  await picture('report')
}

void App.launch().then(async (app) => {
  await walk(app).catch((error) => ((process.exitCode = 1), console.error(error)))
  await app.kill()
  process.exit()
})

import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from './harness'

const forDevelopers = ['architecture.md', 'performance.md']
const pages = readdirSync('docs').filter((name) => name.endsWith('.md') && !forDevelopers.includes(name))
const textOf = (name) => readFileSync(`docs/${name}`, 'utf8')
const anchorsIn = (name) =>
  [...textOf(name).matchAll(/^#{2,3} (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-')
  )

test('the Help menu shows every page of the manual, with its pictures and no broken link', async ({ app, page }) => {
  await expect(page.getByRole('button', { name: 'Stack loss' })).toBeVisible()
  expect(await app.axe()).toEqual([])
  await app.menu('manual')
  const [manual, article] = [page.getByRole('dialog', { name: 'Manual' }), page.getByRole('article')]
  const contents = manual.getByRole('navigation').getByRole('button')
  await expect(contents).toHaveCount(pages.length)

  for (const entry of await contents.all()) {
    await entry.click()
    await expect(article.getByRole('heading', { level: 1 })).toBeVisible()
    const links = await article.locator('a').evaluateAll((all) => all.map((link) => link.getAttribute('href')))
    const title = await article.getByRole('heading', { level: 1 }).innerText()
    const own = pages.find((name) => textOf(name).startsWith(`# ${title}\n`))
    for (const link of links) {
      const [file, anchor] = link.split('#')
      expect(pages, `${own}: ${link}`).toContain(file || own)
      if (anchor) expect(anchorsIn(file || own), `${own}: ${link}`).toContain(anchor)
    }
    for (const picture of await article.locator('img').all())
      await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0)
  }

  await contents.first().click()
  await expect(article.locator('img')).not.toHaveCount(0)
  expect(await app.axe()).toEqual([])
  await article.getByRole('link', { name: 'Choosing a model' }).first().click()
  await expect(article.getByRole('heading', { level: 1 })).toHaveText('Choosing a model')
  await article.getByRole('link', { name: 'Sampling weights' }).click()
  await expect(article.getByRole('heading', { name: 'A sample of sites' })).toBeInViewport()
  await contents.last().click()
  await article.getByRole('link', { name: 'a row for each month' }).click()
  await expect(article.getByRole('heading', { name: 'Months', exact: true })).toBeInViewport()
  await page.keyboard.press('Escape')
  await expect(manual).toBeHidden()
})

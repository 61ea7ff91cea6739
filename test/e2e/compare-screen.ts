import { expect, type Page } from '@playwright/test'

export const tableOf = (page: Page) => page.getByRole('table', { name: 'Comparison of scenarios' })

export const rowOf = (page: Page, name: string) =>
  tableOf(page)
    .getByRole('row')
    .filter({ has: page.getByRole('button', { name, exact: true }) })

export const estimateOf = (page: Page, name: string) => rowOf(page, name).getByRole('cell').first()

export const showTab = (page: Page, name: string) => page.getByRole('tab', { name }).click()

export const click = (scope, name: string | RegExp) => scope.getByRole('button', { name, exact: true }).click()

export async function openCompare(page: Page) {
  await page.getByRole('navigation').getByRole('button', { name: 'Compare' }).click()
  await expect(tableOf(page)).toHaveAttribute('aria-busy', 'false', { timeout: 60_000 })
}

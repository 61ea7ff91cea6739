import * as real from '../bills/exports'
import { csv, date, temperatureOn } from '../bills/days'
import { workbook } from '../bills/workbook'
import { expect, test } from './harness'

const button = (page, name) => page.getByRole('button', { name, exact: true })
const figureOf = (page, name) => page.getByRole('group', { name, exact: true }).first()
const choose = (page, label, option) => page.getByLabel(label, { exact: true }).selectOption({ label: option })
const each = (name, content, ids = real.ids) => Object.fromEntries(ids.map((id) => [name(id), content(id)]))

async function add(app, label, files) {
  await app.answerOpen(...Object.entries(files).map(([name, content]) => app.write(name, content)))
  await button(app.page, label).click()
  await expect(app.page.getByText(Object.keys(files)[0]).first()).toBeVisible()
}

async function openBills(app, files, tracking = real.tracking()) {
  const [[name, content], ...others] = Object.entries(files)
  await app.answerMessage('Don’t Save')
  await app.openFile(app.write(name, content))
  await app.page.getByRole('button', { name: /build customers from these bills/i }).click()
  if (others.length > 0) await add(app, 'Add more bills…', Object.fromEntries(others))
  await add(app, 'Add the tracking table…', { 'tracking.csv': tracking })
}

async function expectRate(page) {
  await button(page, 'Build the customer table').click()
  await expect(figureOf(page, 'Bills received')).toBeVisible()
  await button(page, 'Choose a design').click()
  await expect(page.getByRole('banner')).toContainText('0.800')
}

const stations = (...names) => real.tracking('kWh', { Zone: (id) => names[real.sizeOf(id) % 2] })

test('each layout of bills goes from Open to the true rate', async ({ app, page }) => {
  await app.setSize(1280, 720)
  const gasClaims = real.tracking('therms').replace(/(?<=,)[\d.]+$/gm, (claim) => String(Number(claim) / 10))
  const layouts = [
    [each((id) => `download ${real.sizeOf(id)}.csv`, real.greenButtonBills)],
    [
      each(
        (id) => `account_${id}.csv`,
        (id) => real.greenButtonBills(id, 'Electric', '')
      )
    ],
    [each((id) => `readings ${real.sizeOf(id)}.csv`, real.greenButtonReadings)],
    [{ 'entries.xlsx': workbook(real.meterEntries) }, gasClaims],
    [{ 'monthly.xlsx': workbook(real.monthlyUsage) }],
    [{ 'fuels.csv': real.twoFuels }],
    [{ 'parts.csv': real.timeOfUse }],
    [{ 'months.csv': real.yearAndMonth }]
  ]
  for (const [files, tracking] of layouts)
    await test.step(Object.keys(files)[0], async () => {
      await openBills(app, files, tracking)
      await expect(figureOf(page, 'A typical year’s usage')).toContainText(tracking ? '1,278 therms' : '12,775 kWh')
      await expect(page.getByRole('img', { name: 'One account’s bills' }).locator('.point').first()).toBeAttached()
      await expectRate(page)
    })
})

test('each layout of weather goes from Open to the true rate', async ({ app, page }) => {
  await app.setSize(1280, 720)
  const hill = real.warmer(12)
  const layouts = [
    [
      { 'lcd1.csv': real.lcd('72509'), 'lcd2.csv': real.lcd('72503', hill, real.celsius) },
      stations('72509', '72503'),
      { 'city.epw': real.epw('Dale') }
    ],
    [
      { 'ghcn1.csv': real.ghcnColumns('USW00014739'), 'ghcn2.csv': real.ghcnRows('USW00014732', hill) },
      stations('USW00014739', 'USW00014732')
    ],
    [{ 'power.csv': real.yearMonthDay }, undefined, { 'pvgis.csv': real.pvgis }]
  ]
  for (const [weather, tracking, typicalYear] of layouts)
    await test.step(Object.keys(weather)[0], async () => {
      await openBills(app, { 'bills.csv': real.plainBills() }, tracking)
      await add(app, 'Add weather…', weather)
      if (typicalYear) await add(app, 'Add a typical year…', typicalYear)
      const seasons = page.getByRole('table', { name: 'Each station’s seasons' })
      await expect(seasons.getByRole('row')).toHaveCount(1 + Object.keys({ ...weather, ...typicalYear }).length)
      await expectRate(page)
    })
})

test('a large loss and a comparison group without stations wait for answers, which outlive the file', async ({
  app,
  page
}) => {
  await app.setSize(1280, 720)
  const area = (id) => (real.sizeOf(id) % 2 ? 'Dale' : 'Hill')
  const rows = [...real.bills, ...real.billsOfAccount('7007')].filter(({ id, month }) => id !== '7001' || month < 15)
  const bills = (header) =>
    csv(
      header,
      rows.map(({ id, start, end, usage }) => [id, date(start), date(end), usage, area(id)])
    )
  const weather = csv(
    'Station,Date,Temp',
    real.record.flatMap((one) => ['Dale', 'Hill'].map((name) => [name, date(one), temperatureOn(one)]))
  )
  await openBills(app, { 'bills.csv': bills('Account,Start,End,kWh,Area') }, stations('Hill', 'Dale'))
  await add(app, 'Add weather…', { 'weather.csv': weather })
  await page.getByLabel('Days needed for a year').fill('300')
  await page.keyboard.press('Tab')
  await choose(page, 'Station in the bills', 'None')
  await expect.poll(async () => (await app.workspace()).plan.billsDraft?.years.leastDays).toBe(300)
  await button(page, 'They are the comparison group').click()
  await expect(page.getByRole('alert')).toContainText('Choose the “Station in the bills”')
  await choose(page, 'Station in the bills', 'Area')
  await button(page, 'Build the customer table').click()
  await expect(figureOf(page, 'Bills received')).toBeVisible()
  expect(await app.axe()).toEqual([])

  await button(page, 'Choose a design').click()
  await expect(page.getByRole('main')).toContainText('The Data step has a question')
  await expect(page.getByRole('banner')).not.toContainText(/\d\.\d/)
  await button(page, 'Go to Data').click()
  await expect(page.getByText('This drops 1 of 7 customers (14%).')).toBeVisible()
  await button(page, 'Yes, go on without them').click()
  await expect(page.getByRole('banner')).toContainText(/\d\.\d/)

  await page.getByText('Files, columns and weather').click()
  await button(page, 'Remove bills.csv').click()
  await add(app, 'Add bills…', { 'new.csv': bills('Acct,From,To,Usage,Zone') })
  await expect(page.getByLabel('Days needed for a year')).toHaveValue('300')
  await button(page, 'Apply changes').click()
  await expect(figureOf(page, 'Bills received')).toBeVisible()
  expect((await app.workspace()).plan.bills).toMatchObject({
    usage: 'Usage',
    leastDays: 300,
    untracked: 'comparison',
    weather: { billsStation: 'Zone' }
  })
})

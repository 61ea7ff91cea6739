import { keyBytes, pageText, workbookBytes } from '@main/report/export'
import { bootstrapOf } from '@main/study/bootstrap/bootstrap'
import { analysisOf, resultOf } from '@main/study/result'
import { studyOf } from '@main/study/study'
import { newCancelFlag, runJob } from '@main/work/job'
import { diagnosticKeys, diagnosticCatalogue } from '@shared/diagnostics'
import { parsePlanText } from '@shared/plan/parse'
import { sectionKeys } from '@shared/report/sections'
import { beforeAll, describe, expect, test } from 'vitest'
import { utils } from 'xlsx'
import { inputsOf } from '../import/inputs'
import { csv, fullPlan, ids, simplePlan } from './program'
import { partsOf, readBack } from './read-back'

const only = (...kept: string[]) => ({ omit: sectionKeys.filter((key) => !kept.includes(key)) })
const read = async (inputs, identify = true) => readBack(await workbookBytes(inputs, { identify }))

describe('the workbook against the JSON result', () => {
  const inputs = inputsOf(csv, fullPlan)
  let [bytes, workbook, result] = []
  beforeAll(async () => {
    bytes = await workbookBytes(inputs, { identify: true })
    workbook = readBack(bytes)
    result = resultOf(await analysisOf(studyOf(inputs)), true)
  }, 120_000)

  test('has every sheet, in order', () => {
    expect(workbook.book.SheetNames.join()).toBe(
      'Summary,Contents,Attrition,Comparison,Cutoff curves,Methods,' +
        'Data notes,Subgroups,Saved models,Fragility,Curve readings,Curve points,Formulas,Cutoffs used,Rounds,' +
        'Coefficients,Flag counts,Flags,Decisions,Robust and bootstrap,Provenance,Plan,Chart data'
    )
  })

  test('Summary has the reported headline as a number, and the range of the scenarios', () => {
    const estimates = [result.beforeDecisions, ...result.scenarios].flatMap(({ headline }) => headline?.estimate ?? [])
    expect(workbook.table('Summary', 'Customers in the fit')[0]).toMatchObject({
      'Realization rate': result.scenarios[1].headline.estimate,
      'Customers in the fit': result.scenarios[1].n
    })
    const [lowest, highest] = [Math.min(...estimates), Math.max(...estimates)].map((end) => end.toFixed(3))
    expect(workbook.text('Summary')).toMatch(new RegExp(`runs from ${lowest} .* to ${highest}`))
  })

  test('Comparison has every scenario, after the fit before decisions', () => {
    const [before, ...rows] = workbook.table('Comparison', 'Scenario')
    expect(before['Realization rate']).toBe(result.beforeDecisions.headline.estimate)
    expect(
      rows.map((row) => [
        row.Scenario,
        row['Realization rate'],
        row['Customers in the fit'],
        row['Claimed savings removed']
      ])
    ).toEqual(result.scenarios.map((one) => [one.name, one.headline?.estimate ?? null, one.n, one.claimedRemoved]))
    expect(rows.find((row) => row.Scenario === 'Nobody left').Note).toMatch(/too few rows/)
  })

  test('a screen’s interval is its bootstrap’s, planned or not', async () => {
    const [, full, planned, unplanned] = workbook.table('Comparison', 'Scenario')
    const ends = (row) => ({ lower: row['90% lower'], upper: row['90% upper'] })
    expect(result.headline).toMatchObject(ends(full))
    expect(await bootstrapOf(inputs, fullPlan.bootstraps[0])).toMatchObject(ends(planned))
    expect(await bootstrapOf(inputs, { scenario: 'Three rounds' })).toMatchObject(ends(unplanned))
    expect(planned['Formula’s lower (can be too narrow)']).toBe(result.scenarios[1].headline.lower)
    expect(workbook.table('Robust and bootstrap', 'Draws')[0]).toMatchObject({
      Draws: 200,
      'Bootstrap 90% lower': planned['90% lower']
    })
  })

  test('Flags has each customer’s diagnostics, and who each scenario removed', () => {
    const rows = workbook.table('Flags', 'Customer')
    for (const row of rows) {
      const index = result.cases.id.indexOf(row.Customer)
      for (const key of diagnosticKeys)
        expect(row[diagnosticCatalogue[key].statisticalName]).toBe(result.cases[key][index])
    }
    result.scenarios.slice(1, 4).forEach(({ name, flagged }, place) => {
      const idsWhere = (holds) =>
        rows
          .filter(holds)
          .map((row) => row.Customer)
          .sort()
      expect(idsWhere((row) => row[`${place + 1}. ${name}`] === 'Removed')).toEqual(flagged.toSorted())
      expect(idsWhere((row) => row['Removed by scenarios']?.split(', ').includes(`${place + 1}`))).toEqual(
        flagged.toSorted()
      )
    })
    const beyond = result.cases.id.filter((_, i) => Math.abs(result.cases.dfbetas[i]) > 2 / Math.sqrt(result.fit.n))
    const listed = rows.filter((row) => row['Beyond the low cutoff of']?.includes('DFBETAS'))
    expect(listed.map((row) => row.Customer).sort()).toEqual(beyond.sort())
  })

  test('Coefficients, Rounds, the cutoffs used, the curves and fragility agree too', () => {
    const of = (sheet, name) => workbook.table(sheet, 'Scenario').filter((row) => row.Scenario === name)
    for (const { name, coefficients } of result.scenarios) {
      expect(of('Coefficients', name).map((row) => row.Coefficient)).toEqual(coefficients ?? [null])
    }
    expect(of('Coefficients', 'Full sample').map((row) => row['Standard error'])).toEqual(
      result.fit.se.map((se) => expect.closeTo(se, 9))
    )
    const { passes } = result.scenarios[2]
    expect(
      of('Rounds', 'Three rounds')
        .slice(1)
        .map((row) => [row['Customers flagged'], row['Realization rate']])
    ).toEqual(passes.map(({ flagged, estimate }) => [flagged, estimate]))
    expect(of('Cutoffs used', 'Three rounds').map((row) => row.Cutoff)).toEqual(
      passes.map(({ limits }) => limits[0].cutoff)
    )
    for (const { measure, cutoff, estimate } of result.curves) {
      const points = workbook
        .table('Curve points', 'Diagnostic')
        .filter((row) => row.Diagnostic === diagnosticCatalogue[measure].statisticalName)
      expect(points.map((row) => [row.Cutoff, row['Realization rate']])).toEqual(
        Array.from(cutoff, (score, k) => [score, estimate[k]])
      )
    }
    expect(workbook.table('Fragility', 'Customer').map((row) => row.Customer)).toEqual(result.fragility[0].removed)
  })

  test('Attrition runs from the rows read to those that the reported scenario leaves', () => {
    const rows = workbook.table('Attrition', 'Cause')
    expect([rows[0].All, rows.at(-1).All]).toEqual([result.sample.read, result.scenarios[1].n])
  })

  test('Formulas gives every formula, and cutoffs as numbers', () => {
    const text = workbook.text('Formulas')
    for (const key of diagnosticKeys) expect(text).toContain(diagnosticCatalogue[key].formula)
    expect(text).toContain(`2√(p/n), here ${(2 * Math.sqrt(3 / result.fit.n)).toFixed(3)}`)
  })

  test('Provenance has the checksum, and a plan that reads back', () => {
    expect(workbook.text('Provenance')).toContain(inputs.files[0].sha256)
    const { bootstraps, ...plan } = parsePlanText(workbook.rows('Plan').slice(2).join('\n'))
    expect({ ...plan, bootstraps: bootstraps.slice(0, 1) }).toEqual(inputs.plan)
    expect(bootstraps.map(({ scenario }) => scenario)).toContain('Three rounds')
  })

  test('dates are dates', () => {
    const { v, w } = workbook.book.Sheets.Decisions.C4
    expect([v, w]).toEqual([45_720, '2025-03-04'])
  })

  test('the chart is tied to the cells, and tables are frozen, filtered and set up to print', () => {
    const parts = partsOf(bytes)
    const chart = Object.values(parts).find(
      (xml) => xml.includes('under each scenario') && xml.includes('<c:chartSpace')
    )
    const cellsOf = (element) => {
      const [, sheet, range] = new RegExp(`<c:${element}><c:numRef><c:f>'(.*?)'!(.*?)<`).exec(chart)
      const options = { header: 1, range: range.replaceAll('$', ''), defval: null, blankrows: true }
      return utils.sheet_to_json(workbook.book.Sheets[sheet], options).flat()
    }
    const rows = workbook.table('Comparison', 'Scenario').filter((row) => row.Scenario !== 'Nobody left')
    const [points, below, above] = ['xVal', 'minus', 'plus'].map((element) =>
      cellsOf(element).filter((cell) => cell !== null)
    )
    expect(points.map((point, row) => [point, point - below[row], point + above[row]])).toEqual(
      rows.map((row) => ['Realization rate', '90% lower', '90% upper'].map((label) => expect.closeTo(row[label], 12)))
    )
    const flags = parts[`xl/worksheets/sheet${workbook.book.SheetNames.indexOf('Flags') + 1}.xml`]
    expect(flags).toMatch(/ySplit="3".*state="frozen".*<autoFilter ref="A3:/)
    expect(parts['xl/worksheets/sheet1.xml']).toContain('fitToPage="1"')
    expect(parts['xl/worksheets/sheet1.xml']).not.toContain('fitToHeight')
  })
})

test('only the chosen sheets are written', async () => {
  const { book } = await read(inputsOf(csv, { ...simplePlan, report: only('summary', 'decisions') }))
  expect(book.SheetNames).toEqual(['Summary', 'Contents', 'Decisions'])
  await expect(read(inputsOf(csv, { ...simplePlan, report: only('plots') }))).rejects.toThrow(/would be empty/)
})

test('undefined values are empty, with the reason beside them', async () => {
  const model = { ...simplePlan.model, terms: ['pre', 'claimed', 'lone', { product: ['pre', 2] }] }
  const workbook = await read(inputsOf(csv, { ...simplePlan, model }))
  expect(workbook.table('Flags', 'Customer').find((row) => row.Customer === ids[20])).toMatchObject({
    DFFITS: null,
    Note: expect.stringContaining('this customer alone fixes a coefficient')
  })
  expect(workbook.table('Coefficients', 'Term').at(-1)).toMatchObject({
    Coefficient: null,
    Note: expect.stringContaining('Redundant')
  })
  expect(workbook.book.SheetNames.map(workbook.text).join()).not.toMatch(/NaN|Infinity|\bnull\b|\[object/)
})

test('ids, names and reasons stay text in the workbook and the page', async () => {
  const markup = '</style><b>x!A1 & "y"'
  const plan = {
    ...simplePlan,
    scenarios: ['=1+1', markup].map((name) => ({
      name,
      steps: [{ rules: [{ measure: 'cook', cutoff: 'low' }], passes: 2 }]
    })),
    decisions: [{ id: '=2+2', action: 'keep', reason: '=HYPERLINK("x")' }],
    report: { title: `${markup}\u0001`, everyCustomer: true }
  }
  const inputs = inputsOf(csv.replace(ids[2], '=2+2'), plan)
  const bytes = await workbookBytes(inputs, { identify: true })
  const workbook = readBack(bytes)
  expect(
    workbook
      .table('Comparison', 'Scenario')
      .map((row) => row.Scenario)
      .slice(2)
  ).toEqual(['=1+1', markup])
  expect(workbook.table('Flags', 'Customer').map((row) => row.Customer)).toEqual(
    expect.arrayContaining(['=2+2', ids[1]])
  )
  const written = Object.values(partsOf(bytes)).join()
  expect(written).not.toMatch(/<f>|<b>x/)
  expect(written).not.toContain('\u0001')
  expect(written).toContain('<c:v>=1+1</c:v>')
  const page = await pageText(inputs, { identify: true })
  expect(page).not.toContain('<b>x')
  expect(page.match(/<\/style>/g)).toHaveLength(1)
}, 60_000)

test('the key turns a default workbook’s stand-ins back into the ids', async () => {
  const inputs = inputsOf(csv, { ...simplePlan, report: only('flags') })
  const key = readBack(await keyBytes(inputs)).table('Key', 'Stand-in')
  expect(key.map((row) => row['Real id'])).toEqual(ids)
  const idOf = new Map(key.map((row) => [row['Stand-in'], row['Real id']]))
  const [hidden, shown] = [await read(inputs, false), await read(inputs)].map(({ table }) => table('Flags', 'Customer'))
  expect(hidden.map((row) => ({ ...row, Customer: idOf.get(row.Customer) }))).toEqual(shown)
  expect(Buffer.from(await keyBytes(inputs, 'key.csv')).toString()).toContain(`${key[1]['Stand-in']},${ids[1]}\n`)
})

test('a cancelled export stops', async () => {
  const job = { cancelFlag: newCancelFlag().fill(1), onProgress: () => undefined }
  await expect(runJob(job, () => read(inputsOf(csv, simplePlan)))).rejects.toMatchObject({
    problem: { code: 'cancelled' }
  })
})

test('thousands of decisions are all in the ledger and in the printed plan', async () => {
  const rows = Array.from({ length: 16_100 }, (_, row) => `C${row},${row % 97},${row % 89}`)
  const decisions = rows.slice(100).map((_, k) => ({ id: `C${k + 100}`, action: 'exclude', reason: 'Lassoed' }))
  const model = { outcome: 'y', terms: ['x'], headline: { term: 'x' } }
  const plan = { id: 'id', model, decisions, report: only('decisions', 'provenance') }
  const workbook = await read(inputsOf(['id,x,y', ...rows].join('\n'), plan))
  expect(workbook.table('Decisions', 'Customer').map((row) => row.Customer)).toEqual(decisions.map(({ id }) => id))
  expect(JSON.parse(workbook.rows('Plan').slice(3).join('')).decisions).toEqual(decisions)
}, 60_000)

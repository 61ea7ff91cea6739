// Whole processes, from the file to the workbook.
import { readFileSync } from 'node:fs'
import { strFromU8, unzipSync } from 'fflate'
import { standardDiagnostics, standardSet } from '../../../src/shared/scenarios/standard-set'
import { sectionKeys } from '../../../src/shared/report/sections'
import { cachePath, customersFile, modelPlan } from '../data.mts'
import type { Job } from '../job.mts'
import { checkAgreement, planFile, timeNode, timeR } from '../processes.mts'

const columns = 8

function timeExport(customers: number, plan: object) {
  const path = cachePath('report.xlsx')
  const planPath = planFile({ ...modelPlan(columns), ...plan })
  return {
    ...timeNode(['out/main/cli.js', customersFile(customers, columns), '--plan', planPath, '--out', path]),
    path
  }
}

/** The first customer's DFBETAS, once the Flags sheet is seen to have a row for everyone and twenty columns. */
function largestPull(path: string, customers: number) {
  const name = 'xl/worksheets/sheet2.xml'
  const sheet = strFromU8(unzipSync(readFileSync(path), { filter: (part) => part.name === name })[name])
  if (!sheet.includes(`<c r="T${customers + 3}"`)) throw new Error('the Flags sheet is not of the size intended')
  return Math.abs(Number(/<c r="E4"[^>]*><v>([^<]+)/.exec(sheet)?.[1]))
}

const everyCustomer = (customers: number): Job => ({
  name: `workbook-${customers}`,
  title: 'A workbook with 20 columns for every customer, against `openxlsx`',
  customers,
  columns,
  target: { timesR: customers === 100_000 ? 2.5 : 2 },
  async run(withR) {
    const { path, ...timing } = timeExport(customers, {
      scenarios: standardDiagnostics.map((measure) => ({
        name: measure,
        steps: [{ rules: [{ measure, cutoff: 'low' }] }]
      })),
      report: { everyCustomer: true, omit: sectionKeys.filter((key) => key !== 'flags') }
    })
    const pull = largestPull(path, customers)
    if (!withR) return timing
    const r = timeR('workbook.R', [customersFile(customers, columns), cachePath('openxlsx.xlsx')])
    checkAgreement([pull], r.answer, 1e-8)
    return { ...timing, r }
  }
})

const defaultExport = (customers: number): Job => ({
  name: `report-${customers}`,
  title: 'The default workbook of the standard scenarios, with their nine bootstraps',
  customers,
  columns,
  target: customers === 1_000_000 ? { megabytes: 2000 } : undefined,
  run: async () => timeExport(customers, { scenarios: standardSet })
})

export const jobs: Job[] = [...[10_000, 100_000].map(everyCustomer), ...[20_000, 1_000_000].map(defaultExport)]

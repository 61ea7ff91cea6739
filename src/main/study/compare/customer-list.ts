import { csvFile } from '@main/work/csv-file'
import { listColumns } from '@shared/compare/list-columns'
import { stepName } from '@shared/scenarios/words'
import { figure, percent } from '@shared/format'
import type { ScenarioMethod } from '@shared/plan/scenario'
import type { CustomerList, CustomerPage, ListedCustomer, Span } from '@shared/queries/compare'
import { orNull } from '@shared/result'
import { curveOf } from '../scenarios/curve'
import { awaitFragility } from '../scenarios/fragility'
import type { ScenarioOutcome } from '../scenarios/scenario-outcome'
import { awaitOutcome } from '../scenarios/await-outcome'
import { cacheByFit, type Study } from '../study'
import { valuesOf } from '../sample/variables'
import { customerAt } from './drivers'
import { excludedRows } from './groups'
import { overlapRows } from './overlap'

interface Listing {
  total: number
  at(place: number): { row: number; note?: string; estimate?: number | null }
}

function treatedListing(study: Study, { steps = [] }: ScenarioMethod, outcome: ScenarioOutcome): Listing {
  const { flagged, firstPass, multipliers, passes, removed, robust } = outcome
  const excluded = excludedRows(study)
  const screenedOut = new Set(robust ? flagged : [])
  const unweighted = robust ? removed.filter((row) => !screenedOut.has(row)) : []
  const byStep = (k: number): string => {
    const { step } = passes[firstPass[k]]
    const round = firstPass[k] - passes.findIndex((pass) => pass.step === step) + 1
    const fate = multipliers[k] === 0 ? 'Removed' : `Weight cut to ${percent(multipliers[k])}`
    const { rules, atLeast, passes: rounds = 1 } = steps[step]
    return `${fate}${rounds > 1 ? `${multipliers[k] === 0 ? ' in' : ', from'} round ${round}` : ''}: ${stepName({ rules, atLeast })}`
  }
  return {
    total: excluded.length + flagged.length + unweighted.length,
    at(place) {
      const k = place - excluded.length
      if (k < 0) return { row: excluded[place], note: 'Excluded by a decision' }
      if (k < flagged.length) return { row: flagged[k], note: byStep(k) }
      return { row: unweighted[k - flagged.length], note: 'Given no weight by the robust fit' }
    }
  }
}

async function listingOf(study: Study, list: CustomerList): Promise<Listing> {
  if (list.kind === 'treated') return treatedListing(study, list.scenario, await awaitOutcome(study, list.scenario))
  if (list.kind === 'overlap') {
    const rows = overlapRows(study, list.cutoff, list.diagnostics)
    return { total: rows.length, at: (place) => ({ row: rows[place] }) }
  }
  if (list.kind === 'fragility') {
    const { removed, path } = await awaitFragility(study, list.target)
    return { total: removed.length, at: (k) => ({ row: removed[k], note: `Number ${k + 1}`, estimate: path[k] }) }
  }
  // The last to leave comes first.
  const { rows, cutoff, estimate, bySide } = curveOf(study, list.measure)
  const total = Math.min(list.removed, estimate.length - 1)
  return {
    total,
    at(place) {
      const k = total - 1 - place
      const note = Number.isFinite(cutoff[k]) ? `${figure(cutoff[k])}${bySide ? ' × low' : ''}` : 'Unbounded'
      return { row: rows[k], note, estimate: orNull(estimate[k + 1]) }
    }
  }
}

const claims = cacheByFit<Float64Array>(1)

/** The length of a list, and the customer at each place in it. */
async function customersOf(study: Study, list: CustomerList): Promise<[number, (place: number) => ListedCustomer]> {
  const { total, at } = await listingOf(study, list)
  const { claimed } = study.plan
  const values =
    claimed === undefined ? [] : claims(study, claimed, () => valuesOf(study.customers, claimed, study.sample.centring))
  const listedAt = (place: number): ListedCustomer => {
    const entry = at(place)
    return { ...entry, ...customerAt(study, entry.row), claimed: orNull(values[entry.row]) }
  }
  return [total, listedAt]
}

export async function customerPage(study: Study, list: CustomerList, { first, count }: Span): Promise<CustomerPage> {
  const [total, listedAt] = await customersOf(study, list)
  const customers = Array.from({ length: Math.min(count, total - first) }, (_, offset) => listedAt(first + offset))
  return { total, first, customers }
}

export async function customerListCsv(study: Study, list: CustomerList): Promise<Uint8Array> {
  const [total, listedAt] = await customersOf(study, list)
  const columns = listColumns(study.plan, list)
  const header = columns.map(({ label }) => label)
  return csvFile(header, total, (place) => {
    const customer = listedAt(place)
    return columns.map(({ value }) => value(customer))
  })
}

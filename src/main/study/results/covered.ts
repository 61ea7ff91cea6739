import { ownRules } from '@shared/design/derive'
import { variableLabel } from '@shared/plan/variable'
import type { ProgramCount } from '@shared/queries/program'
import { valuesOf } from '../sample/variables'
import type { Study } from '../study'
import { openYearsOf } from './trial'

/** By row, how many customers each stands for in the program, analysed or not. */
export function standsFor({ customers, plan: { sampling } }: Study): Float64Array {
  if (!sampling || 'weights' in sampling) return valuesOf(customers, sampling?.weights ?? 1)
  // Where the table lists a whole stratum, visited or not, each of its sites stands for itself.
  const { codes, labels } = customers.categories(sampling.stratum)
  const listed = new Int32Array(labels.length)
  for (const code of codes) if (code >= 0) listed[code]++
  // A stratum's population may be on only some of its rows.
  const populations = new Float64Array(labels.length).fill(NaN)
  customers.numbers(sampling.population).forEach((population, row) => {
    if (codes[row] >= 0 && !Number.isNaN(population)) populations[codes[row]] = population
  })
  return Float64Array.from(codes, (code) => populations[code] / listed[code])
}

/** Whether a row fails one of the user's eligibility rules. Those that come with a design say nothing of the program. */
export function isIneligible({ plan, sample: { causes, causeOf } }: Study): (row: number) => boolean {
  const own = ownRules(plan).map(({ variable }) => variableLabel(variable))
  const byRule = causes.map(({ kind, name }) => kind === 'ineligible' && own.includes(name))
  return (row) => causeOf[row] >= 0 && byRule[causeOf[row]]
}

/** By row, how many participants each counts as in the program's totals. */
export function coveredWeights(study: Study): Float64Array {
  const [{ tookPart }, isLeftOut] = [study.customers, isIneligible(study)]
  const eligibleOnly = study.plan.program?.eligibleOnly
  return standsFor(study).map((weight, row) => (tookPart?.[row] && !(eligibleOnly && isLeftOut(row)) ? weight || 0 : 0))
}

/** The participants and their claims at each of `size` places. Rows whose place is −1 are in none. */
export function countsBy(
  study: Study,
  weights: Float64Array,
  size: number,
  placeOf: (row: number) => number
): ProgramCount[] {
  const { claimed } = study.plan
  const claims = valuesOf(study.customers, claimed ?? 0, study.sample.centring)
  const openYears = openYearsOf(study)
  const [participants, sums, years] = [0, 1, 2].map(() => new Float64Array(size))
  for (let row = 0; row < weights.length; row++) {
    const place = weights[row] ? placeOf(row) : -1
    if (place < 0) continue
    participants[place] += weights[row]
    sums[place] += weights[row] * (claims[row] || 0)
    if (openYears) years[place] += weights[row] * openYears[row]
  }
  return Array.from(participants, (count, place) => ({
    participants: count,
    claimed: claimed === undefined ? null : sums[place],
    ...(openYears && { openYears: years[place] })
  }))
}

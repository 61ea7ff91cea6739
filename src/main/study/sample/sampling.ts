import type { Sampling, Strata } from '@main/stats/sampling'
import { sharedArray } from '@main/work/shared-array'
import type { Sampling as SamplingChoice } from '@shared/plan/program'
import { type Variable, variableLabel } from '@shared/plan/variable'
import { refuse } from '@shared/problems'
import type { Customers } from './customers'
import { isOfParticipants } from './participants'
import { pick, usesOf, valuesOf } from './variables'

/** What a customer must have a value of, to be in a sample of this design. */
export function samplingVariables(customers: Customers, choice: SamplingChoice | undefined): Variable[] {
  if (!choice) return []
  const variable = 'weights' in choice ? choice.weights : { category: choice.stratum }
  const lacked = usesOf(variable).find((use) => isOfParticipants(customers, use))
  return lacked ? refuse('comparisonLacksSampling', { name: lacked.column }) : [variable]
}

/** How many customers each of these rows stands for. `others` are the rest of a sample that they are part of. */
export function samplingOf(
  customers: Customers,
  choice: SamplingChoice,
  rows: Int32Array,
  others: Iterable<number> = []
): Sampling {
  if ('stratum' in choice) {
    const { sizes, ...strata } = strataOf(customers, choice, rows, others)
    const weights = sharedArray(Float64Array, rows.length)
    strata.of.forEach((h, i) => (weights[i] = strata.populations[h] / sizes[h]))
    return { ...scaled(weights), strata }
  }
  const weights = pick(valuesOf(customers, choice.weights), rows)
  const negative = rows.filter((_, i) => weights[i] < 0)
  if (negative.length > 0) {
    const [name, id] = [variableLabel(choice.weights), customers.ids.idAt(negative[0])]
    refuse('negativeWeight', { name, id, value: weights[rows.indexOf(negative[0])], rows: negative.length })
  }
  return scaled(weights)
}

function scaled(weights: Float64Array): Sampling {
  const mean = weights.reduce((sum, weight) => sum + weight, 0) / weights.length
  for (let i = 0; i < weights.length; i++) weights[i] /= mean
  return { weights, mean }
}

/** A stratum's population need be on only one of its rows, and that customer need not be in the sample. */
function strataOf(
  customers: Customers,
  choice: { stratum: string; population: string },
  rows: Int32Array,
  otherRows: Iterable<number>
): Strata & { sizes: Float64Array } {
  const { codes, labels } = customers.categories(choice.stratum)
  const sizeOfCode = new Float64Array(labels.length)
  for (const row of rows) sizeOfCode[codes[row]]++
  const present = [...labels.keys()].filter((code) => sizeOfCode[code] > 0)
  const placeOfCode = new Int32Array(labels.length).fill(-1)
  present.forEach((code, h) => (placeOfCode[code] = h))
  const names = present.map((code) => labels[code])
  const named = (h: number): { stratum: string; column: string } => ({ stratum: names[h], column: choice.population })

  const populations = new Float64Array(present.length).fill(NaN)
  customers.numbers(choice.population).forEach((population, row) => {
    const h = placeOfCode[codes[row]] ?? -1
    if (h < 0 || Number.isNaN(population) || populations[h] === population) return
    if (!Number.isNaN(populations[h])) refuse('populationVaries', { ...named(h), values: [populations[h], population] })
    populations[h] = population
  })
  const others = new Float64Array(present.length)
  for (const row of otherRows) if (placeOfCode[codes[row]] >= 0) others[placeOfCode[codes[row]]]++
  const sizes = others.map((count, h) => count + sizeOfCode[present[h]])
  populations.forEach((population, h) => {
    if (Number.isNaN(population)) refuse('populationMissing', named(h))
    if (population < sizes[h]) refuse('populationTooSmall', { ...named(h), population, size: sizes[h] })
  })
  const of = sharedArray(Int32Array, rows.length)
  rows.forEach((row, i) => (of[i] = placeOfCode[codes[row]]))
  return { of, names, populations, others, sizes }
}

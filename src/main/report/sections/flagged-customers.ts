import { descendingOrder } from '@main/stats/order'
import { diagnosticOf } from '@main/study/diagnostics'
import { weightsOf } from '@main/study/scenarios/scenario-outcome'
import type { Study } from '@main/study/study'
import { checkpoint } from '@main/work/job'
import { isRobust } from '@shared/scenarios/words'
import type { Context } from './context'
import { fittedRowsOf, outcomeOf } from './fits'
import { levels, diagnosticFlagsOf, type Level, type DiagnosticFlags } from './diagnostic-flags'

export interface Treated {
  name: string
  /** From 1; the list of customers calls it by this. */
  number: number
  robust: boolean
  /** By index, what finally multiplies each customer's weight. */
  weights: Float64Array
}

export interface FlaggedCustomers {
  flags: DiagnosticFlags[]
  scenarios: Treated[]
  /** By index, a bit for each of `flags` that flags the customer at a level, or that spares them. */
  bits: Record<Level | 'spared', Int32Array>
  /** The bits of the key diagnostics. */
  keyBits: number
  /** The indices to list, in their order. */
  listed: Int32Array
}

async function scenariosOf(context: Context): Promise<Treated[]> {
  const rows = await fittedRowsOf(context, ({ kind }) => kind === 'scenario')
  const treated: Treated[] = []
  for (const row of rows.filter(({ estimate }) => estimate !== null)) {
    checkpoint()
    const { study, outcome } = await outcomeOf(context, row)
    const weights = weightsOf(study, outcome)
    treated.push({ name: row.name, number: treated.length + 1, robust: isRobust(row.scenario), weights })
  }
  return treated
}

function bitsOf({ sample }: Study, flags: DiagnosticFlags[]): FlaggedCustomers['bits'] {
  const [low, high, spared] = [0, 1, 2].map(() => new Int32Array(sample.rows.length))
  const bits = { low, high, spared }
  flags.forEach(({ at, spared: indices }, bit) => {
    for (const level of levels) for (const row of at[level]?.rows ?? []) bits[level][sample.indexOf[row]] |= 1 << bit
    for (const index of indices) spared[index] |= 1 << bit
  })
  return bits
}

/** Those who pull the headline furthest come first, and equals are in the order of their names. */
function inOrder({ study, gate }: Context, indices: Int32Array): Int32Array {
  const dfbetas = diagnosticOf(study, 'dfbetas')
  const scores = new Float64Array(dfbetas.length)
  for (const index of indices) scores[index] = 2 ** 30 - gate.rankOf(study.sample.rows[index])
  const byName = descendingOrder(scores, indices)
  for (const index of indices) scores[index] = Math.abs(dfbetas[index]) || 0
  return descendingOrder(scores, byName)
}

/** Whoever a key diagnostic flags or a scenario removes or downweights; a robust fit downweights too many to count. */
export async function flaggedCustomersOf(context: Context): Promise<FlaggedCustomers> {
  const { study, inputs } = context
  const scenarios = await scenariosOf(context)
  const flags = diagnosticFlagsOf(study)
  const bits = bitsOf(study, flags)
  const keyBits = (1 << flags.filter(({ isKey }) => isKey).length) - 1
  const everyone = inputs.plan.report?.everyCustomer ? 1 : 0
  const chosen = bits.low.map((low, index) => everyone | ((low | bits.high[index]) & keyBits))
  for (const { robust, weights } of scenarios) {
    checkpoint()
    for (let index = 0; index < chosen.length; index++)
      if (robust ? !weights[index] : weights[index] < 1) chosen[index] = 1
  }
  const indices = chosen.map((_, index) => index).filter((index) => chosen[index])
  return { flags, scenarios, bits, keyBits, listed: inOrder(context, indices) }
}

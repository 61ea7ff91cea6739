import { type Part, partsOf } from '@main/import/combine'
import { listed } from '@shared/format'
import type { Model } from '@shared/plan/model'
import { participantColumn, participantColumnsOf } from '@shared/plan/program'
import { usageBeforeOf } from '@shared/plan/usage-before'
import { columnsOf, sameVariable, type Variable } from '@shared/plan/variable'
import { hasFactor, withFactor } from '@shared/results/basis'
import { type Figure, type MeasureResult, type MeasureResults, times } from '@shared/results/figures'
import { isRobust } from '@shared/scenarios/words'
import { isOfParticipants } from '../sample/participants'
import { usesOf } from '../sample/variables'
import { screenWeights } from '../scenarios/scenario-outcome'
import { sampleValues, type Study } from '../study'
import { coveredWeights } from './covered'
import { setsOf } from './measure-sets'
import { orElse, partOf, refit, type Screened } from './refit'

const reads = (variable: Variable, column: string): boolean =>
  columnsOf(variable).some((other) => sameVariable(other, column))

/** The model with the claim replaced by these amounts. Their terms stand together, from the headline's on. */
function modelOfParts({ model, plan, customers }: Study, claim: string, amounts: Variable[]): Model {
  const { term, scale } = model.headline
  const others = model.terms.filter((other) => !sameVariable(other, term))
  if (hasFactor(term, claim) || plan.panel) {
    const split = (whole: Variable): Variable[] => amounts.flatMap((amount) => withFactor(whole, claim, amount) ?? [])
    const parts = hasFactor(term, claim)
      ? split(term)
      : amounts.map((amount): Variable => ({ product: [term, amount] }))
    // Where a part and its interaction cannot be told apart, the later one is dropped.
    const terms = [...others.filter((other) => !hasFactor(other, claim)), ...parts, ...others.flatMap(split)]
    return { ...model, terms, headline: { term: parts[0], scale } }
  }
  const ofProgram = [claim, participantColumn, ...participantColumnsOf(plan.participant ?? 0)]
  const isControl = (other: Variable): boolean =>
    !ofProgram.some((column) => reads(other, column)) && !usesOf(other).some((use) => isOfParticipants(customers, use))
  const controls = others.filter(isControl)
  const usageBefore = usageBeforeOf(plan)
  const lacksUsage = usageBefore !== undefined && !controls.some((other) => sameVariable(other, usageBefore))
  const terms = [...(lacksUsage ? [usageBefore] : []), ...controls, ...amounts]
  return { ...model, terms, headline: { term: amounts[0], scale: Math.sign(scale ?? 1) } }
}

/** The rate of each set of parts, whose claims are added. */
async function ratesOf(study: Study, screened: Screened, claim: string, sets: Part[][]): Promise<(Figure | null)[]> {
  // A plan has no sum, so a + b is written a − (−1 × b).
  const plus = (sum: Variable, name: Variable): Variable => ({ difference: [sum, { product: [-1, name] }] })
  const amounts = sets.map((parts) => parts.map(({ name }): Variable => name).reduce(plus))
  const model = modelOfParts(study, claim, amounts)
  const first = model.terms.indexOf(model.headline.term)
  const ratesWith = async (term: Variable): Promise<(Figure | null)[]> => {
    const refitted = partOf(study, null, () => true, { model: { ...model, headline: { ...model.headline, term } } })
    const figureAt = await refit(refitted, screened)
    return sets.map((_, k) => times(figureAt(refitted.columns.findIndex(({ term }) => term === first + k)), 1))
  }
  if (!study.plan.panel || !isRobust(screened.scenario)) return ratesWith(model.headline.term)
  // A robust fit by months estimates its headline alone, so each set takes a turn as the headline.
  const rates: (Figure | null)[] = []
  for (const k of sets.keys())
    rates.push(
      await orElse(
        async () => (await ratesWith(model.terms[first + k]))[k],
        () => null
      )
    )
  return rates
}

/** The rate of each measure group; null where the claim has no parts. */
export async function measureResultsOf(study: Study, screened: Screened): Promise<MeasureResults | null> {
  const { plan, model, customers } = study
  const claim = plan.claimed
  const parts = typeof claim === 'string' ? partsOf(customers.table, claim) : []
  if (typeof claim !== 'string' || parts.length === 0) return null
  const covered = coveredWeights(study)
  const countOf = (set: Part[]): Omit<MeasureResult, 'rate'> => {
    const columns = set.map(({ name }) => customers.numbers(name))
    const sums = { name: listed(set.map(({ partOf }) => partOf.level)), participants: 0, claimed: 0 }
    covered.forEach((weight, row) => {
      const amount = weight && columns.reduce((sum, values) => sum + (values[row] || 0), 0)
      if (!amount) return
      sums.participants += weight
      sums.claimed += weight * amount
    })
    return sums
  }
  const claims = new Map(parts.map((part) => [part, sampleValues(study, part.name).map((value) => value || 0)]))
  const screens = screenWeights(study, screened.outcome)
  const used = parts.filter((part) => claims.get(part)?.some((value, i) => value !== 0 && screens[i] > 0))
  const sets = setsOf(used, claims)
  const isBillingRegression = !hasFactor(model.headline.term, claim) && !plan.panel
  const resultsFrom = (rates: (Figure | null)[], joint: (Figure | null)[], problem: string | null): MeasureResults => {
    // Where one of a set cannot be estimated, the others have taken up its savings.
    const isSound = (part: Part): boolean =>
      sets.some((set) => set.includes(part) && set.every((other) => rates[used.indexOf(other)]))
    return {
      measures: parts.map((part) => ({ ...countOf([part]), rate: isSound(part) ? rates[used.indexOf(part)] : null })),
      together: sets.flatMap((set, k) =>
        set.length > 1
          ? [{ ...countOf(set), names: set.map(({ partOf }) => partOf.level), rate: joint[k] ?? null }]
          : []
      ),
      isBillingRegression,
      problem
    }
  }
  if (used.length === 0) return resultsFrom([], [], null)
  return orElse(
    async () => {
      const rates = await ratesOf(
        study,
        screened,
        claim,
        used.map((part) => [part])
      )
      return resultsFrom(rates, sets.length < used.length ? await ratesOf(study, screened, claim, sets) : [], null)
    },
    (problem) => resultsFrom([], [], problem)
  )
}

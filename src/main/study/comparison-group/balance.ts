import { lowestBase } from '@main/bills/degree-days'
import type { StudyClimate } from '@main/bills/weather/climate'
import type { Inputs } from '@main/import/inputs'
import { findColumn, hasColumn } from '@main/import/table'
import { typeOf } from '@main/import/values/column-type'
import { oncePer } from '@main/work/once-per'
import { Cache } from '@main/work/cache'
import { withUnit } from '@shared/headline'
import { matchPlanOf } from '@shared/plan/match'
import type { Plan } from '@shared/plan/plan'
import { participantColumn, participantColumnsOf } from '@shared/plan/program'
import { usageBeforeOf } from '@shared/plan/usage-before'
import { columnsOf, matchKey } from '@shared/plan/variable'
import type { Balance } from '@shared/queries/comparison-group'
import { billsOf, claimColumnsOf, type Customers, customersOf } from '../sample/customers'
import type { Months } from '../sample/months/months'
import { whoTookPart } from '../sample/participants'
import { type Sample, sampleOf } from '../sample/sample'
import { type ColumnUse, usesOf, valuesOf } from '../sample/variables'
import { balanceLines, type SideRows, type Trait } from './differences'
import { usageFromBills, usageFromTable, usagePercentiles } from './usage-before'

/** The base, in °F, at which climates are usually compared. */
const climateBase = 65
const mostLevels = 60
export const placeName = /station|climate|weather/i

/** A plan that does not state its program may still say, by its design, who took part. */
const participantOf = ({ participant, design, claimed }: Plan): Plan['participant'] =>
  participant ?? design?.participant ?? (design?.kind === 'realization' ? claimed : undefined)

/** By row: 1 for a participant. Undefined where the study does not know. */
export function tookPartOf(inputs: Inputs): ArrayLike<number> | undefined {
  const customers = customersOf(inputs)
  const participant = participantOf(inputs.plan)
  return (
    customers.tookPart ??
    billsOf(inputs)?.normalized.installations.participant ??
    (participant === undefined ? undefined : whoTookPart(customers, participant))
  )
}

function climateTraits({ stations, stationOf }: StudyClimate): Trait[] {
  if (stations.length < 2) return []
  const names = stations.map(({ weather }) => weather.name ?? '')
  const labels = [...new Set(names)].sort()
  const codeOf = names.map((name) => labels.indexOf(name))
  const heating = Float64Array.from(stationOf, (station) => stations[station]?.normal[climateBase - lowestBase] ?? NaN)
  return [
    { kind: 'climate', name: `Heating degree days in a normal year (${climateBase} °F)`, values: heating },
    { kind: 'station', name: 'Weather station', labels, codes: stationOf.map((station) => codeOf[station] ?? -1) }
  ]
}

function variesByMonth({ owns, rows, first, order }: Months, { column, as }: ColumnUse): boolean {
  if (!owns(column)) return false
  const values = as === 'category' ? rows.categories(column).codes : rows.numbers(column)
  for (let customer = 0; customer + 1 < first.length; customer++)
    for (let k = first[customer] + 1; k < first[customer + 1]; k++)
      if (!Object.is(values[order[k]], values[order[k - 1]])) return true
  return false
}

/** The columns of the model and of the matching that describe a customer, and not the program or a month. */
function termTraits(customers: Customers, plan: Plan, within: string[], hasStations: boolean): Trait[] {
  const { table } = customers
  const participant = participantOf(plan)
  const ofProgram = [
    participantColumn,
    ...claimColumnsOf(table, plan),
    ...(participant === undefined ? [] : participantColumnsOf(participant)),
    ...[usageBeforeOf(plan), plan.model?.outcome, plan.model?.headline.term].flatMap((one) => columnsOf(one ?? 0))
  ].map(matchKey)
  const places = table.columns.filter((column) => placeName.test(column.name) && typeOf(column) === 'text')
  const categories = [...within, ...places.map(({ name }) => name)]
  const uses = [
    ...categories.map((column): ColumnUse => ({ column, as: 'category' })),
    ...(plan.model?.terms ?? []).flatMap(usesOf)
  ].filter(({ column, as }) => as !== 'date' && hasColumn(table, column) && !ofProgram.includes(matchKey(column)))
  const distinct = new Map(uses.map(({ column, as }) => [findColumn(table, column).name, as]))
  return [...distinct].flatMap(([name, as]): Trait[] => {
    if (customers.months && variesByMonth(customers.months, { column: name, as })) return []
    if (as === 'number') return [{ kind: 'term', name, values: customers.numbers(name) }]
    const { codes, labels } = customers.categories(name)
    const isShown = labels.length <= mostLevels && !(hasStations && /station/i.test(name))
    return isShown ? [{ kind: 'term', name, codes, labels }] : []
  })
}

const balances = oncePer((_: Sample) => new Cache<Balance | null>(2))

/** How the full sample's participants and comparison group differed before the work; null where it lacks either. */
export function balanceOf(inputs: Inputs, within = matchPlanOf(inputs.plan)?.within ?? []): Balance | null {
  const { plan } = inputs
  const sample = sampleOf(inputs)
  const usageBefore = usageBeforeOf(plan)
  const key = [usageBefore, within, participantOf(plan), plan.unit, plan.model?.headline.term, plan.choices?.columns]
  return balances(sample).get(key, () => {
    const tookPart = tookPartOf(inputs)
    const sides = [1, 0].map((side) => sample.rows.filter((row) => tookPart?.[row] === side)) as SideRows
    if (sides.some(({ length }) => length === 0)) return null
    const customers = customersOf(inputs)
    const normalized = billsOf(inputs)?.normalized
    const monthly = normalized
      ? usageFromBills(normalized, plan, sides)
      : customers.months && usageFromTable(customers.months, plan, sides)
    // A monthly model keeps customers who have no whole year.
    const yearly = (plan.panel && monthly) || usageBefore === undefined ? undefined : valuesOf(customers, usageBefore)
    const usage = yearly ?? monthly?.byCustomer
    const name = yearly || normalized ? withUnit('Usage before', plan) : 'Usage before, in a typical month'
    const climate = normalized?.climate ? climateTraits(normalized.climate) : []
    const traits: Trait[] = [
      ...(usage ? [{ kind: 'usage' as const, name, values: usage }] : []),
      ...climate,
      ...termTraits(customers, plan, within, climate.length > 0)
    ]
    return {
      participants: sides[0].length,
      comparison: sides[1].length,
      lines: balanceLines(traits, sides),
      months: monthly?.months,
      percentiles: usage && !monthly ? usagePercentiles(usage, sides) : undefined
    }
  })
}

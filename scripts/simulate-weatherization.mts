/**
 * A simulated weatherization program as a utility would hand it over: a tracking extract with a row for each measure,
 * bills for both fuels, and daily weather. The bills also cover homes that took no part, which use less and mostly lie
 * in the warmer place. Everybody's usage falls by 1% a year regardless.
 */
import { randomOf, type Random } from './random.mts'

const fuels = ['kWh', 'therms'] as const
type Fuel = (typeof fuels)[number]
type ByFuel<Value> = Record<Fuel, Value>

/** A day's usage is a base load, plus so much for each heating and each cooling degree day. */
type Loads = { base: number; heating: number; cooling: number }

interface MeasureGroup {
  name: string
  measures: string[]
  /** The share of its claim that is really saved. */
  rate: number
  /** For each fuel, the load that it lowers and the share of that load which is typically claimed. */
  claims: Partial<ByFuel<[keyof Loads, number]>>
}

const measureGroups: MeasureGroup[] = [
  {
    name: 'Insulation',
    measures: ['Attic insulation', 'Wall insulation'],
    rate: 0.65,
    claims: { kWh: ['cooling', 0.25], therms: ['heating', 0.16] }
  },
  {
    name: 'Air sealing',
    measures: ['Air sealing'],
    rate: 0.65,
    claims: { kWh: ['cooling', 0.1], therms: ['heating', 0.06] }
  },
  {
    name: 'Heating system',
    measures: ['Condensing furnace', 'Furnace with efficient fan'],
    rate: 0.85,
    claims: { kWh: ['heating', 0.45], therms: ['heating', 0.17] }
  },
  { name: 'Lighting', measures: ['LED lamps', 'LED fixtures'], rate: 0.9, claims: { kWh: ['base', 0.14] } }
]

/** `quality` multiplies the savings of a contractor's work. */
const contractors = [
  { name: 'Alder', upTo: 0.38, quality: 1.05 },
  { name: 'Birch', upTo: 0.7, quality: 1.05 },
  { name: 'Cedar', upTo: 0.96, quality: 0.75 },
  { name: 'Dogwood', upTo: 0.98, quality: 1 },
  { name: 'Elm', upTo: 1, quality: 1 }
]
const stations = [
  { name: 'Hill', mean: 47, swing: 24 },
  { name: 'Bay', mean: 56, swing: 19 }
]
const homes = { participants: 300, later: 40, pool: 1160 }

const dayOf = (date: string): number => (Date.parse(date) - Date.parse('2020-01-01')) / 86_400_000
const dates = Array.from({ length: dayOf('2025-01-01') }, (_, day) =>
  new Date(Date.UTC(2020, 0, 1 + day)).toISOString().slice(0, 10)
)
/** The bills start early enough for a placebo, and end before the later participants' work. */
const billed = { from: dayOf('2020-09-01'), months: 50 }
const firstWork = { participants: dayOf('2023-03-01'), later: dayOf('2024-12-01') }

const whole = (random: Random, low: number, high: number): number => Math.floor(random.uniform(low, high + 1))
const factor = (random: Random, sd: number): number => Math.exp(random.normal(-(sd ** 2) / 2, sd))
const byFuel = <Value,>(of: (fuel: Fuel) => Value): ByFuel<Value> => ({ kWh: of('kWh'), therms: of('therms') })

interface Climate {
  temperatures: number[]
  /** What multiplies each load on each day, and in an average year of the record. */
  daily: Loads[]
  yearly: Loads
}

function simulateClimate(random: Random, { mean, swing }: (typeof stations)[number]): Climate {
  let anomaly = 0
  const temperatures = dates.map((_, day) => {
    anomaly = 0.75 * anomaly + 4 * random.normal()
    return Math.round(10 * (mean - swing * Math.cos((2 * Math.PI * (day - 18)) / 365.25) + anomaly)) / 10
  })
  const daily = temperatures.map((t) => ({ base: 1, heating: Math.max(0, 60 - t), cooling: Math.max(0, t - 65) }))
  const inYear = (load: keyof Loads): number => (365 * daily.reduce((sum, day) => sum + day[load], 0)) / daily.length
  return { temperatures, daily, yearly: { base: 365, heating: inYear('heating'), cooling: inYear('cooling') } }
}

function simulateLoads(random: Random, size: number): ByFuel<Loads> {
  const part = (typical: number): number => typical * size * factor(random, 0.2)
  return {
    kWh: { base: part(17), heating: part(0.3), cooling: part(1.6) },
    therms: { base: part(0.5), heating: part(0.14), cooling: 0 }
  }
}

interface Installation {
  group: MeasureGroup
  day: number
  claimed: ByFuel<number>
  /** In an average year. */
  saved: ByFuel<number>
}

/** Air sealing always comes with insulation, and is claimed in step with it, so bills cannot tell the two apart. */
function simulateWork(
  random: Random,
  loads: ByFuel<Loads>,
  climate: Climate,
  start: number,
  quality: number
): Installation[] {
  const [insulation, airSealing, heatingSystem, lighting] = measureGroups
  const chosen = [
    ...(random.chance(0.65) ? [insulation, airSealing] : []),
    ...(random.chance(0.4) ? [heatingSystem] : [])
  ]
  const groups = chosen.length === 0 || random.chance(0.6) ? [...chosen, lighting] : chosen
  const shell = random.uniform(0.5, 1.5)
  return groups.map((group, place) => {
    const depth = group === insulation || group === airSealing ? shell * factor(random, 0.05) : random.uniform(0.5, 1.5)
    const claimed = byFuel((fuel) => {
      const [load, share] = group.claims[fuel] ?? ['base', 0]
      return Math.round(depth * share * loads[fuel][load] * climate.yearly[load])
    })
    const realized = group.rate * quality * factor(random, 0.25)
    const day = start + (place === 0 ? 0 : whole(random, 0, 25))
    return { group, day, claimed, saved: byFuel((fuel) => realized * claimed[fuel]) }
  })
}

interface Bill {
  end: number
  days: number
  usage: ByFuel<number>
  read: 'A' | 'E'
}

function simulateBills(random: Random, loads: ByFuel<Loads>, climate: Climate, work: Installation[]): Bill[] {
  const onDay = (fuel: Fuel, day: number): number => {
    const [{ base, heating, cooling }, weather] = [loads[fuel], climate.daily[day]]
    return base + heating * weather.heating + cooling * weather.cooling
  }
  const savedOn = (fuel: Fuel, day: number): number =>
    work.reduce((sum, { group, saved, day: installed }) => {
      const [load] = group.claims[fuel] ?? ['base']
      return day < installed ? sum : sum + (saved[fuel] * climate.daily[day][load]) / climate.yearly[load]
    }, 0)
  // A few households change for good, whether or not they took part: a car to charge, or a house left empty.
  const change = random.chance(0.02)
    ? { from: whole(random, billed.from, dates.length), by: random.pick([0.35, 1.7]) }
    : { from: Infinity, by: 1 }
  const first = billed.from + whole(random, 0, 29)
  const habits = byFuel(() => 1)
  let start = first
  return Array.from({ length: billed.months }, (_, month): Bill => {
    const end = first + Math.round((month + 1) * 30.4) + whole(random, -2, 2)
    const usage = byFuel((fuel) => {
      habits[fuel] *= factor(random, 0.012) * (1 - 0.01 / 12)
      let sum = 0
      for (let day = start; day < end; day++)
        sum += onDay(fuel, day) * habits[fuel] * (day >= change.from ? change.by : 1) - savedOn(fuel, day)
      return Math.max(1, Math.round(sum * factor(random, 0.04)))
    })
    const days = end - start
    start = end
    return { end, days, usage, read: 'A' }
  })
}

/** An estimated read that the next bill makes up for, a bill exported twice, and households that move out. */
function addFaults(random: Random, bills: Bill[]): void {
  if (random.chance(0.3)) {
    const at = whole(random, 1, bills.length - 2)
    const error = random.uniform(-0.3, 0.3)
    bills[at].read = 'E'
    for (const fuel of fuels) {
      const moved = Math.round(error * Math.min(bills[at].usage[fuel], bills[at + 1].usage[fuel]))
      bills[at].usage[fuel] += moved
      bills[at + 1].usage[fuel] -= moved
    }
  }
  if (random.chance(0.04)) bills.splice(-whole(random, 8, 18))
  if (random.chance(0.03)) bills.push(random.pick(bills))
}

/** The three files as CSV, and the true realization rate for each fuel of the participants of 2023. */
export function simulateWeatherization(seed = 1): { files: Record<string, string>; trueRates: ByFuel<number> } {
  const random = randomOf(seed)
  const climates = stations.map((station) => simulateClimate(random, station))
  const tracking = ['Account,Contractor,Station,Measure,Measure Group,Install Date,Ex Ante kWh,Ex Ante Therms']
  const bills = ['Account,Station,Read Date,Days,kWh,Therms,Read Type']
  const done: Installation[] = []
  const left = { ...homes }
  for (let home = 0, remaining = left.participants + left.later + left.pool; remaining > 0; home++, remaining--) {
    const draw = random.uniform(0, remaining)
    const kind = draw < left.participants ? 'participants' : draw < left.participants + left.later ? 'later' : 'pool'
    left[kind]--
    const account = 310_000 + 37 * home + whole(random, 0, 36)
    const place = random.chance(kind === 'pool' ? 0.45 : 0.75) ? 0 : 1
    const [station, climate] = [stations[place].name, climates[place]]
    const loads = simulateLoads(random, (kind === 'pool' ? 1 : 1.18) * factor(random, 0.3))
    let work: Installation[] = []
    if (kind !== 'pool') {
      const share = random.uniform()
      const contractor = contractors.find(({ upTo }) => share < upTo) ?? contractors[0]
      const start = firstWork[kind] + whole(random, 0, kind === 'later' ? 5 : 150)
      work = simulateWork(random, loads, climate, start, contractor.quality)
      for (const { group, day, claimed } of work) {
        const measure = random.pick(group.measures)
        tracking.push(
          [account, contractor.name, station, measure, group.name, dates[day], claimed.kWh, claimed.therms].join()
        )
      }
      if (kind === 'participants') done.push(...work)
    }
    const own = simulateBills(random, loads, climate, work)
    addFaults(random, own)
    for (const { end, days, usage, read } of own)
      bills.push([account, station, dates[end], days, usage.kWh, usage.therms, read].join())
  }
  const weather = stations.flatMap(({ name }, place) =>
    dates.map((date, day) => [name, date, climates[place].temperatures[day]].join())
  )
  const total = (amount: 'saved' | 'claimed', fuel: Fuel): number =>
    done.reduce((sum, one) => sum + one[amount][fuel], 0)
  const csv = (lines: string[]): string => `${lines.join('\n')}\n`
  return {
    files: { tracking: csv(tracking), bills: csv(bills), weather: csv(['Station,Date,Mean Temp (F)', ...weather]) },
    trueRates: byFuel((fuel) => total('saved', fuel) / total('claimed', fuel))
  }
}

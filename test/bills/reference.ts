// The method of docs/bills.md, sentence by sentence and with no care for speed: every candidate is refitted by QR.
import { Matrix, QrDecomposition } from 'ml-matrix'

export interface Bill {
  account: string
  meter: string
  start: number | null
  end: number
  usage: number | null
  estimated: boolean
}
export interface Customer {
  id: string
  installed: number | null
  completed: number | null
  claimed: number | null
}
export interface Settings {
  gas?: boolean
  blackout?: number
  /** °F by day. */
  weather?: Map<number, number>
}
type Period = Bill & { start: number; usage: number; fromRead: boolean }

const sum = (values: number[]) => values.reduce((a, b) => a + b, 0)
const range = (from: number, to: number) => Array.from({ length: to - from }, (_, i) => from + i)
const length = (bill: Period) => bill.end - bill.start

function groups<Item>(items: Item[], key: (item: Item) => unknown) {
  const keys = [...new Set(items.map((item) => JSON.stringify(key(item))))]
  return keys.map((one) => items.filter((item) => JSON.stringify(key(item)) === one))
}

function withPeriods(bills: Bill[]) {
  const meters = groups(bills, (bill) => [bill.account, bill.meter])
  const voteOf = (voters: Bill[][]) => {
    const gaps = voters.flatMap((meter) => {
      const sorted = meter.toSorted((a, b) => a.end - b.end || (a.start ?? 0) - (b.start ?? 0))
      return sorted.slice(1).map((bill, i) => (bill.start === null ? null : bill.start - sorted[i].end))
    })
    return gaps.filter((gap) => gap === 1).length - gaps.filter((gap) => gap === 0).length
  }
  const ofFile = voteOf(meters)
  return meters.flatMap((meter) => {
    const extra = Number((voteOf(meters.filter(([{ account }]) => account === meter[0].account)) || ofFile) > 0)
    return meter.map((bill) => {
      const previous = Math.max(...meter.map(({ end }) => end).filter((end) => end < bill.end))
      return { ...bill, start: bill.start ?? previous, end: bill.end + extra, fromRead: bill.start === null }
    })
  })
}

function standing(bills: Bill[]) {
  const usable = withPeriods(bills).filter((bill): bill is Period => bill.usage !== null && Number.isFinite(bill.start))
  return groups(usable, (bill) => [bill.account, bill.meter, bill.start, bill.end]).flatMap((same) => {
    const left: Period[] = []
    for (const bill of same) {
      const earlier = bill.usage < 0 ? left.findLastIndex(({ usage }) => usage === -bill.usage) : -1
      if (earlier >= 0) left.splice(earlier, 1)
      else left.push(bill)
    }
    return left.slice(-1)
  })
}

function withoutMissingBills(bills: Period[]) {
  return groups(bills, (bill) => [bill.account, bill.meter]).flatMap((own) => {
    const meter = own.toSorted((a, b) => a.end - b.end)
    const lengths = meter.map(length).sort((a, b) => a - b)
    const median = (lengths[Math.floor((meter.length - 1) / 2)] + lengths[Math.floor(meter.length / 2)]) / 2
    const perDay = (bill: Period) => bill.usage / length(bill)
    return meter.filter((bill, i) => {
      const beside = [meter[i - 1], meter[i + 1]].filter(Boolean).map(perDay)
      return !(bill.fromRead && length(bill) >= 1.7 * median && perDay(bill) < (0.65 * sum(beside)) / beside.length)
    })
  })
}

function seriesOf(bills: Period[]) {
  const meters = groups(bills, (bill) => bill.meter).map((meter) => meter.toSorted((a, b) => a.start - b.start))
  const series: Period[][] = []
  for (const meter of meters.sort((a, b) => a[0].start - b[0].start || (a[0].meter < b[0].meter ? -1 : 1))) {
    const ended = series.find((one) => one.every(({ end }) => end <= meter[0].start))
    if (ended) ended.push(...meter)
    else series.push(meter)
  }
  return series
}

function merged(series: Period[], gas?: boolean) {
  const result: Period[] = []
  for (const bill of series) {
    const last = result.at(-1)
    if (last?.estimated && last.end === bill.start)
      result[result.length - 1] = { ...bill, start: last.start, usage: last.usage + bill.usage }
    else result.push(bill)
  }
  return result.filter((bill) => !bill.estimated && (gas || bill.usage !== 0))
}

const temperaturesOf = (bill: Period, weather: Map<number, number>) =>
  range(bill.start, bill.end).flatMap((day) => weather.get(day) ?? [])

function normalDegreeDays(weather: Map<number, number>, degreeDays: (temperature: number) => number) {
  const byCalendarDay = new Map<string, number[]>()
  for (const [day, temperature] of weather) {
    const key = new Date(day * 86_400_000).toISOString().slice(5, 10)
    if (key !== '02-29') byCalendarDay.set(key, [...(byCalendarDay.get(key) ?? []), degreeDays(temperature)])
  }
  return sum([...byCalendarDay.values()].map((values) => sum(values) / values.length))
}

function normalized(year: Period[], weather: Map<number, number>, gas?: boolean) {
  const n = year.length
  const w = year.map(length)
  const y = year.map((bill) => bill.usage / length(bill))
  const mean = sum(year.map(({ usage }) => usage)) / sum(w)
  const total = sum(y.map((value, i) => w[i] * (value - mean) ** 2))
  const temperatures = year.map((bill) => temperaturesOf(bill, weather))
  const terms = (kind: string, sign: number) =>
    range(30, 91)
      .map((base) => {
        const of = (temperature: number) => Math.max(0, sign * (base - temperature))
        return { kind, base, of, x: temperatures.map((days) => sum(days.map(of)) / days.length) }
      })
      .filter(({ x }) => sum(x.map((value, i) => value * w[i])) >= 20 - 1e-9)
  const heating = terms('heating', 1)
  const cooling = gas ? [] : terms('cooling', -1)
  const both = heating.flatMap((h) => cooling.filter((c) => c.base >= h.base).map((c) => [h, c]))
  let best = { score: 0, terms: heating.slice(0, 0), coefficients: [mean] }
  for (const terms of [...heating.map((h) => [h]), ...cooling.map((c) => [c]), ...both]) {
    const x = new Matrix(
      y.map((_, i) => [1, ...terms.map((term) => term.x[i])].map((value) => value * Math.sqrt(w[i])))
    )
    if (n <= x.columns) continue
    const outcome = Matrix.columnVector(y.map((value, i) => value * Math.sqrt(w[i])))
    const qr = new QrDecomposition(x)
    if (!qr.isFullRank()) continue
    const solution = qr.solve(outcome)
    const score = 1 - x.mmul(solution).sub(outcome).norm() ** 2 / (n - x.columns) / (total / (n - 1))
    const coefficients = solution.to1DArray()
    if (coefficients.every((value) => value > 0) && score > best.score + 1e-9) best = { score, terms, coefficients }
  }
  const [intercept, ...slopes] = best.coefficients
  const place = (kind: string) => best.terms.findIndex((term) => term.kind === kind)
  return {
    usage: 365 * intercept + sum(best.terms.map((term, k) => slopes[k] * normalDegreeDays(weather, term.of))),
    intercept,
    heatingBase: best.terms[place('heating')]?.base ?? null,
    heatingSlope: slopes[place('heating')] ?? null,
    coolingBase: best.terms[place('cooling')]?.base ?? null,
    coolingSlope: slopes[place('cooling')] ?? null
  }
}

function sideOf(series: Period[], side: 'pre' | 'post', edge: number, { gas, weather }: Settings) {
  const bills = merged(series, gas)
    .filter((bill) => !weather || temperaturesOf(bill, weather).length / length(bill) >= 0.9)
    .filter((bill) => (side === 'pre' ? bill.end <= edge : bill.start >= edge))
  const anchor =
    side === 'pre' ? Math.max(...bills.map(({ end }) => end)) : Math.min(...bills.map(({ start }) => start))
  const year = bills.filter((bill) => Math.abs((bill.start + bill.end) / 2 - anchor) <= 365)
  const days = sum(year.map(length))
  if (Math.abs(anchor - edge) > 120 || days < (weather ? 328 : 350)) return null
  const usage = (365 * sum(year.map(({ usage }) => usage))) / days
  return { bills: year.length, days, usage, ...(weather && normalized(year, weather, gas)) }
}

export function reference(customers: Customer[], bills: Bill[], settings: Settings = {}) {
  const kept = withoutMissingBills(standing(bills))
  const dated = customers.filter(({ installed }) => installed !== null)
  const comparison = customers.filter(({ installed, claimed }) => installed === null && !claimed)
  return customers.map((customer) => {
    const { id } = customer
    const dates = customer.installed !== null ? customer : dated[comparison.indexOf(customer) % dated.length]
    const series = seriesOf(kept.filter(({ account }) => account === id))
    const overlap = series.some((one) =>
      one.some((a) => one.some((b) => a !== b && a.start < b.end && b.start < a.end))
    )
    if (!dates || overlap || series.length === 0) return { id, pre: null, post: null }
    const side = (name: 'pre' | 'post', edge: number) => {
      const sides = series.map((one) => sideOf(one, name, edge, settings))
      return sides.includes(null) ? null : { ...sides[0]!, usage: sum(sides.map((one) => one!.usage)) }
    }
    const blackout = settings.blackout ?? 0
    return {
      id,
      pre: side('pre', dates.installed! - blackout),
      post: side('post', (dates.completed ?? dates.installed!) + blackout)
    }
  })
}

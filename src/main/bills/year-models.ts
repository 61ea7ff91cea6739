import { collectIfGrown } from '@main/work/collect'
import { eachInPool } from '@main/work/pool'
import type { DegreeDayModel } from '@shared/bills'
import { type Bases, baseSearchTask, modelAt, packedYears } from './base-search'
import type { DegreeDays } from './degree-days'
import type { CleanBills } from './series'

/** A year's search takes about 25 µs. */
const partYears = 1000
const threadsFromYears = 6000
/** The parts that wait at one time, each of which may hold on to a station's running totals. */
const mostParts = 32

interface Part {
  degreeDays: DegreeDays
  years: number[][]
  users: ((model: DegreeDayModel) => void)[]
}

/** Finds years' degree-day models a batch at a time, on every core. They are handed on in the order asked for. */
export class YearModels {
  private parts: Part[] = []

  constructor(
    private readonly clean: CleanBills,
    private readonly bases: Bases
  ) {}

  ask(degreeDays: DegreeDays, year: number[], use: (model: DegreeDayModel) => void): void {
    let part = this.parts.at(-1)
    if (part?.degreeDays !== degreeDays || part.years.length >= partYears) {
      if (this.parts.length >= mostParts) this.finish()
      this.parts.push((part = { degreeDays, years: [], users: [] }))
    }
    part.years.push(year)
    part.users.push(use)
  }

  finish(): void {
    const parts = this.parts.splice(0)
    const packed = parts.map(({ degreeDays, years }) => packedYears(degreeDays, this.bases, this.clean, years))
    const small = parts.reduce((sum, { years }) => sum + years.length, 0) < threadsFromYears
    let place = 0
    for (const answers of eachInPool(baseSearchTask, packed, { small }))
      parts[place++].users.forEach((use, year) => use(modelAt(answers, year)))
    collectIfGrown()
  }
}

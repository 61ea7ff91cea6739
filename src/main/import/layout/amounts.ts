import { checkpoint } from '@main/work/job'
import type { Source } from '@shared/plan/source'
import { matchKey } from '@shared/plan/variable'
import { range, rollup } from 'd3-array'
import { cellAt, cellText, type Grid, spanOf, storedNumber } from '../cells/grid'
import { fileDecimalMark, spreadRows } from '../values/conventions'
import { parseNumber } from '../values/number-text'
import { plainNumber } from '../values/plain-number'
import type { Label } from './statistic-labels'
import { Tally } from './tally'

/** The tally of each column, by its position. */
export type Tallies = (position: number) => Tally

/** Makes each place's value when it is first asked for. */
export function lazily<Value>(make: (place: number) => Value): (place: number) => Value {
  const made: Value[] = []
  return (place) => (made[place] ??= make(place))
}

/** The numbers in a sheet's rows, which go by their index. */
export class Amounts {
  private readonly sample: number[]
  private readonly mark: '.' | ','

  constructor(
    readonly grid: Grid,
    readonly rows: Int32Array,
    readonly width: number,
    source: Source
  ) {
    this.sample = spreadRows(rows.length)
    const sampled = Int32Array.from(this.sample, (index) => rows[index])
    this.mark = fileDecimalMark({ fileName: '', grid, rows: sampled, width, source }) ?? '.'
  }

  textAt = (index: number, position: number): string =>
    cellText(this.grid, cellAt(this.grid, this.rows[index], position))

  at(index: number, position: number): number {
    const cell = cellAt(this.grid, this.rows[index], position)
    const { start, end } = spanOf(this.grid, cell)
    if (start >= end) return storedNumber(this.grid, cell)
    const plain = plainNumber(this.grid.text, start, end, this.mark.charCodeAt(0))
    return Number.isNaN(plain) ? parseNumber(cellText(this.grid, cell), this.mark) : plain
  }

  talliesOf = (from: number, to: number, counts?: (index: number) => boolean): Tallies =>
    lazily((position) => {
      const tally = new Tally()
      for (let index = from; index < to; index++) {
        if ((index & 0xffff) === 0xffff) checkpoint()
        if (!counts || counts(index)) tally.add(this.at(index, position))
      }
      return tally
    })

  private sampledValues = lazily((position) =>
    rollup(
      this.sample,
      (same) => same,
      (index) => this.at(index, position)
    )
  )

  /** The numbers of one row. A smallest or largest value is in one other row in any case. */
  figuresOf({ index }: Label): { position: number; value: number; isCommon: boolean }[] {
    return range(this.width).flatMap((position) => {
      const value = this.at(index, position)
      const alike = Number.isNaN(value) ? undefined : (this.sampledValues(position).get(value) ?? [])
      return alike ? [{ position, value, isCommon: alike.filter((other) => other !== index).length > 1 }] : []
    })
  }

  sampledTexts = lazily((position) => new Set(this.sample.map((index) => matchKey(this.textAt(index, position)))))
}

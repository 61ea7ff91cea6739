import type { Statistic } from './statistic-words'

/** Enough about some numbers to give their statistics, and to be merged with others. */
export class Tally {
  count = 0
  private sum = 0
  private squares = 0
  private least = Infinity
  private most = -Infinity

  /** NaN is left out, as a spreadsheet leaves out an empty cell. */
  add(value: number): void {
    if (Number.isNaN(value)) return
    this.count++
    this.sum += value
    this.squares += value * value
    this.least = Math.min(this.least, value)
    this.most = Math.max(this.most, value)
  }

  merge({ count, sum, squares, least, most }: Tally): void {
    this.count += count
    this.sum += sum
    this.squares += squares
    this.least = Math.min(this.least, least)
    this.most = Math.max(this.most, most)
  }

  /** Whether every one of several numbers is this one, as an account's number is on each of its bills. */
  isAlways(value: number): boolean {
    return this.count > 1 && this.least === value && this.most === value
  }

  /** Whether a value is this statistic, allowing for the rounding of the value and of what it was worked out from. */
  has(statistic: Statistic, value: number): boolean {
    if (this.count === 0) return false
    const { count, sum } = this
    const spread = this.squares - (sum * sum) / count
    const exact = {
      sum: [sum],
      mean: [sum / count],
      deviation: [Math.sqrt(spread / (count - 1)), Math.sqrt(spread / count)],
      minimum: [this.least],
      maximum: [this.most],
      count: [count],
      median: []
    }[statistic]
    const lastDigit = 10 ** -(String(value).split('.')[1]?.length ?? 0)
    const roundedParts = statistic === 'sum' ? Math.min(lastDigit * Math.sqrt(count), 2e-3 * Math.abs(sum)) : 0
    const allowed = Math.max(lastDigit / 2, roundedParts) + 1e-9 * Math.abs(value)
    return exact.some((one) => Math.abs(one - value) <= allowed)
  }
}

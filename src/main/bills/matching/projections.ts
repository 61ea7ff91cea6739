import type { Pool, Seeker } from './nearest'

/** A level, and a yearly wave. Most of what tells homes apart lies along these three. */
const shapes: ((month: number) => number)[] = [
  () => 1,
  (month) => Math.cos((Math.PI * month) / 6),
  (month) => Math.sin((Math.PI * month) / 6)
]

const dot = (a: number[], b: number[]): number => a.reduce((sum, value, k) => sum + value * b[k], 0)

/** The shapes over these columns, made orthonormal. One that the others explain becomes zeros. */
function axesOver(columns: number[]): number[][] {
  const axes: number[][] = []
  for (const shape of shapes) {
    const rest = axes.reduce((left, axis) => {
      const along = dot(left, axis)
      return left.map((value, k) => value - along * axis[k])
    }, columns.map(shape))
    const length = Math.sqrt(dot(rest, rest))
    axes.push(rest.map((value) => (length > 0.01 ? value / length : 0)))
  }
  return axes
}

/**
 * Candidates in order of their level over one set of columns. Two customers are at least as far apart as their
 * projections on orthonormal axes, so a search can pass over nearly everyone and still be exact.
 */
export class Projections {
  private readonly axes: number[][]
  private candidates: Int32Array
  /** Three to a candidate. */
  private readonly points: Float64Array
  private passedTaken = 0

  constructor({ values, width }: Pool, members: Int32Array, columns: number[]) {
    this.axes = axesOver(columns)
    const [level, cosine, sine] = this.axes
    const unsorted = new Float64Array(3 * members.length)
    const whole: number[] = []
    for (let member = 0; member < members.length; member++) {
      let [x, y, z] = [0, 0, 0]
      for (let k = 0; k < columns.length; k++) {
        const value = values[members[member] * width + columns[k]]
        x += value * level[k]
        y += value * cosine[k]
        z += value * sine[k]
      }
      if (Number.isNaN(x)) continue
      unsorted[3 * member] = x
      unsorted[3 * member + 1] = y
      unsorted[3 * member + 2] = z
      whole.push(member)
    }
    whole.sort((a, b) => unsorted[3 * a] - unsorted[3 * b])
    this.candidates = Int32Array.from(whole, (member) => members[member])
    this.points = new Float64Array(3 * whole.length)
    for (let at = 0; at < this.points.length; at++) this.points[at] = unsorted[3 * whole[(at / 3) | 0] + (at % 3)]
  }

  /** Offers every candidate who could be the nearest. `offer` returns the least sum of squares so far. */
  search({ usage }: Seeker, taken: Uint8Array, offer: (candidate: number) => number): void {
    if (this.passedTaken > this.candidates.length) this.dropTaken(taken)
    const { points, candidates } = this
    const [x, y, z] = this.axes.map((axis) => dot(axis, usage))
    // Far more than the projections' rounding, so that a tie is never passed over.
    const slack = 1e-9 * Math.sqrt(dot(usage, usage))
    let limit = Infinity
    const scan = (from: number, to: number, step: number): boolean => {
      for (let at = from; at !== to; at += step) {
        const dx = points[3 * at] - x
        if (dx * dx > limit) return false
        const dy = points[3 * at + 1] - y
        const dz = points[3 * at + 2] - z
        if (dx * dx + dy * dy + dz * dz > limit) continue
        if (taken[candidates[at]]) this.passedTaken++
        else limit = ((1 + 1e-9) * Math.sqrt(offer(candidates[at])) + slack) ** 2
      }
      return true
    }
    // Outwards on both sides in turn, since the nearest may lie on either.
    let above = this.firstFrom(x)
    let below = above - 1
    for (let stride = 8; above < candidates.length || below >= 0; stride *= 2) {
      const [top, bottom] = [Math.min(above + stride, candidates.length), Math.max(below - stride, -1)]
      above = scan(above, top, 1) ? top : candidates.length
      below = scan(below, bottom, -1) ? bottom : -1
    }
  }

  private firstFrom(level: number): number {
    let [low, high] = [0, this.candidates.length]
    while (low < high) {
      const middle = (low + high) >> 1
      if (this.points[3 * middle] < level) low = middle + 1
      else high = middle
    }
    return low
  }

  /** Where participants outnumber the candidates like them, each search would otherwise wade through all those taken. */
  private dropTaken(taken: Uint8Array): void {
    const { points, candidates } = this
    let kept = 0
    for (let at = 0; at < candidates.length; at++) {
      if (taken[candidates[at]]) continue
      for (let axis = 0; axis < 3; axis++) points[3 * kept + axis] = points[3 * at + axis]
      candidates[kept++] = candidates[at]
    }
    this.candidates = candidates.subarray(0, kept)
    this.passedTaken = 0
  }
}

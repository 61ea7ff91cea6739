import { setImmediate } from 'node:timers/promises'
import type { Resampling } from '@main/stats/draw'
import { randomStreams } from '@main/stats/random'
import { newCancelFlag, runJob } from '@main/work/job'
import { inPool, threadCount } from '@main/work/pool'
import { watched } from '@main/work/watched'
import { type Draw, drawsTask, type Rerun } from './draws'

const label = 'Redrawing the customers'

/** A part of the draws takes about this long, so that Cancel, progress and more urgent work get their turn. */
const partMs = 40

export interface DrawsWanted {
  scenario: Rerun
  count: number
  /** Roughly how long each takes. It decides how the work is cut up, never a result. */
  drawMs: number
  /** Lets other work in the pool go first. */
  background?: boolean
}

interface Request extends DrawsWanted {
  draws: Draw[]
  done: number
  /** 1 for each draw that some thread has been given. */
  started: Uint8Array
  resolve(draws: Draw[]): void
  reject(error: unknown): void
}

/**
 * The draws of one regression under one seed. Scenarios that want the same draw at the same time get it from one first
 * fit. Each may come and go: one that comes late shares the draws still to be made, and then has the rest to itself.
 */
export class SharedDraws {
  private readonly requests = new Set<Request>()
  private readonly streams: Generator<{ getState(): readonly number[] }, never>
  private readonly states: (readonly number[])[] = []
  private cancelFlag = newCancelFlag()
  private partsOut = 0

  constructor(
    seed: number,
    private readonly resampling: Resampling
  ) {
    this.streams = randomStreams(seed)
  }

  async draw(wanted: DrawsWanted): Promise<Draw[]> {
    let request!: Request
    const all = new Promise<Draw[]>((resolve, reject) => {
      request = { ...wanted, draws: [], done: 0, started: new Uint8Array(wanted.count), resolve, reject }
    })
    this.requests.add(request)
    // Those that are asked for together have all come by then.
    void setImmediate().then(() => this.handOut())
    try {
      return await watched(all, () => ({ label, fraction: request.done / request.count }))
    } finally {
      this.requests.delete(request)
      if (this.requests.size === 0) {
        Atomics.store(this.cancelFlag, 0, 1)
        this.cancelFlag = newCancelFlag()
      }
    }
  }

  /** Keeps one part more under way than there are threads, so that none stands idle. */
  private handOut(): void {
    while (this.partsOut <= threadCount) {
      const oldest = [...this.requests].find(({ started }) => started.includes(0))
      if (!oldest) return
      const first = oldest.started.indexOf(0)
      const sharing = [...this.requests].filter(({ started }) => started[first] === 0)
      const drawMs = sharing.reduce((sum, request) => sum + request.drawMs, 0)
      let end = first + 1
      while ((end - first) * drawMs < partMs && sharing.every(({ started }) => started[end] === 0)) end++
      for (const { started } of sharing) started.fill(1, first, end)
      this.partsOut++
      // The part belongs to no one request, so none of them may cancel it.
      runJob({ cancelFlag: this.cancelFlag, onProgress() {} }, () => this.run(sharing, first, end - first, drawMs))
        .catch((error) => sharing.forEach(({ reject }) => reject(error)))
        .then(() => setImmediate())
        .finally(() => {
          this.partsOut--
          this.handOut()
        })
    }
  }

  private async run(sharing: Request[], first: number, count: number, drawMs: number): Promise<void> {
    while (this.states.length <= first) this.states.push(this.streams.next().value.getState())
    const scenarios = sharing.map(({ scenario }) => scenario)
    const part = { ...this.resampling, scenarios, stream: this.states[first], count }
    const background = sharing.every((request) => request.background)
    const [draws] = await inPool(drawsTask, [part], { label, background, cost: drawMs * sharing[0].count })
    sharing.forEach((request, place) => {
      draws.forEach((all, k) => (request.draws[first + k] = all[place]))
      request.done += count
      if (request.done === request.count) request.resolve(request.draws)
    })
  }
}

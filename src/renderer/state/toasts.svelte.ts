export interface Toast {
  id: number
  tone: 'done' | 'problem'
  message: string
}

const doneShownMs = 4000

/** Short messages over the page. A problem stays until it is dismissed, or something then succeeds. */
class Toasts {
  shown: Toast[] = $state.raw([])
  private lastId = 0

  done(message: string): void {
    this.shown = []
    const id = this.show('done', message)
    setTimeout(() => this.dismiss(id), doneShownMs)
  }

  problem(message: string): void {
    this.show('problem', message)
  }

  dismiss(id: number): void {
    this.shown = this.shown.filter((toast) => toast.id !== id)
  }

  dismissProblems(): void {
    this.shown = this.shown.filter(({ tone }) => tone !== 'problem')
  }

  private show(tone: Toast['tone'], message: string): number {
    const id = ++this.lastId
    this.shown = [...this.shown.filter((toast) => toast.message !== message).slice(-2), { id, tone, message }]
    return id
  }
}

export const toasts = new Toasts()

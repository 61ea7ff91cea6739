export const stepNames = ['data', 'model', 'diagnose', 'compare', 'results', 'report'] as const
export type StepName = (typeof stepNames)[number]

/** Where the user is looking. None of it is saved, and no result depends on it. */
class View {
  private shownStep: StepName = $state('data')
  /** The row of the customer whose panel is open, from any step. */
  customer: number | null = $state(null)
  /** The open page of the manual, by its file name in docs/ without the ending. */
  manualPage: string | null = $state(null)

  get step(): StepName {
    return this.shownStep
  }

  /** A customer's panel belongs to the step that opened it, and would crowd the next. */
  set step(step: StepName) {
    if (step !== this.shownStep) this.customer = null
    this.shownStep = step
  }
}

export const view = new View()

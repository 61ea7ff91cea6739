const mostStudiesKept = 4
let studiesKept = 1

/** Has the first stages remember each of a project's studies, so that going back to one costs nothing. */
export function expectStudies(count: number): void {
  studiesKept = Math.min(count, mostStudiesKept)
}

/** Remembers the few most recently used results of a stage, by the part of the plan that the stage reads. */
export class Recent<Value> {
  private readonly values = new Map<string, Value>()

  /** With `perStudy`, it holds that many for each study of the project. */
  constructor(
    private readonly capacity: number,
    private readonly scope?: 'perStudy'
  ) {}

  get(inputs: unknown, compute: () => Value): Value {
    const key = JSON.stringify(inputs)
    const value = this.values.has(key) ? (this.values.get(key) as Value) : compute()
    this.values.delete(key)
    this.values.set(key, value)
    for (const oldest of this.values.keys()) {
      if (this.values.size <= this.capacity * (this.scope ? studiesKept : 1)) break
      this.values.delete(oldest)
    }
    return value
  }
}

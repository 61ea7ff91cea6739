import type { Plan } from '@shared/plan/plan'
import type { FileSummary } from '@shared/workspace'

/** A file as it was handed in. Its bytes are in shared memory, so threads pass it on without a copy. */
export interface SourceFile extends FileSummary {
  bytes: Uint8Array
}

/** All that a result may depend on. */
export interface Inputs {
  files: SourceFile[]
  plan: Plan
  /** Limits the sample to some customers, as for a subgroup: by row, 1 for each. `key` tells it from any other part. */
  part?: { key: string; has: Uint8Array }
  /** Moves the study back to before any work was done. */
  isPlacebo?: true
}

/** One of a project's studies. Where it is the only one, its name may be ''. */
export interface NamedInputs extends Inputs {
  name: string
}

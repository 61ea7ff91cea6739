import type { Plan } from './plan'
import type { Variable } from './variable'

/** A year's usage before the work: as stated, or else the bills', or else that of a design saved without a program. */
export const usageBeforeOf = ({ usageBefore, bills, design, panel }: Plan): Variable | undefined =>
  usageBefore ?? (bills ? 'pre_usage' : panel ? undefined : design?.pre)

import { anchorsOf, carryOver } from '@main/study/carry-over/carry-over'
import type { CarryOverQueries } from '@shared/queries/carry-over'
import type { Handlers } from '../handlers'

export const carryOverHandlers: Handlers<CarryOverQueries> = {
  anchors: anchorsOf,
  carryOver: (inputs, { anchors, matches }) => carryOver(inputs, anchors, new Map(matches))
}

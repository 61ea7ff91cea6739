import { claimedAnswer, rehearsalOf } from '@main/study/rehearsal/rehearsal'
import type { RehearsalQueries } from '@shared/queries/rehearsal'
import type { Handlers } from '../handlers'

export const rehearsalHandlers: Handlers<RehearsalQueries> = {
  claimedAnswer,
  rehearsal: (inputs, { settings, soFar }) => rehearsalOf(inputs, settings, soFar)
}

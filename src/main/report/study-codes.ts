import type { Inputs } from '@main/import/inputs'
import { fingerprintOf } from '@main/study/compare/fingerprint'
import type { StudyCodes } from '@shared/queries/report'
import { projectCodeOf } from './project-code/project-code'

/** The codes that tie a report to its study, without the wait for the report's figures. */
export const codesOf = (inputs: Inputs): StudyCodes => ({
  projectCode: projectCodeOf(inputs),
  fingerprint: fingerprintOf(inputs.plan)
})

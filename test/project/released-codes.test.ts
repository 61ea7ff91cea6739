// The codes below are those that release 0.1.0 printed in its workbooks. Filed reports carry them: never update one.
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readProject } from '@main/project/project-file'
import { projectCodeOf } from '@main/report/project-code/project-code'
import { fingerprintOf } from '@main/study/compare/fingerprint'
import { inputsOf } from '../import/inputs'
import { releasedStudies } from './released-studies'

const codesOf = (inputs) => [fingerprintOf(inputs.plan), projectCodeOf(inputs)]

test.each([
  ['plain', '3E91-D5EA-18C1', '3074-1798-0545'],
  ['scenarios', '6652-0DD2-3DAF', '4F20-557F-0FBF'],
  ['namedCustomers', '6BF2-E14B-52F8', '1A10-E8E6-C059'],
  ['numberedRows', '5DEF-C0C8-5CF9', '057B-0382-507C']
])('the released study "%s" keeps its fingerprint and its project code', (name, ...codes) => {
  const { csv, plan } = releasedStudies[name]
  expect(codesOf(inputsOf(csv, plan))).toEqual(codes)
})

test('a project of format version 1 opens as one study, with the codes of its filed report', async () => {
  const { studies, open } = await readProject(join(import.meta.dirname, 'fixtures/version-1.leverpoint'))
  expect([studies.length, open, studies[0].name]).toEqual([1, 0, ''])
  expect(codesOf(studies[0])).toEqual(['125C-335E-E6FD', 'D261-85D1-ECF5'])
})

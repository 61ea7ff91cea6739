import { billsSummary } from '@main/bills/summary'
import { billsFiles } from '@main/bills/suggest/files'
import type { Inputs } from '@main/import/inputs'
import { sourceFile } from '@main/import/source-file'
import { billsOf } from '@main/study/sample/customers'
import { billsFormOf } from '@shared/bills-form'
import { parsePlan } from '@shared/plan/parse'
import { expect } from 'vitest'
import { tracking } from './exports'

type Content = string | Uint8Array
export type Files = Partial<Record<'data' | 'bills' | 'weather' | 'typicalYear', Content | Record<string, Content>>>

export function inputsWith({ data = tracking(), ...others }: Files, plan: object = {}): Inputs {
  const files = Object.entries({ data, ...others }).flatMap(([role, given]) =>
    Object.entries(typeof given === 'string' || given instanceof Uint8Array ? { [`${role}.csv`]: given } : given).map(
      ([name, content]) => sourceFile(role as 'data', name, Buffer.from(content))
    )
  )
  return { files, plan: parsePlan(JSON.parse(JSON.stringify({ version: 1, id: 'Account', ...plan }))) }
}

export const formOf = (inputs: Inputs) => billsFormOf(inputs.plan, billsFiles(inputs))

/** The study that the form builds when every suggestion is taken. */
export function built(files: Files, plan: object = {}): Inputs {
  const { lacking, changes } = formOf(inputsWith(files, plan))
  expect(lacking).toEqual([])
  return inputsWith(files, { ...plan, ...changes })
}

export const summaryOf = (inputs: Inputs) => billsSummary(billsOf(inputs)!, inputs.plan)

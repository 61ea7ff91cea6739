import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { NamedInputs } from '@main/import/inputs'
import { readSourceFile } from '@main/import/source-file'
import type { Plan } from '@shared/plan/plan'
import { refuse } from '@shared/problems'
import { standardSetFor } from '@shared/scenarios/standard-set'
import type { FileRole } from '@shared/workspace'
import type { Project } from './project'

interface ExampleStudy {
  name?: string
  files: { role: FileRole; name: string }[]
  plan: Plan
}

type Example = { key: string; title: string; notes: string } & (ExampleStudy | { studies: ExampleStudy[] })

export const listExamples = async (folder: string): Promise<Example[]> =>
  JSON.parse(await readFile(join(folder, 'index.json'), 'utf8')) as Example[]

/** A study that names no scenarios starts with the standard set, as a user's own does. */
export async function readExample(folder: string, key: string): Promise<Project> {
  const example =
    (await listExamples(folder)).find((one) => one.key === key) ?? refuse('projectNotFound', { name: key })
  const read = async ({ name = '', files, plan }: ExampleStudy): Promise<NamedInputs> => ({
    name,
    files: await Promise.all(files.map(({ role, name }) => readSourceFile(role, join(folder, name)))),
    plan: plan.model ? { ...plan, scenarios: plan.scenarios ?? standardSetFor(plan) } : plan
  })
  const studies = await Promise.all(('studies' in example ? example.studies : [example]).map(read))
  return { name: example.title, notes: example.notes, studies, open: 0 }
}

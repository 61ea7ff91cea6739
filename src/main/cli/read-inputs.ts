import { existsSync, statSync } from 'node:fs'
import { extname } from 'node:path'
import type { Inputs, NamedInputs } from '@main/import/inputs'
import { readSourceFiles } from '@main/import/source-file'
import type { Plan } from '@shared/plan/plan'
import { matchKey } from '@shared/plan/variable'
import { type Problem, problem, refuse } from '@shared/problems'
import { type FileRole, fileRoles } from '@shared/workspace'
import { readPlanFile } from '@main/project/plan-file'
import type { Options } from './options'

export const extensionOf = (path: string): string => extname(path).toLowerCase()

export const isProject = ({ data }: Options): boolean => extensionOf(data) === '.leverpoint'

const pathsOf = (options: Options, role: FileRole): string[] =>
  role === 'data' && isProject(options) ? [] : [options[role] ?? []].flat()

/** Roughly: a folder counts for little, and a file that cannot be read is refused later. */
export const inputBytes = ({ data, bills = [] }: Options): number =>
  [data, bills].flat().reduce((sum, path) => sum + (existsSync(path) ? statSync(path).size : 0), 0)

/** The studies that a project holds, or the one that is named. */
async function savedStudies(options: Options): Promise<NamedInputs[]> {
  const { studies = [] } = isProject(options)
    ? await (await import('@main/project/project-file')).readProject(options.data)
    : {}
  const { study: name } = options
  const known = studies.map((study) => study.name).filter(Boolean)
  if (name !== undefined)
    return [studies.find((study) => matchKey(study.name) === matchKey(name)) ?? refuse('studyUnknown', { name, known })]
  const replaced = (['plan', 'join', 'bills', 'weather', 'typicalYear'] as const).find((option) => options[option])
  if (replaced && studies.length > 1) refuse('studyNotNamed', { option: `--${replaced.replace('Y', '-y')}`, known })
  return studies
}

/** The window would ask about these. A replay does as it is told, and says so. */
async function overruledCells(saved: Inputs, inputs: Inputs): Promise<Problem[]> {
  const { plan } = inputs
  if (!plan.decisions?.some(({ action }) => action === 'correct')) return []
  const { anchorsOf } = await import('@main/study/carry-over/carry-over')
  const [before, now] = [saved, inputs].map(({ files }) => anchorsOf({ files, plan }).cells)
  const ids = now.flatMap(({ id, value }, k) => (value === before[k].value ? [] : id))
  return ids.length > 0 ? [problem('correctedCellsChanged', { ids })] : []
}

/** The studies to replay. What the options name replaces what a project holds. */
export async function readStudies(options: Options): Promise<{ studies: NamedInputs[]; doubts: Problem[] }> {
  const studies = await savedStudies(options)
  if (studies.length > 1) return { studies, doubts: [] }
  const saved = studies.at(0)
  const plan = options.plan === undefined ? (saved?.plan ?? refuse('planNotGiven')) : await readPlanFile(options.plan)
  let files = (saved?.files ?? []).filter(({ role }) => pathsOf(options, role).length === 0)
  for (const role of fileRoles) files = files.concat(await readSourceFiles(role, pathsOf(options, role)))
  const study = { name: saved?.name ?? '', files, plan }
  const hasOtherFiles = fileRoles.some((role) => pathsOf(options, role).length > 0)
  return { studies: [study], doubts: saved && hasOtherFiles ? await overruledCells(saved, study) : [] }
}

/** A file that the plan makes no use of is more likely a slip than a wish. */
export function unusedFiles({ join, bills, weather, typicalYear }: Options, plan: Plan): Problem[] {
  const unused = [
    join && !plan.join && { option: '--join', key: 'join' },
    bills && !plan.bills && { option: '--bills', key: 'bills' },
    weather && !plan.bills?.weather && { option: '--weather', key: 'bills.weather' },
    typicalYear && !plan.bills?.weather?.typicalYear && { option: '--typical-year', key: 'bills.weather.typicalYear' }
  ]
  return unused.flatMap((details) => (details ? [problem('fileNotUsed', details)] : []))
}

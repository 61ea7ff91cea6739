import type { Plan } from './plan/plan'

/** What a file is to a study. */
export const fileRoles = ['data', 'join', 'bills', 'weather', 'typicalYear'] as const
export type FileRole = (typeof fileRoles)[number]

export const roleNames: Record<FileRole, string> = {
  data: 'the table of customers',
  join: 'the second table',
  bills: 'bills',
  weather: 'weather',
  typicalYear: 'a typical year'
}

export const takesSeveral = (role: FileRole): boolean => role !== 'data' && role !== 'join'

export interface FileSummary {
  role: FileRole
  name: string
  size: number
  sha256: string
}

export const withoutRole = <File extends FileSummary>(files: File[], ...roles: FileRole[]): File[] =>
  files.filter(({ role }) => !roles.includes(role))

/** Gives files a role. Where it takes several they join those that have it, each once; otherwise they take its place. */
export function withFiles<File extends FileSummary>(files: File[], role: FileRole, added: File[]): File[] {
  const kept = takesSeveral(role) ? files : withoutRole(files, role)
  // Files that are named for their accounts may hold the same bytes, so the name counts too.
  const keyOf = ({ name, sha256 }: File): string => `${sha256} ${name}`
  const present = new Set(kept.filter((file) => file.role === role).map(keyOf))
  const fresh = added.filter((file) => !present.has(keyOf(file)) && present.add(keyOf(file)))
  return fresh.length === 0 ? kept : [...kept, ...fresh.map((file) => ({ ...file, role }))]
}

/** One analysis in a project. The only study of a project needs no name, and has ''. */
export interface StudyRecord<Files = FileSummary[]> {
  name: string
  files: Files
  plan: Plan
}

/** What a project holds. */
export interface Studies<Files = FileSummary[]> {
  studies: StudyRecord<Files>[]
  /** The place of the study that the window shows. */
  open: number
}

/** The open project as the window knows it: never the data, only what the data is called. */
export interface Workspace extends Studies {
  /** Changes when another project is opened; the window then takes its studies and clears its undo history. */
  projectId: string
  name: string
  unsaved: boolean
  /** Set when the project came back from a session that ended without saving. */
  recovered?: boolean
  /** For an example, what to notice in it. */
  notes?: string
}

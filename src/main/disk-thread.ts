// Reads, hashes, packs and writes files. It is apart from the engine so that a save never waits for a calculation.
import { readSourceFiles, sourceFile } from './import/source-file'
import { editionOf } from './project/edition'
import { readExample } from './project/examples'
import { readPlanFile } from './project/plan-file'
import { compressProject, readProject, writeProject } from './project/project-file'
import { clearRecovery, keepRecovery, readRecovery } from './project/recovery'
import { writeFileSafely } from './project/write-file'
import { serve } from './shell/serve'

const tasks = {
  readSourceFiles,
  sourceFile,
  readExample,
  readPlanFile,
  readProject,
  editionOf,
  compressProject,
  writeProject,
  writeFileSafely,
  keepRecovery,
  readRecovery,
  clearRecovery
}
export type DiskTasks = typeof tasks

serve(tasks)

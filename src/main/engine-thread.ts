// Answers the window's queries.
import { refuse } from '@shared/problems'
import type { QueryArgument, QueryName } from '@shared/queries'
import type { Studies } from '@shared/workspace'
import { answer } from './engine/answer'
import type { SourceFile } from './import/inputs'
import { keepOnly } from './import/read'
import { serve } from './shell/serve'
import { giveWay } from './work/give-way'
import { sharedCopy } from './work/shared-array'

let fileLists = new Map<string, SourceFile[]>()

/** The lists of files that queries refer to by key. What has been read of any other file is freed. */
function holdFiles(lists: Map<string, SourceFile[]>): void {
  fileLists = lists
  keepOnly([...lists.values()].flat())
}

function ask(name: QueryName, { studies, open }: Studies<string>, argument: unknown): Promise<unknown> {
  const all = studies.map((study) => ({ ...study, files: fileLists.get(study.files) ?? refuse('engineStopped') }))
  return answer(name, all[open], argument as QueryArgument<QueryName>, all)
}

/** An answer that is a file's content, put in shared memory so that the main thread passes it on without a copy. */
async function askForFile(name: QueryName, studies: Studies<string>, argument: unknown): Promise<Uint8Array> {
  const content = await ask(name, studies, argument)
  const bytes = typeof content === 'string' ? Buffer.from(content) : content
  if (!(bytes instanceof Uint8Array)) throw new Error(`${name} does not answer with a file`)
  return sharedCopy(bytes)
}

const tasks = { holdFiles, ask, askForFile }
export type EngineTasks = typeof tasks

giveWay('answers')
serve(tasks)

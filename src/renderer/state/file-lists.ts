import type { FileSummary } from '@shared/workspace'

const keys = new WeakMap<FileSummary[], string>()

/** What the shell knows a list of files by. It is told of each list once, ahead of any call that names it. */
export function keyOfFiles(files: FileSummary[]): string {
  const known = keys.get(files)
  if (known) return known
  const key = crypto.randomUUID()
  keys.set(files, key)
  void window.leverpoint.call('listFiles', { key, files })
  return key
}

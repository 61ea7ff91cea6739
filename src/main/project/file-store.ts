import type { SourceFile } from '@main/import/inputs'
import { refuse } from '@shared/problems'
import type { FileSummary } from '@shared/workspace'
import { summaryOf } from './file-summary'

/** Every file that has been read since a project was opened, so that Undo can bring any of them back. */
export class FileStore {
  private readonly bytes = new Map<string, Uint8Array>()
  private readonly lists = new Map<string, SourceFile[]>()

  add(files: SourceFile[]): FileSummary[] {
    for (const { sha256, bytes } of files) if (!this.bytes.has(sha256)) this.bytes.set(sha256, bytes)
    return files.map(summaryOf)
  }

  /** A file or a key that is unknown here belongs to a project that has been closed, and nobody waits for it. */
  withBytes(files: FileSummary[]): SourceFile[] {
    return files.map((file) => ({ ...summaryOf(file), bytes: this.bytes.get(file.sha256) ?? refuse('cancelled') }))
  }

  setList(key: string, files: FileSummary[]): void {
    this.lists.set(key, this.withBytes(files))
  }

  list(key: string): SourceFile[] {
    return this.lists.get(key) ?? refuse('cancelled')
  }
}

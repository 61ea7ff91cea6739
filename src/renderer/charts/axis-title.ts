import { plain } from './figure'

const letterWidth = 6.2

/** A title as one line, or as two where it is longer than `maxLength` pixels. A line that is still too long is cut short. */
export function titleLines(title: string, maxLength: number): string[] {
  const most = Math.max(20, Math.floor(maxLength / letterWidth))
  const space = title.lastIndexOf(' ', most)
  const lines = title.length <= most || space < 0 ? [title] : [title.slice(0, space), title.slice(space + 1)]
  return lines.map((line) => plain(line.length > most ? `${line.slice(0, most - 1)}…` : line))
}

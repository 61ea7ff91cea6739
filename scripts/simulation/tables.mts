import { percent } from '@shared/format'

/** Yields its tables as Markdown, each as soon as it is known. */
export type SimulationStudy = (times: number) => AsyncGenerator<string>

export function markdownTable(title: string, headings: string[], rows: string[][]): string {
  const lines = [headings, headings.map((_, place) => (place === 0 ? '---' : '--:')), ...rows]
  return `### ${title}\n\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`
}

export const covers = (interval: { lower: number | null; upper: number | null } | null, truth: number): boolean =>
  (interval?.lower ?? NaN) <= truth && truth <= (interval?.upper ?? NaN)

export const shareOf = (hits: boolean[]): string => percent(hits.filter(Boolean).length / hits.length, 0)

const sources = import.meta.glob<string>(['../../../docs/*.md', '!**/performance.md', '!**/architecture.md'], {
  query: '?raw',
  import: 'default'
})
const pictures = import.meta.glob<string>('../../../docs/images/*.png', {
  query: '?url',
  import: 'default',
  eager: true
})

/** Each page's title by its file name, under what the reader wants to do. The README lists them in the same order. */
export const manualContents: Record<string, Record<string, string>> = {
  Start: { tutorial: 'Tutorial', installing: 'Installing' },
  'Bring in the data': {
    files: 'Data files',
    program: 'Stating the program',
    bills: 'From bills to customers',
    layouts: 'Bills as exported'
  },
  'Estimate savings': {
    models: 'Choosing a model',
    'comparison-group': 'The comparison group',
    monthly: 'Monthly models'
  },
  'Handle unusual customers': {
    plots: 'Reading the plots',
    scenarios: 'Scenarios and risks',
    rehearsal: 'Rehearsal',
    robust: 'Robust fits, bootstrap'
  },
  'File the result': { results: 'Results', report: 'The report', projects: 'Projects' },
  'Check and replay': { methods: 'Methods', 'command-line': 'Command line', plan: 'Plan and result' }
}

/** What a link to this heading has after its #, as on GitHub. */
export const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-')

/** A page of docs/ as HTML, with its pictures pointed at the bundled copies. */
export async function manualHtml(page: string): Promise<string> {
  const [{ Marked }, source] = await Promise.all([import('marked'), sources[`../../../docs/${page}.md`]()])
  const marked = new Marked({
    walkTokens(token) {
      if (token.type === 'image') token.href = pictures[`../../../docs/${token.href}`]
    }
  })
  return marked.parse(source)
}

const sources = import.meta.glob<string>('../../../docs/*.md', { query: '?raw', import: 'default' })
const pictures = import.meta.glob<string>('../../../docs/images/*.png', {
  query: '?url',
  import: 'default',
  eager: true
})

export const manualPages: Record<string, string> = {
  tutorial: 'Tutorial',
  files: 'Data files',
  program: 'Stating the program',
  bills: 'From bills to customers',
  layouts: 'Bills as exported',
  models: 'Choosing a model',
  monthly: 'Monthly models',
  'comparison-group': 'The comparison group',
  plots: 'Reading the plots',
  scenarios: 'Scenarios and risks',
  rehearsal: 'Rehearsal',
  robust: 'Robust fits, bootstrap',
  results: 'Results',
  report: 'Workbook and PDF',
  projects: 'Projects',
  methods: 'Methods',
  plan: 'Plan format',
  'command-line': 'Command line',
  performance: 'Performance',
  installing: 'Installing',
  architecture: 'Architecture'
}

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

import { flagWords } from '@shared/diagnose/words'
import { count } from '@shared/format'
import { withoutMadeNames } from '@shared/report/column-words'
import type { StudyRecord } from '@shared/workspace'
import type { Drawing } from '../../charts/figure'
import { pictureSize, scatterDrawing } from '../../charts/scatter-drawing'
import { attempt } from '../../state/query.svelte'
import { fitPlanOf } from '@shared/agreed-plan/keys'
import { plotKinds, type PlotKey } from './plots/catalogue'
import { firstChoices, plottedOf } from './plots/plot'

export interface StandardPlot {
  title: string
  caption: string
  drawing: Drawing
}

const keys: PlotKey[] = [
  'williams',
  'covratio',
  'cookDffits',
  'partial',
  'residuals',
  'rankit',
  'outlierMap',
  'robustAgainstOrdinary'
]

/**
 * The plots that a report shows, at the low cutoffs and before decisions. A robust plot that cannot be had is left out.
 * There are none if the model cannot be fitted, and the answer is undefined if the user cancels.
 */
export async function standardPlots(
  { plan, files }: StudyRecord,
  identify: boolean
): Promise<StandardPlot[] | undefined> {
  const fitPlan = fitPlanOf(plan)
  const outline = await attempt('fitOutline', { after: false }, fitPlan, files)
  if (!outline.ok) return outline.problem.code === 'cancelled' ? undefined : []
  const setting = { plan: fitPlan, outline: outline.value, choices: firstChoices }
  const plots: StandardPlot[] = []
  for (const key of keys) {
    const plot = plotKinds[key].plot(setting)
    const scatter = plot && (await attempt('scatter', { ...plottedOf(plot), after: false }, fitPlan, files))
    if (scatter?.ok === false && scatter.problem.code === 'cancelled') return undefined
    if (!plot || !scatter?.ok) continue
    const { n, flagged, limits, note = '' } = scatter.value
    const rules = plot.flags.map(({ rule }, place) => flagWords(rule, limits[place])).join(', or whose ')
    const before = setting.plan.decisions?.length ? ' before decisions' : ''
    const caption = `${plot.reading} Of ${count(n)} customers${before}, it flags the ${count(flagged)} whose ${rules}. ${note}`
    const titles = await attempt('throughGate', { texts: [plot.titles.x, plot.titles.y] }, plan, files)
    if (!titles.ok) return undefined
    const [x, y] = (identify ? [plot.titles.x, plot.titles.y] : titles.value.texts).map(withoutMadeNames)
    plots.push({
      title: plotKinds[key].name,
      caption: caption.trim(),
      drawing: scatterDrawing(scatter.value, { ...plot, titles: { x, y } }, identify ? pictureSize : undefined)
    })
  }
  return plots
}

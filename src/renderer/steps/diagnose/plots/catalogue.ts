import { labelled, unitOfQuantity } from '@shared/diagnose/units'
import { dataPlots } from './data-plots'
import type { PlotKind } from './plot'
import { influencePlots } from './influence-plots'
import { quadrantPlots } from './quadrant-plots'
import { residualPlots } from './residual-plots'
import { robustPlots } from './robust-plots'

const all = { ...quadrantPlots, ...influencePlots, ...residualPlots, ...robustPlots, ...dataPlots }
export type PlotKey = keyof typeof all

/** Where each customer is a point about one line, the other plots say nothing that these do not. */
const monthlyPlots: PlotKey[] = [
  'williams',
  'anyTwo',
  'partial',
  'index',
  'sorted',
  'rankit',
  'robustWeights',
  'usage',
  'change',
  'grossChange'
]

const offered = (key: PlotKey, { name, plot }: PlotKind): PlotKind => ({
  name,
  plot(setting) {
    const made = setting.plan.panel && !monthlyPlots.includes(key) ? undefined : plot(setting)
    if (!made) return undefined
    const [x, y] = (['x', 'y'] as const).map((axis) =>
      labelled(made.titles[axis], unitOfQuantity(setting.plan, made[axis]))
    )
    return { ...made, titles: { x, y } }
  }
})

export const plotKinds = Object.fromEntries(
  Object.entries(all).map(([key, kind]) => [key, offered(key as PlotKey, kind)])
) as Record<PlotKey, PlotKind>

/** The plots, by the question that they answer. */
export const questions = Object.entries({
  'Who stands out?': quadrantPlots,
  'Who moves it?': influencePlots,
  'Does the model fit?': residualPlots,
  'Is a cluster hiding?': robustPlots,
  'Is the raw data odd?': dataPlots
}).map(([question, plots]) => ({ question, plots: Object.keys(plots) as PlotKey[] }))

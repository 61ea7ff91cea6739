import type Plotly from 'plotly.js'
import type { BarData, HeatmapData, HistogramData, ScatterData } from 'plotly.js'

/** The kinds in plotly-parts.ts. Plotly would draw any other as a scatter, without a word. */
export type Trace = Partial<BarData> | Partial<HeatmapData> | Partial<HistogramData> | Partial<ScatterData>

/** Plotly is most of the window's code, so it is loaded after first paint. */
export const loadPlotly = async (): Promise<typeof Plotly> => (await import('./plotly-parts')).default

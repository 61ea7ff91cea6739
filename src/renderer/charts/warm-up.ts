import { styled, type Figure } from './figure'
import { lightPalette } from './palette'
import { loadPlotly, type Trace } from './plotly'

const points: Trace = { type: 'scatter', mode: 'text+markers', x: [0, 1], y: [0, 1], text: ['a', 'b'] }
const figures: Figure[] = [
  { data: [points], layout: {} },
  { data: [{ type: 'heatmap', z: [[0, 1]], showscale: false }, points], layout: { showlegend: true } },
  { data: [points], layout: { shapes: [{ type: 'line' }], annotations: [{ text: '<b>a</b>', showarrow: false }] } }
]

/** Plotly's first drawing takes several times as long as the next. This has it done, unseen, while the window is idle. */
export async function warmUpCharts(): Promise<void> {
  const plotly = await loadPlotly()
  const element = document.createElement('div')
  for (const figure of figures) {
    await new Promise((resolve) => requestIdleCallback(resolve))
    const { data, layout } = styled(() => figure, lightPalette)
    await plotly.react(element, data, layout)
  }
  plotly.purge(element)
}

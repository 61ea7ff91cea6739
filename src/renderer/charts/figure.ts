import type { Layout } from 'plotly.js'
import { lightPalette, type Palette } from './palette'
import { loadPlotly, type Trace } from './plotly'

export interface Figure {
  data: Trace[]
  layout: Partial<Layout>
}

/** What to write for a customer's id: the id on screen, and its stand-in in a saved picture. */
export type NameOf = (id: string) => string

/** A figure is drawn from a palette, so that the same one serves the window's theme and a printed page. */
export type Drawing = (palette: Palette, nameOf: NameOf) => Figure

/** Plotly reads tags in any label and `%{…}` in templates. Every user's text goes through this, and stays text. */
export const plain = (text: string): string => text.replace(/[&<>%]/g, (mark) => `&#${mark.charCodeAt(0)};`)

/** The figure in the product's style. Its own layout wins wherever it speaks. */
export function styled(drawing: Drawing, palette: Palette, family = 'Inter Variable, sans-serif'): Figure {
  const { data, layout } = drawing(palette, (id) => id)
  const axis = {
    automargin: true,
    gridcolor: palette.grid,
    linecolor: palette.axis,
    zerolinecolor: palette.axis,
    showline: true,
    separatethousands: true,
    exponentformat: 'SI',
    minexponent: 6,
    title: { standoff: 8, font: { size: 12, color: palette.text } }
  }
  const base = {
    font: { family, size: 11.5, color: palette.muted },
    paper_bgcolor: palette.surface,
    plot_bgcolor: palette.surface,
    colorway: [palette.accent, palette.flagged, palette.selected, palette.decided, palette.caution],
    margin: { l: 52, r: 16, t: 12, b: 44 },
    showlegend: false,
    legend: { orientation: 'h', x: 0, y: 1, yanchor: 'bottom', itemclick: false, itemdoubleclick: false },
    hovermode: 'closest',
    hoverlabel: {
      bgcolor: palette.surface,
      bordercolor: palette.axis,
      font: { family, size: 12, color: palette.text }
    },
    dragmode: false,
    xaxis: axis,
    yaxis: axis
  }
  return { data, layout: { template: { layout: base } as Layout['template'], ...layout } }
}

/** The figure for a file: always light, and in a font that other programs have. */
export const printable = (drawing: Drawing, nameOf: NameOf): Figure =>
  styled((palette) => drawing(palette, nameOf), lightPalette, 'Arial, Helvetica, sans-serif')

/** A PNG is at twice the size. */
export async function imageOf(
  figure: Figure,
  format: 'png' | 'svg',
  width: number,
  height: number
): Promise<Uint8Array> {
  const plotly = await loadPlotly()
  const options = { format, width, height, scale: format === 'png' ? 2 : 1, imageDataOnly: true }
  const image = await plotly.toImage(figure, options)
  return format === 'svg' ? new TextEncoder().encode(image) : Uint8Array.from(atob(image), (byte) => byte.charCodeAt(0))
}

/** The window's light colours, for paper. */
export const colours = {
  text: '#1b2429',
  muted: '#56636c',
  line: '#e0e4e7',
  axis: '#b3bcc3',
  accent: '#0f6b73',
  accentSoft: '#e4f1f2',
  bar: '#bcd7d9',
  strongBar: '#5fa8ae',
  flagged: '#a84400',
  flaggedSoft: '#fde9d9',
  surface: '#ffffff'
}

/** Okabe and Ito's colours after the accent. Each series has a shape of its own too. */
export const seriesColours = [colours.accent, '#d55e00', '#0072b2', '#b0528a', '#c98a00', '#56636c']

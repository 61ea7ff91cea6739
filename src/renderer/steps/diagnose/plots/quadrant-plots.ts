import { diagnosticCatalogue, type DiagnosticKey } from '@shared/diagnostics'
import { diagnosticChoice, diagnosticName, ruleOn, scoreName, type Plot, type PlotKind, type Setting } from './plot'

const quadrants: Plot['regionNames'] = [
  [undefined, 'Fine', 'Look closer'],
  [undefined, 'Look closer', 'Influential']
]
const signedQuadrants: Plot['regionNames'] = [
  ['Look closer', 'Fine', 'Look closer'],
  ['Influential', 'Look closer', 'Influential']
]
const precisionRegions: Plot['regionNames'] = [
  ['Harms precision', 'Fine', 'Helps precision'],
  ['Influential, harms precision', 'Look closer', 'Influential, helps precision']
]

/** Das and Gogoi's plot of one diagnostic against another, cut into quadrants by their cutoffs. */
function quadrantPlot(setting: Setting, across: DiagnosticKey, up: DiagnosticKey, reading: string): Plot {
  const [x, y] = [diagnosticChoice(setting, across), diagnosticChoice(setting, up)]
  const aboutPrecision = up === 'covratio'
  const signed = aboutPrecision || (setting.choices.signs && diagnosticCatalogue[up].signed)
  return {
    x: { kind: 'score', ...x },
    y: { kind: signed ? 'diagnostic' : 'score', ...y },
    flags: [
      { rule: ruleOn(setting, x), axis: 'x' },
      { rule: ruleOn(setting, y), axis: 'y' }
    ],
    stretched: { x: 'ifSkewed', y: 'ifSkewed' },
    titles: { x: scoreName(x), y: signed ? diagnosticName(y) : scoreName(y) },
    regionNames: aboutPrecision ? precisionRegions : signed ? signedQuadrants : quadrants,
    reading,
    controls: diagnosticCatalogue[up].signed && !aboutPrecision ? ['signs'] : []
  }
}

const preset = (name: string, across: DiagnosticKey, up: DiagnosticKey, reading: string): PlotKind => ({
  name,
  plot: (setting) => quadrantPlot(setting, across, up, reading)
})

export const quadrantPlots = {
  williams: preset(
    'Williams graph',
    'leverage',
    'rstudent',
    'Further right, a customer is more unlike the rest; higher up, the model misses them by more.'
  ),
  covratio: preset(
    'Leverage and COVRATIO',
    'leverage',
    'covratio',
    'Above the upper limit, customers make the coefficients more precise; below the lower one, less so.'
  ),
  cookDffits: preset(
    'Cook’s distance and DFFITS',
    'cook',
    'dffits',
    'Further right, a customer moves the whole model more; higher up, their own prediction.'
  ),
  potential: preset(
    'Potential and residual',
    'potential',
    'residual',
    'Further right, a customer could pull the model further; higher up, it misses them by more.'
  ),
  anyTwo: {
    name: 'Any two diagnostics',
    plot(setting) {
      const { xDiagnostic, yDiagnostic } = setting.choices
      const reading = 'Customers beyond one cutoff deserve a closer look, and those beyond both are influential.'
      const plot = quadrantPlot(setting, xDiagnostic, yDiagnostic, reading)
      const coefficient = [xDiagnostic, yDiagnostic].includes('dfbetas') ? (['coefficient'] as const) : []
      return { ...plot, controls: ['xDiagnostic', 'yDiagnostic', ...coefficient, ...(plot.controls ?? [])] }
    }
  }
} satisfies Record<string, PlotKind>

import { diagnosticCatalogue } from '@shared/diagnostics'
import { variableLabel } from '@shared/plan/variable'
import { diagnosticName, ruleOn, type PlotKind } from './plot'

const diagonal = { intercept: 0, slope: 1 }

export const residualPlots = {
  residuals: {
    name: 'Residuals',
    plot(setting) {
      const { residual: measure, against } = setting.choices
      const outcome = variableLabel(setting.plan.model?.outcome ?? '')
      const rule = ruleOn(setting, { measure: diagnosticCatalogue[measure].cutoffs ? measure : 'rstudent' })
      return {
        x: against === undefined ? { kind: 'fitted' } : { kind: 'variable', variable: against },
        y: { kind: 'diagnostic', measure },
        flags: [rule.measure === measure ? { rule, axis: 'y' } : { rule }],
        titles: {
          x: against === undefined ? `Fitted ${outcome}` : variableLabel(against),
          y: diagnosticName({ measure })
        },
        guide: { intercept: 0, slope: 0 },
        reading:
          'A sound model leaves an even band around zero; a funnel calls for size weights, and a curve for a log or a square.',
        controls: ['residual', 'against']
      }
    }
  },
  predicted: {
    name: 'Predicted against ordinary residuals',
    plot: (setting) => ({
      x: { kind: 'diagnostic', measure: 'residual' },
      y: { kind: 'diagnostic', measure: 'predictedResidual' },
      flags: [{ rule: ruleOn(setting, { measure: 'dffits' }) }],
      titles: { x: 'Residual', y: 'Predicted residual' },
      guide: diagonal,
      reading:
        'Customers off the line have pulled the model toward themselves: a model fitted without them misses them by more.'
    })
  },
  rankit: {
    name: 'Rankit Q-Q plot',
    plot: (setting) => ({
      x: { kind: 'rankit', measure: 'rstudent' },
      y: { kind: 'diagnostic', measure: 'rstudent' },
      flags: [{ rule: ruleOn(setting, { measure: 'rstudent' }), axis: 'y' }],
      titles: { x: 'Expected of normal errors (rankit)', y: diagnosticName({ measure: 'rstudent' }) },
      guide: diagonal,
      reading:
        'Normal errors follow the line; ends that bend away gradually are heavy tails, and points that break away are outliers.'
    })
  }
} satisfies Record<string, PlotKind>

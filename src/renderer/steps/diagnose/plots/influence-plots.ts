import { figure } from '@shared/format'
import { variableLabel } from '@shared/plan/variable'
import { diagnosticChoice, diagnosticName, otherCoefficient, ruleOn, scoreName } from './plot'
import type { Control, PlotKind, Setting } from './plot'

const diagnosticControls = ({ choices }: Setting): Control[] =>
  choices.measure === 'dfbetas' ? ['measure', 'coefficient'] : ['measure']

export const influencePlots = {
  partial: {
    name: 'Partial regression',
    plot(setting) {
      const { coefficients } = setting.outline
      const { name, value } = coefficients.find(({ name }) => name === otherCoefficient(setting)) ?? coefficients[0]
      const outcome = variableLabel(setting.plan.model?.outcome ?? '')
      return {
        x: { kind: 'partialTerm', coefficient: name },
        y: { kind: 'partialOutcome', coefficient: name },
        flags: [{ rule: ruleOn(setting, diagnosticChoice(setting, 'dfbetas')) }],
        titles: { x: `${name}, given the other terms`, y: `${outcome}, given the others` },
        guide: { intercept: 0, slope: value },
        reading: setting.plan.panel
          ? 'Each point is one customer’s months, summed so that the line’s slope gives the headline; customers far to the right and off the line tilt it.'
          : `The line’s slope is the coefficient of ${name}, ${figure(value)}; customers far to the left or right and off the line tilt it.`,
        controls: ['coefficient']
      }
    }
  },
  index: {
    name: 'Index plot',
    plot(setting) {
      const choice = diagnosticChoice(setting, setting.choices.measure)
      return {
        x: { kind: 'sheetRow' },
        y: { kind: 'diagnostic', ...choice },
        flags: [{ rule: ruleOn(setting, choice), axis: 'y' }],
        titles: { x: 'Row in the file', y: diagnosticName(choice) },
        reading:
          'Customers are in the order of the file, so a run of flagged rows points to the file rather than to them.',
        controls: diagnosticControls(setting)
      }
    }
  },
  sorted: {
    name: 'Sorted view',
    plot(setting) {
      const choice = diagnosticChoice(setting, setting.choices.measure)
      return {
        x: { kind: 'rank', ...choice },
        y: { kind: 'score', ...choice },
        stretched: { x: setting.outline.n > 100 },
        flags: [{ rule: ruleOn(setting, choice), axis: 'y' }],
        titles: { x: 'Rank, from the most extreme', y: scoreName(choice) },
        reading:
          'A clear gap between the first few customers and the rest says more than any cutoff; a smooth slope says that none stands apart.',
        controls: diagnosticControls(setting)
      }
    }
  }
} satisfies Record<string, PlotKind>

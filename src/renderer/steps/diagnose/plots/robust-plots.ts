import { robustEstimators } from '@shared/estimators'
import type { Plot, PlotKind } from './plot'

const estimatorPlot = (
  name: string,
  plot: (estimator: keyof typeof robustEstimators, estimatorName: string) => Omit<Plot, 'flags'>
): PlotKind => ({
  name,
  plot({ choices: { estimator } }) {
    const made = plot(estimator, robustEstimators[estimator].name)
    const axis = (['x', 'y'] as const).find((name) => made[name]?.kind === 'robustStandardized')
    return { ...made, flags: [{ rule: { robust: 'outlier', estimator }, axis }], controls: ['estimator'] }
  }
})

export const robustPlots = {
  outlierMap: {
    name: 'Outlier map',
    plot: () => ({
      x: { kind: 'robustDistance' },
      y: { kind: 'robustStandardized', estimator: 'mm' },
      flags: [
        { rule: { robust: 'distant' }, axis: 'x' },
        { rule: { robust: 'outlier', estimator: 'mm' }, axis: 'y' }
      ],
      stretched: { x: 'ifSkewed', y: 'ifSkewed' },
      titles: { x: 'Robust distance (MCD)', y: 'MM residual, in robust scales' },
      regionNames: [
        [undefined, 'Regular', 'Vertical outliers'],
        [undefined, 'Good leverage', 'Bad leverage']
      ],
      reading:
        'Both axes ignore odd customers, so a cluster cannot hide: bad leverage points, unlike the rest and off their pattern, do the harm.'
    })
  },
  robustResiduals: estimatorPlot('Robust residuals', (estimator, name) => ({
    x: { kind: 'robustFitted', estimator },
    y: { kind: 'robustStandardized', estimator },
    titles: { x: `Fitted by ${name}`, y: `${name} residual, in robust scales` },
    guide: { intercept: 0, slope: 0 },
    reading:
      'A robust fit follows most customers and leaves the others far from zero, where least squares would bend toward them.'
  })),
  robustAgainstOrdinary: estimatorPlot('Robust against least squares', (estimator, name) => ({
    x: { kind: 'diagnostic', measure: 'residual' },
    y: { kind: 'robustResidual', estimator },
    titles: { x: 'Least-squares residual', y: `${name} residual` },
    guide: { intercept: 0, slope: 1 },
    reading:
      'Where the points follow the line, the two fits agree; where they leave it, some customers have bent least squares.'
  })),
  robustWeights: estimatorPlot('Robust weights', (estimator, name) => ({
    x: { kind: 'robustStandardized', estimator },
    y: { kind: 'robustWeight', estimator },
    titles: { x: `${name} residual, in robust scales`, y: `${name} weight` },
    reading: 'A customer at 1 counts in full in the robust fit, and one at 0 not at all.'
  }))
} satisfies Record<string, PlotKind>

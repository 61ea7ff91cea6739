import { type ComparisonRow, fittedRows, fullRowOf } from '@shared/compare/rows'
import { isRobust } from '@shared/scenarios/words'
import { confidenceLabel, headlineMeaning } from '@shared/headline'
import type { Plan } from '@shared/plan/plan'
import { type Drawing, plain } from '../../charts/figure'
import { fullSampleShapes } from './full-sample-shapes'

const symbols = { beforeDecisions: 'square-open', fullSample: 'square', scenario: 'circle' } as const

/** The interval chart as a picture of its own. */
export const intervalDrawing =
  (plan: Plan, rows: ComparisonRow[]): Drawing =>
  (palette) => {
    const fitted = fittedRows(rows)
    const places = fitted.map((_, place) => place)
    const { estimate, formula } = fullRowOf(rows)
    const labelOf = ({ name, reported, lower }: ComparisonRow): string =>
      plain(name) + (reported ? ' (reported)' : '') + (lower === null ? ' (no interval)' : '')
    return {
      data: [
        {
          type: 'scatter',
          mode: 'markers',
          x: fitted.map((row) => row.estimate),
          y: places,
          marker: {
            size: 9,
            symbol: fitted.map(({ kind, scenario }) => (isRobust(scenario) ? 'diamond' : symbols[kind])),
            color: palette.accent
          },
          error_x: {
            type: 'data',
            array: fitted.map((row) => (row.upper ?? row.estimate) - row.estimate),
            arrayminus: fitted.map((row) => row.estimate - (row.lower ?? row.estimate)),
            color: palette.accent,
            width: 0
          }
        }
      ],
      layout: {
        xaxis: {
          title: {
            text: plain(
              `${headlineMeaning(plan).name}, with ${confidenceLabel(plan)} intervals (shaded: the full sample’s)`
            )
          }
        },
        yaxis: { tickvals: places, ticktext: fitted.map(labelOf), range: [fitted.length - 0.5, -0.5], zeroline: false },
        shapes: estimate === null || !formula ? [] : fullSampleShapes('x', { estimate, ...formula }, palette)
      }
    }
  }

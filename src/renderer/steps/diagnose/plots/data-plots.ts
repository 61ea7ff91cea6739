import type { VariableRule } from '@shared/diagnose/scatter'
import { capitalized } from '@shared/format'
import type { Plan } from '@shared/plan/plan'
import { variableLabel, type Variable } from '@shared/plan/variable'
import type { Plot, PlotKind, Setting } from './plot'

/** The usage before and after, where the design names them. */
const periodsOf = ({ design }: Plan): [string, string] | undefined =>
  design?.pre && design.post ? [design.pre, design.post] : undefined

export function changeOf(plan: Plan): Variable | undefined {
  const periods = periodsOf(plan)
  return periods && { change: periods }
}

export const isChange = (variable: Variable): boolean => typeof variable === 'object' && 'change' in variable

export const screenKey = (variable: Variable): string => JSON.stringify(variable)

function screenOn({ choices }: Setting, variable: Variable): VariableRule {
  const usual = isChange(variable) ? { variable, min: -0.5, max: 0.5 } : { variable, sd: 3 }
  return choices.screens[screenKey(variable)] ?? usual
}

/** A screen on another variable, such as a change limit on a plot of usage, flags customers but has no line. */
function flagsOn(setting: Setting, variable: Variable, axis: 'x' | 'y'): Pick<Plot, 'flags' | 'screened'> {
  const rule = screenOn(setting, variable)
  return { flags: [screenKey(rule.variable) === screenKey(variable) ? { rule, axis } : { rule }], screened: variable }
}

const histogram = (setting: Setting, variable: Variable, reading: string): Plot => ({
  x: { kind: 'variable', variable },
  ...flagsOn(setting, variable, 'x'),
  titles: { x: capitalized(variableLabel(variable)), y: 'Customers' },
  stretched: { x: 'ifSkewed' },
  percent: { x: isChange(variable) },
  reading
})

export const dataPlots = {
  usage: {
    name: 'Distribution of usage',
    plot(setting) {
      const { design, model } = setting.plan
      const variable = setting.choices.variable ?? design?.pre ?? design?.usage ?? model?.outcome ?? 1
      const reading =
        'Look for values that cannot be right, or a second hump; a long tail of large customers is usual, and no reason to remove them.'
      return { ...histogram(setting, variable, reading), controls: ['variable'] }
    }
  },
  change: {
    name: 'Distribution of change',
    plot(setting) {
      const change = changeOf(setting.plan)
      const reading =
        'A very large rise or fall is more often a move, a vacancy or a meter than the program; a limit on change also trims real savings.'
      return change === undefined ? undefined : histogram(setting, change, reading)
    }
  },
  grossChange: {
    name: 'Gross change against claimed savings',
    plot(setting) {
      const { claimed, design, ratio } = setting.plan
      const periods = periodsOf(setting.plan)
      const saved = periods ? { difference: periods } : (design?.measured ?? ratio?.measured)
      if (claimed === undefined || saved === undefined) return undefined
      return {
        x: { kind: 'variable', variable: claimed },
        y: { kind: 'variable', variable: saved },
        ...flagsOn(setting, saved, 'y'),
        titles: { x: `Claimed savings (${variableLabel(claimed)})`, y: variableLabel(saved) },
        guide: { intercept: 0, slope: 1 },
        reading:
          'On the solid line a customer’s usage fell by exactly the claim; above it by more, and below it by less.'
      }
    }
  }
} satisfies Record<string, PlotKind>

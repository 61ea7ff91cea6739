import type { FlagRule, Quantity } from '@shared/diagnose/scatter'
import { labelled, unitOfQuantity } from '@shared/diagnose/units'
import { robustEstimators } from '@shared/estimators'
import { diagnosticKeys, diagnosticCatalogue, type DiagnosticKey } from '@shared/diagnostics'
import type { Plan } from '@shared/plan/plan'
import type { DiagnosticRule } from '@shared/plan/scenario'
import type { Listing } from '@shared/queries/diagnose'
import { diagnosticsOf } from '@shared/scenarios/standard-set'
import { ruleTitle } from '../cutoffs/effect-words'
import { diagnosticChoice, diagnosticName, ruleOn, type Choices, type Plot, type Setting } from '../plots/plot'

type Column = Listing['columns'][number]

const first: DiagnosticKey[] = ['leverage', 'rstudent', 'dffits', 'dfbetas', 'cook', 'covratio']
const inOrder = (plan: Plan): DiagnosticKey[] =>
  [...new Set([...first, ...diagnosticKeys])].filter((diagnostic) => diagnosticsOf(plan).includes(diagnostic))

/** Every diagnostic that has named cutoffs, at the cutoff now chosen for it. */
export const everyRule = (plan: Plan, { cutoffs, level }: Choices): DiagnosticRule[] =>
  inOrder(plan)
    .filter((diagnostic) => diagnosticCatalogue[diagnostic].cutoffs)
    .map((diagnostic) => ({ measure: diagnostic, cutoff: cutoffs[diagnostic] ?? level }))

function diagnosticColumn(rule: DiagnosticRule, flags: boolean): Column {
  const { cutoff, ...choice } = rule
  return { label: diagnosticName(choice), quantity: { kind: 'diagnostic', ...choice }, rule: flags ? rule : undefined }
}

function columnOfRule(rule: FlagRule): Column {
  if ('measure' in rule) return diagnosticColumn(rule, true)
  if ('variable' in rule)
    return { label: ruleTitle(rule), quantity: { kind: 'variable', variable: rule.variable }, rule }
  if (rule.robust === 'distant') return { label: ruleTitle(rule), quantity: { kind: 'robustDistance' }, rule }
  const { estimator } = rule
  return {
    label: `${robustEstimators[estimator].name} residual`,
    quantity: { kind: 'robustStandardized', estimator },
    rule
  }
}

/** The headline without each customer comes first; then what the plot flags by, and every diagnostic. */
export function listingColumns(setting: Setting, plot: Plot, withWeights: boolean): Column[] {
  const { claimed } = setting.plan
  const rules = plot.flags.map(({ rule }) => rule)
  const estimator = rules.find((rule) => 'estimator' in rule)?.estimator ?? (withWeights && setting.choices.estimator)
  const plain = (label: string, quantity: Quantity): Column => ({ label, quantity })
  const choices = [
    ...inOrder(setting.plan).map((diagnostic) => ({ measure: diagnostic })),
    diagnosticChoice(setting, 'dfbetas')
  ]
  const columns = [
    plain('Answer without', { kind: 'headlineWithout' }),
    ...rules.map(columnOfRule),
    ...(estimator ? [plain(`${robustEstimators[estimator].name} weight`, { kind: 'robustWeight', estimator })] : []),
    ...choices.map((choice) =>
      diagnosticColumn(ruleOn(setting, choice), Boolean(diagnosticCatalogue[choice.measure].cutoffs))
    ),
    ...(claimed === undefined ? [] : [plain('Claimed savings', { kind: 'variable', variable: claimed })]),
    plain('Row in the file', { kind: 'sheetRow' })
  ]
  return columns
    .filter(({ label }, place) => columns.findIndex((other) => other.label === label) === place)
    .map((column) => ({ ...column, label: labelled(column.label, unitOfQuantity(setting.plan, column.quantity)) }))
}

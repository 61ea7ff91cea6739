import { energyRoles, rolesOf } from '../design/roles'
import { withChoices } from '../design/finished-model'
import { headlineMeaning } from '../headline'
import type { Plan } from '../plan/plan'
import { participantColumn } from '../plan/program'
import { sameVariable, type Variable } from '../plan/variable'
import { inOutcomeUnits } from '../scenarios/fixed-cutoffs'
import { unitIn } from '../units'
import type { Quantity } from './scatter'

/** The unit of a variable that holds energy: a column in such a role, a difference of two, or one times a yes or no. */
export function unitOfVariable(plan: Plan, variable: Variable | undefined): string | undefined {
  if (!plan.unit || variable === undefined) return undefined
  const stated = withChoices(plan)
  const roles = rolesOf(stated)
  const role = energyRoles.find((role) => roles[role] !== undefined && sameVariable(roles[role], variable))
  if (role === 'monthUsage' || role === 'sameMonthBefore')
    return `${plan.unit} a ${stated.choices?.monthTotals && !plan.bills ? 'month' : 'day'}`
  if (role) return plan.unit
  if (typeof variable !== 'object') return undefined
  if ('centred' in variable) return unitOfVariable(plan, variable.centred[0])
  if ('difference' in variable) {
    const [first, second] = variable.difference.map((operand) => unitOfVariable(plan, operand))
    return first === second ? first : undefined
  }
  const isYesOrNo = (factor: Variable): boolean => factor === participantColumn || factor === roles.after
  const amounts = 'product' in variable ? variable.product.filter((factor) => !isYesOrNo(factor)) : []
  return amounts.length === 1 ? unitOfVariable(plan, amounts[0]) : undefined
}

/** Undefined for a pure number, and for residuals that weights or a customer's months have rescaled. */
export function unitOfQuantity(plan: Plan, quantity: Quantity | undefined): string | undefined {
  const { model, panel, sampling } = plan
  const outcome = panel ? undefined : unitOfVariable(plan, model?.outcome)
  const unweighted = model?.weights === undefined ? outcome : undefined
  switch (quantity?.kind) {
    case 'variable':
      return unitOfVariable(plan, quantity.variable)
    case 'fitted':
    case 'robustFitted':
      return outcome
    case 'diagnostic':
    case 'score':
      return inOutcomeUnits.includes(quantity.measure) ? unweighted : undefined
    case 'robustResidual':
    case 'partialOutcome':
      return sampling ? undefined : unweighted
    case 'partialTerm': {
      const term = model?.terms.find((term) => term === quantity.coefficient)
      return unweighted && !sampling ? unitOfVariable(plan, term) : undefined
    }
    case 'headlineWithout':
      return headlineMeaning(plan).unit
    default:
      return undefined
  }
}

/** A label with its unit, unless it names that already, as "Pre kWh" does. */
export const labelled = (label: string, unit: string | undefined): string =>
  unit === undefined || unitIn(label)?.name === unit ? label : `${label} (${unit})`

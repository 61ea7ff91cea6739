import { listed } from '@shared/format'
import { panelDefaults } from '@shared/plan/panel'
import type { Plan } from '@shared/plan/plan'
import { isCategory, variableLabel } from '@shared/plan/variable'
import { columnLabel } from '@shared/report/column-words'

export function equationInWords(plan: Plan): string {
  const { model, panel } = plan
  if (!model) return ''
  const { outcome, terms, intercept, weights } = model
  const parts = terms.map((term) => (isCategory(term) ? `a level for each ${term.category}` : variableLabel(term)))
  const effects = panel ? (panel.effects ?? panelDefaults.effects) : 'none'
  const each = typeof effects === 'object' ? `each customer and ${effects.customerBy}` : 'each customer'
  const constant = effects !== 'none' ? [`an effect for ${each}`] : intercept === false ? [] : ['a constant']
  const explained = listed([...constant, ...parts], 12)
  const weighted =
    weights === undefined ? '' : ` Each ${panel ? 'month' : 'customer'} is weighted by ${variableLabel(weights)}.`
  return columnLabel(`${variableLabel(outcome)} is explained by ${explained}.${weighted}`, plan)
}

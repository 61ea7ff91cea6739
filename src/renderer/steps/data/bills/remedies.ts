import type { Plan } from '@shared/plan/plan'
import type { Source } from '@shared/plan/source'
import type { Problem } from '@shared/problems'
import { study } from '../../../state/study.svelte'

export interface Remedy {
  label: string
  changes: Partial<Plan>
}

/** The ways out of a refusal that take one click. */
export function remediesFor({ code, message }: Problem): Remedy[] {
  const { bills, source } = study.plan
  if (!bills) return []
  const { weather } = bills
  const role = study.files.find(({ name }) => message.startsWith(name))?.role
  const settle = (label: string, convention: Source): Remedy => {
    const within = <Part extends { source?: Source }>(part: Part): Part => ({
      ...part,
      source: { ...part.source, ...convention }
    })
    if (role === 'bills') return { label, changes: { bills: within(bills) } }
    if (role === 'weather' && weather) return { label, changes: { bills: { ...bills, weather: within(weather) } } }
    if (role === 'typicalYear' && weather?.typicalYear)
      return {
        label,
        changes: { bills: { ...bills, weather: { ...weather, typicalYear: within(weather.typicalYear) } } }
      }
    return { label, changes: { source: { ...source, ...convention } } }
  }
  if (code === 'dateOrderUnsettled')
    return [settle('The day comes first', { dates: 'dmy' }), settle('The month comes first', { dates: 'mdy' })]
  if (code === 'decimalUnsettled')
    return [
      settle('The decimal mark is a point', { decimal: '.' }),
      settle('The decimal mark is a comma', { decimal: ',' })
    ]
  if (code === 'billEndsBeforeStart')
    return [{ label: 'Drop such bills', changes: { bills: { ...bills, dropBackwards: true } } }]
  return []
}

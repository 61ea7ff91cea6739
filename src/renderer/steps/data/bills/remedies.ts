import { quoted } from '@shared/format'
import type { Source } from '@shared/plan/source'
import type { Problem } from '@shared/problems'
import { study } from '../../../state/study.svelte'
import type { Answers, LiveForm } from './form.svelte'

export interface Remedy {
  label: string
  take(): unknown
}

/** The ways out of a refusal that take one click. */
export function remediesFor({ code, message }: Problem, form: LiveForm): Remedy[] {
  const { answers, known } = form
  const remedy = (label: string, ...given: Answers): Remedy => ({ label, take: () => form.settle(...given) })
  const file = study.files.find(({ name }) => message.includes(name))
  const part =
    file?.role === 'bills' ? 'layout' : file?.role === 'weather' || file?.role === 'typicalYear' ? file.role : undefined
  const convention = (label: string, source: Source): Remedy =>
    part
      ? remedy(label, part, { source: { ...answers[part].source, ...source } })
      : { label, take: () => study.edit(label, { source: { ...study.plan.source, ...source } }) }
  const column = known.bills?.columns.find(({ name }) => message.includes(`column ${quoted(name)}`))?.name

  switch (code) {
    case 'dateOrderUnsettled':
      return [
        convention('The day comes first', { dates: 'dmy' }),
        convention('The month comes first', { dates: 'mdy' })
      ]
    case 'decimalUnsettled':
      return [
        convention('The decimal mark is a point', { decimal: '.' }),
        convention('The decimal mark is a comma', { decimal: ',' })
      ]
    case 'billEndsBeforeStart':
      return [remedy('Drop such bills', 'layout', { dropBackwards: true })]
    case 'periodsSplit':
      return [
        remedy('Add them up', 'layout', { parts: column }),
        remedy('They are meters', 'layout', { meter: column }),
        remedy('They are rebills', 'layout', { rebills: true })
      ]
    case 'unitOfOtherFuel':
    case 'severalFuels':
    case 'unitsOfSeveralKinds': {
      const { usage, rows, unit, fuel } = known.bills?.suggested ?? {}
      const isOther = JSON.stringify([usage, rows]) !== JSON.stringify([answers.layout.usage, answers.layout.rows])
      const label = `Use the bills for ${form.plan.unit}`
      return usage && isOther && form.plan.unit ? [remedy(label, 'layout', { usage, rows, unit, fuel })] : []
    }
    case 'comparisonLacksStation':
      return [remedy('Leave those accounts out', 'years', { untracked: 'leaveOut' })]
    case 'temperaturesLookCelsius':
    case 'temperatureUnitChanges': {
      if (!file || (part !== 'weather' && part !== 'typicalYear')) return []
      const { unit, units } = answers[part]
      const station = known[part]?.stations.find((name) => message.includes(`station ${quoted(name)}`))
      const isOnly = station === undefined && study.files.filter(({ role }) => role === part).length === 1
      const only = (own: typeof unit = 'F'): typeof units => ({ ...units, [station ?? file.name]: own })
      return code === 'temperatureUnitChanges'
        ? [remedy('The temperatures are right', part, { units: only(unit) })]
        : [remedy('They are in °C', part, isOnly ? { unit: 'C', units: undefined } : { units: only('C') })]
    }
    default:
      return []
  }
}

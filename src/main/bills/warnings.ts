import type { Inputs } from '@main/import/inputs'
import { billFateLabels, cleaningFates, setAsideCauses, setAsideLabels } from '@shared/bills'
import { isComparisonCause } from '@shared/plan/match'
import { problem, type Problem } from '@shared/problems'
import { sum } from 'd3-array'
import type { Cleaning } from './cleaning'
import { Fate } from './fates'
import { largeLosses } from './losses'
import type { Normalized } from './normalizing'

/** All that was dropped, merged, set aside or noticed, in words. */
export function billsWarnings(inputs: Inputs, cleaning: Cleaning, normalized: Normalized): Problem[] {
  const { fateCounts, setAside, climate, installations } = normalized
  const warnings = [...cleaning.warnings, ...normalized.warnings]
  const rowsWhere = (holds: (row: number) => boolean): number[] => [...setAside.keys()].filter(holds)

  const cleaned = cleaningFates.map((fate) => ({ label: billFateLabels[fate], count: fateCounts[Fate[fate]] }))
  if (cleaned.some(({ count }) => count > 0))
    warnings.push(problem('billsCleaned', { causes: cleaned.filter(({ count }) => count > 0) }))
  const read = cleaning.tables.find(
    ({ layout }) => layout.month !== inputs.plan.bills?.month || layout.days !== inputs.plan.bills?.days
  )
  if (read) warnings.push(problem('periodsInferred', { file: read.fileName, ...read.layout }))
  if (climate && fateCounts[Fate.noWeather] > 0)
    warnings.push(
      problem('billsWithoutWeather', {
        file: climate.fileName,
        bills: fateCounts[Fate.noWeather],
        weather: climate.span
      })
    )
  const weatherFile = inputs.files.find(({ role }) => role === 'weather')
  if (weatherFile && !climate) warnings.push(problem('weatherUnused', { file: weatherFile.name }))
  if (cleaning.untracked.length > 0 && inputs.plan.bills?.untracked !== 'comparison')
    warnings.push(problem('untrackedAccounts', { ids: cleaning.untracked }))

  const causes = setAsideCauses
    .filter((cause) => !isComparisonCause(cause))
    .map((cause) => ({ label: setAsideLabels[cause], count: setAside.filter((one) => one === cause).length }))
    .filter(({ count }) => count > 0)
  if (causes.length > 0)
    warnings.push(problem('customersWithoutUsage', { customers: sum(causes, ({ count }) => count), causes }))
  for (const loss of largeLosses(inputs.plan, cleaning, normalized)) warnings.push(problem('largeLoss', loss))
  const unusual = rowsWhere((row) => normalized.outOfLine[row] > 0)
  if (unusual.length > 0) warnings.push(problem('billsOutOfLine', { ids: unusual.map(cleaning.idAt) }))
  if (!installations.participant.some((participant, row) => participant === 0 && !setAside[row]))
    warnings.push(problem('noComparisonGroup'))
  return warnings
}

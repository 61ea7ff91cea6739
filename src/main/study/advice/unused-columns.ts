import { quantile } from '@main/stats/quantile'
import { attempt } from '@main/work/attempt'
import { checkpoint } from '@main/work/job'
import { namesAnOutcome } from '@shared/design/headers'
import { figure, percent } from '@shared/format'
import { columnsOf, matchKey } from '@shared/plan/variable'
import type { Advice, ColumnInfo } from '@shared/queries/model'
import { columnInfoOf } from '../sample/column-info'
import { cutoffsOf, diagnosticOf } from '../diagnostics'
import { variablesOf } from '../sample/sample'
import { sampleValues, type Study } from '../study'
import { probeOf } from './probe'

const mostLevels = 30
const mostSuggestions = 2
/** Standard errors. Many groups of many columns are tried, so the bar is high. */
const beyondChance = 4

/** A column as groups of customers: a category's levels, or an amount's lowest and highest tenth. */
interface Groups {
  labels: string[]
  /** −1 for a customer in none. */
  codeAt(index: number): number
}

function groupsOf(study: Study, { name, type, isDummy, levels }: ColumnInfo): Groups | undefined {
  const { rows } = study.sample
  if (type !== 'number' || isDummy) {
    if (!levels || levels.length > mostLevels) return undefined
    const { codes, labels } = study.customers.categories(name)
    return { labels: labels.map((label) => `is ${label}`), codeAt: (index) => codes[rows[index]] }
  }
  const values = sampleValues(study, name)
  const known = Float64Array.from(probeOf(study), (index) => values[index]).filter((value) => !Number.isNaN(value))
  const [low, high] = [quantile(known, 0.1), quantile(known, 0.9)]
  return {
    labels: [`is under ${figure(low)}`, `is over ${figure(high)}`],
    codeAt: (index) => (values[index] < low ? 0 : values[index] > high ? 1 : -1)
  }
}

/** The group that is both flagged more often than the rest and off to one side of the model, as a missing term makes it. */
function oddestGroup(study: Study, { labels, codeAt }: Groups): { words: string; strength: number } | undefined {
  const scores = diagnosticOf(study, 'rstudent')
  const [cutoff] = cutoffsOf(study, { measure: 'rstudent', cutoff: 'low' }).values
  const tallies = [...labels, ''].map((label) => ({ label, size: 0, flagged: 0, above: 0 }))
  for (let index = 0; index < scores.length; index++) {
    const code = codeAt(index)
    const tally = tallies[code < 0 ? labels.length : code]
    tally.size++
    if (Math.abs(scores[index]) > cutoff) tally.flagged++
    if (scores[index] > cutoff) tally.above++
  }
  const allFlagged = tallies.reduce((sum, { flagged }) => sum + flagged, 0)
  const overall = allFlagged / scores.length
  const found = tallies.slice(0, -1).flatMap(({ label, size, flagged, above }) => {
    const rest = scores.length - size
    const [share, restShare] = [flagged / size, (allFlagged - flagged) / rest]
    const strength = (share - restShare) / Math.sqrt(overall * (1 - overall) * (1 / size + 1 / rest))
    const oneSided = Math.max(above, flagged - above) >= 0.8 * flagged
    if (!(flagged >= 4 && oneSided && share > 2 * restShare && strength > beyondChance)) return []
    const side = 2 * above > flagged ? 'above' : 'below'
    const words = `${label}, ${percent(share, 0)} of customers are far from what the model expects, mostly ${side} it; elsewhere, ${percent(restShare, 0)}.`
    return [{ words, strength }]
  })
  return found.toSorted((a, b) => b.strength - a.strength).at(0)
}

/** Columns outside the model that separate the flagged customers from the rest, such as one that marks homes with a pool. */
export function separatingColumns(study: Study): Advice[] {
  const { plan, model, customers } = study
  const used = new Set([...variablesOf(model), plan.claimed ?? 0].flatMap(columnsOf).map(matchKey))
  const unused = columnInfoOf(customers, plan.id).filter(
    ({ name, isId }) => !isId && !used.has(matchKey(name)) && !namesAnOutcome(name)
  )
  const found = unused.flatMap((column) => {
    checkpoint('Looking for missing terms')
    // A column that cannot be read is no reason to withhold advice on the others.
    const groups = attempt(() => groupsOf(study, column))
    const group = groups.ok && groups.value && oddestGroup(study, groups.value)
    return group ? [{ column, ...group }] : []
  })
  return found
    .toSorted((a, b) => b.strength - a.strength)
    .slice(0, mostSuggestions)
    .map(({ column: { name, type, isDummy }, words }) => ({
      finding: `Where ${name} ${words} The model does not use that column.`,
      remedy: { add: type === 'number' || isDummy ? name : { category: name } }
    }))
}

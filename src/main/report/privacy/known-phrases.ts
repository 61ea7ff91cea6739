import { billsOf } from '@main/study/sample/customers'
import { allRules } from '@shared/plan/all-rules'
import type { Plan } from '@shared/plan/plan'
import { capitalized } from '@shared/format'
import { certainLength, withheld } from '@shared/report/privacy'
import { typed } from '@shared/scenarios/words'
import { isOnIds } from './id-column'
import { Phrases } from './phrases'
import type { Wording } from './wording'

/**
 * All that a sentence of the product's can have taken from the user or the data, with how it is printed. What has
 * passed the gate is entered as itself, so that passing twice changes nothing.
 */
export function knownPhrases(wording: Wording, printedPlan: Plan): Phrases {
  const { plan, files } = wording.inputs
  const phrases = new Phrases()
  const add = (given: string, printed: string): void => {
    // The plan is printed as JSON, which escapes some characters.
    for (const written of [printed, JSON.stringify(printed).slice(1, -1)]) phrases.add(written, written)
    phrases.add(given, printed)
  }
  for (const { name } of plan.scenarios ?? []) add(name, wording.scenarioName(name))
  for (const { text, printed } of wording.typedTexts.values()) add(text, printed)
  for (const { name } of wording.customers.table.columns) wording.other(name, '')
  const { days, month } = billsOf(wording.inputs)?.cleaning.tables[0]?.layout ?? {}
  for (const inferred of [days, month]) if (inferred !== undefined) wording.other(inferred, '')
  for (const [text, printed] of wording.otherTexts) add(text, printed)

  const labels = [...wording.labelColumns.values()].flatMap((column) =>
    wording.data.of(column).map((label) => ({ column, ...label }))
  )
  for (const { text, isRare } of labels) if (!isRare) add(text, text)
  for (const { column, text, isRare } of labels) {
    if (!isRare) continue
    // A coefficient's name shows even a short label to be one. Alone, a short number is more likely a count.
    if (text.length < certainLength || phrases.get(text) === text) {
      const printed = wording.other(column, '')
      for (const name of [column, capitalized(column), printed])
        phrases.add(`${name}: ${text}`, `${printed}: ${withheld}`)
    }
    if (text.length >= certainLength || Number.isNaN(Number(text))) phrases.add(text, withheld)
  }

  for (const { name } of files) phrases.add(name, withheld)
  for (const rule of [...allRules(plan), ...(plan.include ?? [])]) {
    const { min, max } = isOnIds(plan, rule) ? (rule as { min?: number; max?: number }) : {}
    for (const bound of [min, max]) if (bound !== undefined && bound > 999) phrases.add(typed(bound), withheld)
  }
  // A number in the plan is an amount by its key, whichever id it equals.
  JSON.stringify(printedPlan, (_, value: unknown) => (typeof value === 'number' && add(`${value}`, `${value}`), value))
  return phrases
}

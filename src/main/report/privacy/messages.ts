import type { Study } from '@main/study/study'
import { variablesOf } from '@main/study/sample/sample'
import { planColumns } from '@shared/agreed-plan/plan-columns'
import { quoted } from '@shared/format'
import { matchKey, variableLabel } from '@shared/plan/variable'
import type { Names } from './names'
import { scenarioName } from './printed-plan'
import { withheld } from './typed-ids'

// A cell may hold quotation marks of its own.
const quotedCell = /“(?:[^“]|“[^“”]*”)*?” in row \d+/g
const quotation = /“(?:[^“”]|“[^“”]*”)*”/g

/** A list of examples, in brackets or after a colon, that has nothing left to show. */
const examples = /(?: \(|: )\[withheld\](?:(?:, | and )(?:\[withheld\]|others|[\d,]+ more))*(?:\)|(?=\.))/g

/**
 * A message for stakeholders. Warnings quote cells and ids and give their rows, so a quotation stays only if it is a
 * name that the report prints anyway.
 */
export function messageCleaner({ plan, model, columns }: Study, names: Names): (message: string) => string {
  if (names.identify) return (message) => message
  const terms = [...planColumns(plan), ...variablesOf(model).map(variableLabel), ...columns.map(({ name }) => name)]
  const billColumns = Object.values(plan.bills ?? {}).filter((value) => typeof value === 'string')
  const printable = new Map([
    ['“no data”', '“no data”'],
    ...[...terms, ...billColumns].map((name) => [matchKey(quoted(name)), quoted(names.label(name))] as const),
    ...(plan.scenarios ?? []).map(
      ({ name }) => [matchKey(quoted(name)), quoted(scenarioName(plan, names, name))] as const
    )
  ])
  return (message) =>
    names.label(
      message
        .replace(quotedCell, withheld)
        .replace(quotation, (quote) => printable.get(matchKey(quote)) ?? withheld)
        .replace(examples, '')
    )
}

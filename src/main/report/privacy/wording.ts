import { isPart } from '@main/import/combine'
import type { Inputs } from '@main/import/inputs'
import { findColumn, hasColumn } from '@main/import/table'
import { typeOf } from '@main/import/values/column-type'
import type { Customers } from '@main/study/sample/customers'
import { readerOf } from '@main/study/sample/months/months'
import { count } from '@shared/format'
import type { Scenario } from '@shared/plan/scenario'
import { partColumn } from '@shared/plan/source'
import { matchKey } from '@shared/plan/variable'
import type { DoubtfulWord, PrintedText } from '@shared/queries/report'
import { withheld } from '@shared/report/privacy'
import { standardSetFor } from '@shared/scenarios/standard-set'
import { suggestedName } from '@shared/scenarios/words'
import { looseFinder } from '../project-code/loose-ids'
import { boundsIds, isIdColumn } from './id-column'
import { Labels } from './labels'
import { printedPlan, type PlanPrinter, type Value } from './printed-plan'
import { findsIn, withReplacements, type Reader } from './typed-text'

const same = (text: string): string => text

/** The keys under which a column of numbers is used for its labels. */
const splitting = new Set(['category', 'stratum', 'by', 'within', 'subgroups', 'column'])

/** How each piece of a plan's text is printed, with a record of all that has been asked for. */
export class Wording implements PlanPrinter {
  readonly data: Labels
  /** The user's own words, by what they typed. */
  readonly typedTexts = new Map<string, PrintedText>()
  /** The plan's other text, such as the names of columns, and how it is printed. */
  readonly otherTexts = new Map<string, string>()
  /** The columns whose values can be printed. */
  readonly labelColumns = new Map<string, string>()
  private readonly scenarioNames = new Map<string, string>()

  constructor(
    readonly inputs: Inputs,
    readonly customers: Customers,
    private readonly customer: (row: number) => string,
    splitBy: string[]
  ) {
    this.data = new Labels(inputs, customers)
    for (const column of splitBy) this.noteColumn(column, 'category')
    // Labels are gathered first, so that typed text that quotes one leaves it alone.
    printedPlan(inputs.plan, {
      ...{ id: same, scenarioName: same, typed: same, labels: (_, values) => values },
      other: (text, key) => (this.noteColumn(text, key), text)
    })
  }

  id = (id: string): string => {
    const row = this.customers.ids.rowOf(id)
    return row >= 0 ? this.customer(row) : (this.reader.standInFor(id)?.standIn ?? withheld)
  }

  typed = (text: string): string => this.typedNaming(text, [])

  label = (column: string, value: Value): string => {
    const label = this.data.find(column, value)
    if (label) return label.isRare ? withheld : String(value)
    return typeof value === 'boolean' ? String(value) : this.other(String(value), 'marker')
  }

  /** No two scenarios get the same name. One that the product suggested is not the user's own words. */
  scenarioName = (name: string): string => {
    const { plan } = this.inputs
    const scenario = plan.scenarios?.find((scenario) => scenario.name === name)
    if (!scenario) return name
    if (!this.scenarioNames.has(name)) {
      const rules = scenario.steps?.flatMap(({ rules }) => rules) ?? []
      const picked = rules.flatMap((rule) => ('ids' in rule ? rule.ids : []))
      const isStandard = standardSetFor(plan).some((standard) => standard.name === name)
      const isSuggested = name === suggestedName(scenario)
      const given = isStandard ? name : isSuggested ? this.suggestedNameOf(scenario) : this.typedNaming(name, picked)
      const printed = boundsIds(plan, scenario) ? given.replace(/\d[\d,.]*/g, withheld) : given
      const taken = [...this.scenarioNames.values(), ...(plan.scenarios ?? []).map((other) => other.name)]
      const isTaken = printed !== name && taken.includes(printed)
      this.scenarioNames.set(name, isTaken ? `${printed} (${this.scenarioNames.size + 1})` : printed)
    }
    return this.scenarioNames.get(name) as string
  }

  /** Without a column of ids, customers are only numbered, and a number gives nobody away. */
  get hasIds(): boolean {
    return this.inputs.plan.id !== undefined || this.inputs.plan.bills !== undefined
  }

  private readonly reader: Reader = {
    standInFor: (typed) => {
      if (!this.hasIds) return undefined
      const { ids } = this.customers
      const rows = looseFinder(this.customers, this.inputs.plan.id)(typed)
      const standIns = [...new Set(rows.map(this.customer))]
      const standIn = standIns.length > 1 ? withheld : standIns[0]
      return rows.length ? { standIn, isExact: ids.rowOf(typed) >= 0 } : undefined
    },
    isRareText: (phrase) => this.data.isRareText(phrase),
    isCommonLabel: (phrase) =>
      [...this.labelColumns.values()].some((column) => this.data.find(column, phrase)?.isRare === false)
  }

  private noteColumn(name: string, key: string): void {
    const { table } = readerOf(this.customers, name)
    if (key === 'corrected' || key === 'heading' || !hasColumn(table, name)) return
    const isText = !isIdColumn(this.inputs.plan, name) && typeOf(findColumn(table, name)) === 'text'
    if (isText || splitting.has(key)) this.labelColumns.set(matchKey(name), findColumn(table, name).name)
  }

  /** `picked` are ids that the text is known to be about. Any other doubtful word is withheld until the user settles it. */
  private typedNaming(text: string, picked: string[]): string {
    const known = this.typedTexts.get(text)
    if (known) return known.printed
    const settled = this.inputs.plan.report?.settled?.filter((answer) => answer.text === text) ?? []
    const doubts = new Map<string, DoubtfulWord>()
    const finds = findsIn(text, this.reader).flatMap((find) => {
      if (!find.doubt) return find
      const word = text.slice(find.start, find.end)
      const namesCustomer =
        settled.find((answer) => answer.word === word)?.namesCustomer ?? (picked.includes(word) || undefined)
      doubts.set(word, { word, why: find.doubt, namesCustomer })
      return namesCustomer === false ? [] : { ...find, replacement: namesCustomer ? find.replacement : withheld }
    })
    const printed = withReplacements(text, finds)
    this.typedTexts.set(text, { text, printed, doubts: [...doubts.values()] })
    return printed
  }

  /** The name of a column loses only what is certainly an id. A value or a name that the data lacks may also be a person's. */
  other = (text: string, key: string): string => {
    const coefficient = key === 'coefficient' ? this.coefficientName(text) : this.partName(text)
    const isMarker = key === 'marker'
    const reader = isMarker ? this.reader : { ...this.reader, isRareText: () => false }
    const finds = findsIn(text, reader).filter(({ doubt }) => !doubt || (isMarker && doubt !== 'shortId'))
    const printed = coefficient ?? withReplacements(text, finds)
    this.otherTexts.set(text, printed)
    return printed
  }

  /** The column of one measure's part of a claim has that measure's label in its name. */
  private partName(name: string): string | undefined {
    const { table } = this.customers
    const column = hasColumn(table, name) ? findColumn(table, name) : undefined
    if (!column || !isPart(column)) return undefined
    const { combine, join } = this.inputs.plan
    const { column: whole, level } = column.partOf
    const isRare = [combine?.by, join?.combine?.by].some((by) => by !== undefined && this.data.find(by, level)?.isRare)
    return isRare ? partColumn(whole, withheld) : name
  }

  /** Such as "sector: Retail × pre". */
  private coefficientName(name: string): string {
    const printedPart = (part: string): string => {
      const column = [...this.labelColumns.values()].find((column) =>
        matchKey(part).startsWith(`${matchKey(column)}: `)
      )
      if (column === undefined) return this.other(part, '')
      const [, level, centred = ''] = /^(.*?)( \(centred\))?$/s.exec(part.slice(column.length + 2)) as string[]
      return `${this.other(column, '')}: ${this.label(column, level)}${centred}`
    }
    return name.split(' × ').map(printedPart).join(' × ')
  }

  private suggestedNameOf(scenario: Scenario): string {
    const { plan } = this.inputs
    if (boundsIds(plan, scenario)) return this.other(scenario.name, '')
    const alone = { version: plan.version, scenarios: [scenario] }
    return suggestedName(printedPlan(alone, { ...this, scenarioName: same }).scenarios?.[0] ?? scenario)
  }

  labels = (column: string, values: Value[]): Value[] => {
    const shown = values.filter((value) => this.label(column, value) === String(value))
    const rest = values.length - shown.length
    return rest === 0 ? values : [...shown, rest === 1 ? withheld : `[${count(rest)} withheld]`]
  }
}

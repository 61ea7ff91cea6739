import { isPart } from '@main/import/combine'
import type { Inputs } from '@main/import/inputs'
import { findColumn, hasColumn } from '@main/import/table'
import { typeOf } from '@main/import/values/column-type'
import { fingerprintOf } from '@main/study/compare/fingerprint'
import { customersOf, type Customers } from '@main/study/sample/customers'
import { Cache } from '@main/work/cache'
import { count } from '@shared/format'
import type { Plan } from '@shared/plan/plan'
import { partColumn } from '@shared/plan/source'
import { matchKey } from '@shared/plan/variable'
import type { DoubtfulWord, PrintedText } from '@shared/queries/report'
import { capitalized } from '@shared/report/column-words'
import { certainLength, withheld } from '@shared/report/privacy'
import { standardSetFor } from '@shared/scenarios/standard-set'
import { suggestedName } from '@shared/scenarios/words'
import { boundsIds, isIdColumn } from './id-column'
import { knownPhrases } from './known-phrases'
import { Labels } from './labels'
import { looseFinder } from './loose-ids'
import { fileNamesOf, quotesCells, withoutQuotations } from './messages'
import type { Phrases } from './phrases'
import { printedPlan, type PlanPrinter, type Value } from './printed-plan'
import { standInShape, standInsOf, type StandIns } from './stand-ins'
import { findsIn, withReplacements, type Reader } from './typed-text'

/** All that an export may say of customers, of the data's labels and of the user's own words comes through here. */
export interface Gate {
  /** Whether the user has asked for real ids. Everything then passes as it is. */
  readonly identify: boolean
  /** The plan, fit to print. */
  readonly plan: Plan
  /** The plan's own, unless its rules spell out ids: guesses could be checked against that, so it is then the printed rules'. */
  readonly fingerprint: string
  customer(row: number): string
  customerById(id: string): string
  /** Sorts customers without giving the data's order away. */
  rankOf(row: number): number
  /** A value of a column: itself, unless it covers too few customers. */
  label(column: string, value: Value): string
  /** Something that the user wrote. */
  typed(text: string): string
  scenarioName(name: string): string
  /** A warning or a refusal, which may quote cells. */
  message(text: string): string
  /** A sentence or a cell of the product's own, with whatever ids, labels and typed text it has taken in. */
  text(text: string): string
}

const same = <Given>(given: Given): Given => given
const finders = new Cache<(typed: string) => number[]>(1)

/** The keys under which a column of numbers is used for its labels. */
const splitting = new Set(['category', 'stratum', 'by', 'within', 'subgroups', 'column'])
/** Punctuation around a word is no part of it, but inside it is: "C-10200" and "0.10200" are not 10200. */
const word = /[\p{L}\p{N}](?:[^\s"“”()[\]]*[\p{L}\p{N}])?/gu

export class ClosedGate implements Gate {
  readonly identify = false
  readonly plan: Plan
  readonly labels: Labels
  /** The user's own words that have passed, by what they typed. */
  readonly typedTexts = new Map<string, PrintedText>()
  /** The plan's other text that has passed, such as the names of columns, and how it is printed. */
  readonly otherTexts = new Map<string, string>()
  /** The columns whose values can be printed. */
  readonly labelColumns = new Map<string, string>()
  readonly printer: PlanPrinter
  private readonly customers: Customers
  private readonly standIns: StandIns
  private readonly scenarioNames = new Map<string, string>()
  private readonly passed = new Map<string, string>()
  private known?: Phrases
  private fileNames?: Phrases

  /** `splitBy` are columns that an export splits customers by, though the plan does not. */
  constructor(
    readonly inputs: Inputs,
    splitBy: string[] = []
  ) {
    this.customers = customersOf(inputs)
    this.standIns = standInsOf(inputs)
    this.labels = new Labels(inputs, this.customers)
    for (const column of splitBy) this.noteColumn(column, 'category')
    // Labels are gathered first, so that typed text that quotes one leaves it alone.
    printedPlan(inputs.plan, {
      ...{ id: same, scenarioName: same, typed: same, labels: (_, values) => values },
      other: (text, key) => (this.noteColumn(text, key), text)
    })
    this.printer = {
      id: (id) => this.customerById(id),
      scenarioName: (name) => this.scenarioName(name),
      typed: (text) => this.typed(text),
      labels: (column, values) => this.listedLabels(column, values),
      other: (text, key) => this.other(text, key)
    }
    this.plan = printedPlan(inputs.plan, this.printer)
  }

  customer = (row: number): string => this.standIns.nameOf(this.customers.ids.idAt(row))
  rankOf = (row: number): number => this.standIns.rankOf(this.customers.ids.idAt(row))

  customerById = (id: string): string => {
    const row = this.customers.ids.rowOf(id)
    return row >= 0 ? this.customer(row) : (this.reader.standInFor(id)?.standIn ?? withheld)
  }

  label = (column: string, value: Value): string => {
    const label = this.labels.find(column, value)
    if (label) return label.isRare ? withheld : String(value)
    return typeof value === 'boolean' ? String(value) : this.other(String(value), 'marker')
  }

  typed = (text: string): string => this.typedNaming(text, [])

  /** No two scenarios get the same name. One that the product suggested is not the user's own words. */
  scenarioName = (name: string): string => {
    const { plan } = this.inputs
    const scenario = plan.scenarios?.find((scenario) => scenario.name === name)
    if (!scenario) return this.text(name)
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

  message = (text: string): string => capitalized(this.text(this.withoutQuotations(text)))

  text = (text: string): string => {
    if (standInShape.test(text) || text === '') return text
    let printed = this.passed.get(text)
    if (printed === undefined) {
      const isMessage = quotesCells(text) && this.phrases.get(text) === undefined
      printed = this.phrases.replace(isMessage ? this.withoutQuotations(text) : text, (rest) =>
        rest.replace(word, this.withoutId)
      )
      this.passed.set(text, printed)
    }
    return printed
  }

  get fingerprint(): string {
    const other: PlanPrinter['other'] = (text, key) =>
      key === 'marker' || key === 'coefficient' ? text : this.other(text, key)
    return fingerprintOf(printedPlan(this.inputs.plan, { ...this.printer, labels: (_, values) => values, other }))
  }

  private withoutQuotations(message: string): string {
    this.fileNames ??= fileNamesOf(this.inputs.files)
    return withoutQuotations(this.fileNames.replace(message, same), (quoted) => {
      const printed = this.phrases.get(quoted)
      return printed === withheld ? undefined : printed
    })
  }

  private get phrases(): Phrases {
    return (this.known ??= knownPhrases(this, this.customers))
  }

  private readonly withoutId = (word: string): string => {
    const row = word.length >= certainLength && this.hasIds ? this.customers.ids.rowOf(word) : -1
    return row < 0 ? word : this.customer(row)
  }

  /** Without a column of ids, customers are only numbered, and a number gives nobody away. */
  private get hasIds(): boolean {
    return this.inputs.plan.id !== undefined || this.inputs.plan.bills !== undefined
  }

  private readonly reader: Reader = {
    standInFor: (typed) => {
      if (!this.hasIds) return undefined
      const { ids, table } = this.customers
      const rows = finders.get([table.key, this.inputs.plan.id], () => looseFinder(ids, table.rowCount))(typed)
      const standIns = [...new Set(rows.map(this.customer))]
      const standIn = standIns.length > 1 ? withheld : standIns[0]
      return rows.length ? { standIn, isExact: ids.rowOf(typed) >= 0 } : undefined
    },
    isRareText: (phrase) => this.labels.isRareText(phrase),
    isCommonLabel: (phrase) =>
      [...this.labelColumns.values()].some((column) => this.labels.find(column, phrase)?.isRare === false)
  }

  private noteColumn(name: string, key: string): void {
    const { table } = this.customers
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
  private other(text: string, key: string): string {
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
    const isRare = [combine?.by, join?.combine?.by].some(
      (by) => by !== undefined && this.labels.find(by, level)?.isRare
    )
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

  private suggestedNameOf(scenario: NonNullable<Plan['scenarios']>[number]): string {
    const { plan } = this.inputs
    if (boundsIds(plan, scenario)) return this.other(scenario.name, '')
    const alone = { version: plan.version, scenarios: [scenario] }
    return suggestedName(printedPlan(alone, { ...this.printer, scenarioName: same }).scenarios?.[0] ?? scenario)
  }

  private listedLabels(column: string, values: Value[]): Value[] {
    const shown = values.filter((value) => this.label(column, value) === String(value))
    const rest = values.length - shown.length
    return rest === 0 ? values : [...shown, rest === 1 ? withheld : `[${count(rest)} withheld]`]
  }
}

function openGate(inputs: Inputs): Gate {
  const { ids } = customersOf(inputs)
  const passing = { customerById: same, rankOf: same, typed: same, scenarioName: same, message: same, text: same }
  const { plan } = inputs
  return {
    identify: true,
    plan,
    fingerprint: fingerprintOf(plan),
    customer: ids.idAt,
    label: (_, value) => String(value),
    ...passing
  }
}

export const gateOf = (inputs: Inputs, identify = false): Gate => (identify ? openGate(inputs) : new ClosedGate(inputs))

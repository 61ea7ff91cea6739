import type { Inputs } from '@main/import/inputs'
import { fingerprintOf } from '@main/study/compare/fingerprint'
import { customersOf, type Customers } from '@main/study/sample/customers'
import type { Plan } from '@shared/plan/plan'
import { capitalized } from '@shared/format'
import { certainLength, withheld } from '@shared/report/privacy'
import { knownPhrases } from './known-phrases'
import { fileNamesOf, quotesCells, withoutQuotations } from './messages'
import type { Phrases } from './phrases'
import { printedPlan, type PlanPrinter, type Value } from './printed-plan'
import { standInShape, standInsOf, type StandIns } from './stand-ins'
import { Wording } from './wording'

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

/** Punctuation around a word is no part of it, but inside it is: "C-10200" and "0.10200" are not 10200. */
const word = /[\p{L}\p{N}](?:[^\s"“”()[\]]*[\p{L}\p{N}])?/gu

export class ClosedGate implements Gate {
  readonly identify = false
  readonly plan: Plan
  readonly wording: Wording
  private readonly customers: Customers
  private readonly standIns: StandIns
  private readonly passed = new Map<string, string>()
  private known?: Phrases
  private fileNames?: Phrases

  /** `splitBy` are columns that an export splits customers by, though the plan does not. */
  constructor(
    private readonly inputs: Inputs,
    splitBy: string[] = []
  ) {
    this.customers = customersOf(inputs)
    this.standIns = standInsOf(inputs)
    this.wording = new Wording(inputs, this.customers, this.customer, splitBy)
    this.plan = printedPlan(inputs.plan, this.wording)
  }

  customerById = (id: string): string => this.wording.id(id)
  label = (column: string, value: Value): string => this.wording.label(column, value)
  typed = (text: string): string => this.wording.typed(text)
  scenarioName = (name: string): string => this.text(this.wording.scenarioName(name))
  customer = (row: number): string => this.standIns.nameOf(this.customers.ids.idAt(row))
  rankOf = (row: number): number => this.standIns.rankOf(this.customers.ids.idAt(row))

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
      key === 'marker' || key === 'coefficient' ? text : this.wording.other(text, key)
    return fingerprintOf(printedPlan(this.inputs.plan, { ...this.wording, labels: (_, values) => values, other }))
  }

  private withoutQuotations(message: string): string {
    this.fileNames ??= fileNamesOf(this.inputs.files)
    return withoutQuotations(this.fileNames.replace(message, same), (quoted) => {
      const printed = this.phrases.get(quoted)
      return printed === withheld ? undefined : printed
    })
  }

  private get phrases(): Phrases {
    return (this.known ??= knownPhrases(this.wording, this.plan))
  }

  private readonly withoutId = (word: string): string => {
    const row = word.length >= certainLength && this.wording.hasIds ? this.customers.ids.rowOf(word) : -1
    // A column's name in a line of R or Stata has underscores for its spaces.
    return row >= 0 ? this.customer(row) : word.includes('_') ? this.wording.other(word, '') : word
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

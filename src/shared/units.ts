import type { Plan } from './plan/plan'

export type Fuel = 'electricity' | 'gas'

export interface Unit {
  name: string
  /** What it measures. Heat that is not only gas's, such as kBtu, is `energy`. */
  kind: 'electricity' | 'heat' | 'energy' | 'volume' | 'other'
  /** In Wh for electricity, Btu for heat and energy, and cubic feet for volume. */
  size: number
}

const joulesPerBtu = 1055.05585262
const btuPerWh = 3600 / joulesPerBtu
const btuPerTherm = 100_000

/** The first spelling that fits is taken, so "kWh (thousand Watt-hours)" is not Wh. */
const spellings: [RegExp, string, Unit['kind'], number][] = [
  [/\b(kwhs?|kilowatt hours?)\b/, 'kWh', 'electricity', 1e3],
  [/\b(mwhs?|megawatt hours?)\b/, 'MWh', 'electricity', 1e6],
  [/\b(wh|watt hours?)\b/, 'Wh', 'electricity', 1],
  [/\b(dths?|de[ck]atherms?)\b/, 'Dth', 'heat', 1e6],
  [/\b(therms?|thms?)\b/, 'therms', 'heat', btuPerTherm],
  [/\b(mmbtus?|million btu)\b/, 'MMBtu', 'heat', 1e6],
  [/\bkbtus?\b/, 'kBtu', 'energy', 1e3],
  [/\bgj\b/, 'GJ', 'energy', 1e9 / joulesPerBtu],
  [/\bmj\b/, 'MJ', 'energy', 1e6 / joulesPerBtu],
  // Portfolio Manager's "MCF (million cubic feet)" is a thousand times a gas utility's MCF.
  [/\b(mmcf|(million|1 ?000 ?000) (cubic feet|cu ft|cf))\b/, 'MMCF', 'volume', 1e6],
  [/\b([ch]cf|(hundred|hundreds of|100) (cubic feet|cu ft|cf))\b/, 'CCF', 'volume', 100],
  [/\b([mk]cf|(thousand|thousands of|1 ?000) (cubic feet|cu ft|cf))\b/, 'MCF', 'volume', 1000],
  [/\b(cubic feet|cu ft|cf)\b/, 'cubic feet', 'volume', 1],
  [/\b(m3|cubic met(er|re)s?)\b/, 'm³', 'volume', 1 / 0.3048 ** 3],
  [/\bkw\b/, 'kW', 'other', 1],
  [/\bkva(rh?|h)?\b/, 'kVA', 'other', 1],
  [/\b(kgal|thousand gallons)\b/, 'kGal', 'other', 1],
  [/\b(gal|gallons?)\b/, 'gallons', 'other', 1]
]

/** As billing and tracking systems shorten their headers. */
const abbreviations: Record<string, string> = { svgs: 'savings', svg: 'savings', nbr: 'number', prem: 'premise' }
const abbreviated = new RegExp(`\\b(${Object.keys(abbreviations).join('|')})\\b`, 'g')

/** A header or a label as lower-case words: "BillStart_dt" is "bill start dt". */
export const wordsOf = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/([kKmM])Wh/g, (unit) => ` ${unit.toLowerCase()}`)
    .replace(/(?<=[a-z])(?<!(?:^|[^a-zA-Z])(?:k|mm))(?=[A-Z][a-z]|ID\b)/g, ' ')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .toLowerCase()
    .replace(/\b(de[ck]a) (therm)/, '$1$2')
    .replace(abbreviated, (word) => abbreviations[word])
    .trim()

/** The unit that a text names, such as a header or a cell in a column of units. */
export function unitIn(text = ''): Unit | undefined {
  const words = wordsOf(text)
  const found = spellings.find(([spelling]) => spelling.test(words))
  return found && { name: found[1], kind: found[2], size: found[3] }
}

/** What to multiply by. Undefined between fuels, and between volume and heat without the gas's heat content. */
export function conversion(from: Unit, to: Unit, thermsPerCcf?: number): number | undefined {
  if (from.name === to.name) return 1
  const kinds = [from.kind, to.kind]
  if (kinds.includes('other')) return undefined
  if (from.kind === to.kind) return from.size / to.size
  if (kinds.includes('electricity') && !kinds.includes('energy')) return undefined
  const btuPerCubicFoot = ((thermsPerCcf ?? NaN) * btuPerTherm) / 100
  const inBtu = ({ kind, size }: Unit): number =>
    size * (kind === 'electricity' ? btuPerWh : kind === 'volume' ? btuPerCubicFoot : 1)
  return inBtu(from) / inBtu(to) || undefined
}

/** The fuel that a text names, in words or by its unit. */
export function fuelIn(text = ''): Fuel | undefined {
  const words = wordsOf(text)
  if (/\bgas\b/.test(words)) return 'gas'
  if (/\belec/.test(words)) return 'electricity'
  const kind = unitIn(text)?.kind
  return kind === 'electricity' ? kind : kind === 'heat' || kind === 'volume' ? 'gas' : undefined
}

export const fuelOf = ({ bills, unit }: Pick<Plan, 'bills' | 'unit'>): Fuel =>
  bills?.fuel ?? fuelIn(unit) ?? 'electricity'

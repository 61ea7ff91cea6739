import type { SampleDesignResults } from './sample-design'

/** An end is null where no interval can be given. */
export interface Figure {
  estimate: number
  lower: number | null
  upper: number | null
}

/** What a program, or a part of it, saved. A figure is null where the plan lacks what it needs, or there is no fit. */
export interface ProgramFigures {
  /** Everyone whom the total covers, analysed or not, and their claims. */
  participants: number
  claimed: number | null
  /** In a trial by months, which the total then covers: their years with an open account after it began. */
  openYears?: number
  /** The participants whom the scenario keeps. */
  analysed: number
  rate: Figure | null
  total: Figure | null
  perParticipant: Figure | null
  /** Savings as a share of usage before. */
  share: Figure | null
  problem: string | null
}

export interface LevelResults extends ProgramFigures {
  name: string
  /** For "All others": how many levels it gathers, a blank among them. */
  gathers?: number
}

export interface GroupResults {
  name: string
  levels: LevelResults[]
}

export interface MeasureResult {
  name: string
  /** How many participants have a claim for it, and their sum. */
  participants: number
  claimed: number
  rate: Figure | null
}

export interface MeasureResults {
  measures: MeasureResult[]
  /** Each set of measure groups that come together too often to be told apart, with their joint rate. */
  together: (MeasureResult & { names: string[] })[]
  /** Whether they come from the billing regression, because the design in use has no claim term. */
  isBillingRegression: boolean
  problem: string | null
}

/** What the command line writes for each scenario. */
export interface ScenarioResults extends ProgramFigures, Partial<SampleDesignResults> {
  groups: GroupResults[]
  measures: MeasureResult[]
}

export function times(figure: Figure | null, factor: number | null): Figure | null {
  if (!figure || factor === null || !Number.isFinite(factor)) return null
  const ends = [figure.lower, figure.upper].map((end) => (end === null ? null : end * factor))
  const [lower, upper] = factor < 0 ? ends.reverse() : ends
  return { estimate: figure.estimate * factor, lower, upper }
}

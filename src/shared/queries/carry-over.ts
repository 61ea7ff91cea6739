import type { Plan } from '../plan/plan'

/** A row that the user set aside or let in, by what it says and not by its number. */
export interface RowAnchor {
  choice: 'skipRows' | 'keepRows'
  /** The column that it is known by, and its text there: its id, or else its first filled cell. */
  column: string
  key: string
  /** It is this one, from 0, of so many rows with that key. */
  place: number
  among: number
  text: string
}

export interface FileAnchors {
  sha256: string
  columns: string[]
  rows: RowAnchor[]
}

/** What a plan's choices point at, in the files that they were made for. */
export interface Anchors {
  data?: FileAnchors
  join?: FileAnchors
  /** The customer table's, those from bills included. */
  columns: string[]
  /** The cell that each correction replaces; null where it cannot be read. */
  cells: { id: string; column: string; value: string | null }[]
}

/** A correction, by its place among the plan's decisions, whose cell is not what it was. */
export interface ChangedCell {
  decision: number
  was: string | null
  now: string | null
}

/** What becomes of a plan when its files, or the way that they are read, change. */
export interface CarryOver {
  /** With all that follows done, but for the changed cells, whose corrections are still in it. */
  plan: Plan
  /** The plan's columns that the new files lack. One that is `needed` cannot just be dropped. */
  columns: { name: string; match?: string; isNeeded: boolean }[]
  /** The columns that those may be matched to. */
  candidates: string[]
  /** Columns that the study made, and makes no longer. What can do without them is dropped. */
  unmade: string[]
  rows: { found: number; lost: string[] }
  /** Of the customers whom decisions and rules name. */
  ids: { found: number; respelled: [old: string, now: string][]; lost: string[]; areByPosition: boolean }
  changedCells: ChangedCell[]
  /** Customers whose corrected value the new data has already, so that the correction goes. */
  needless: string[]
}

export interface CarryOverQueries {
  anchors(argument: null): Anchors
  /** Asked of the new files. `matches` overrules the guesses; null is for no column. */
  carryOver(argument: { anchors: Anchors; matches?: [name: string, match: string | null][] }): CarryOver
}

import type { Plan } from '../plan/plan'
import type { SectionKey } from '../report/sections'
import type { Cell } from '../table-text'

/** A plot that the window has drawn. Its size is in pixels on screen. */
export interface Picture {
  /** The name of the study that it shows. */
  study: string
  title: string
  caption: string
  png: Uint8Array
  width: number
  height: number
}

export interface ReportOptions {
  /** Real ids in place of stand-ins. */
  identify: boolean
  pictures?: Picture[]
}

export interface PreviewTable {
  kind: 'table'
  title: string
  /** Of the whole table; `rows` are its first. */
  rowCount: number
  columns: { label: string; numeric: boolean; prose: boolean }[]
  rows: { strong: boolean; cells: { text: string; marked: boolean }[] }[]
}

export type PreviewBlock =
  | { kind: 'study' | 'heading' | 'text' | 'note' | 'code'; text: string; term?: string }
  | { kind: 'tiles'; tiles: { label: string; value: string; details: string[] }[] }
  | { kind: 'charts'; svgs: string[] }
  | PreviewTable

export interface PreviewSheet {
  name: string
  title: string
  lead: string
  appendix: boolean
  blocks: PreviewBlock[]
}

export interface SectionRequest {
  section: SectionKey
  identify: boolean
}

/** A table of the preview, by its sheet's place in the section and its own among the sheet's blocks. */
export interface TableRequest extends SectionRequest {
  sheet: number
  block: number
}

/** A word of the user's that may or may not name a customer. It is withheld until they say which. */
export interface DoubtfulWord {
  word: string
  why: 'shortId' | 'longNumber' | 'rareText'
  namesCustomer?: boolean
}

export interface PrintedText {
  text: string
  printed: string
  doubts: DoubtfulWord[]
}

/** What a default report can print that is not the product's own words. */
export interface Disclosure {
  texts: PrintedText[]
  /** How many of the texts, which come first, have a word to settle. */
  unsettled: number
  labels: { column: string; printed: string[]; withheld: number }[]
  /** Of columns, and of the values that mean no data. */
  names: string[]
}

export interface SavedPlan {
  plan: Plan
  /** What had to go from its rules. */
  leftOut: string[]
  renamed: { name: string; printed: string }[]
}

/** What the window is about to copy, save or draw into a picture. */
export interface Leaving {
  texts: string[]
  /** Customers whom it names, by their real ids. */
  ids?: string[]
  /** Columns whose labels it holds, though the plan does not use them. */
  splitBy?: string[]
}

export interface StudyCodes {
  projectCode: string
  fingerprint: string
}

export interface ReportQueries {
  studyCodes(argument: null): StudyCodes
  reportPreview(argument: SectionRequest): PreviewSheet[]
  reportDisclosure(argument: null): Disclosure
  /** The same texts as the gate prints them, and a stand-in for each id. */
  throughGate(argument: Leaving): { texts: string[]; standIns: string[] }
  /** A portable plan, less what could name a customer of this study. */
  savedPlan(argument: Plan): SavedPlan
  reportTableCells(argument: TableRequest): Cell[][]
  reportTableCsv(argument: TableRequest): Uint8Array
  reportWorkbook(argument: ReportOptions): Uint8Array
  reportPage(argument: ReportOptions): string
  /** The workbook that gives each stand-in's real id. */
  reportKey(argument: null): Uint8Array
}

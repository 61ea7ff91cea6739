// Everything that leaves the window leaves from here, through the engine's gate unless it holds real ids on purpose.
import { counted } from '@shared/format'
import type { Plan } from '@shared/plan/plan'
import type { QueryArgument, QueryName } from '@shared/queries'
import type { Leaving } from '@shared/queries/report'
import { clipboardTable, csvBytes, type Cell } from '@shared/table-text'
import type { StudyRecord } from '@shared/workspace'
import { imageOf, printable, type Drawing } from '../charts/figure'
import { withTexts } from '../charts/figure-texts'
import { activity } from './activity.svelte'
import { ask, requestOf } from './query.svelte'
import { shell } from './shell'
import { study } from './study.svelte'
import { toasts } from './toasts.svelte'

export interface ExportOptions extends Pick<Leaving, 'splitBy'> {
  /** It holds real ids or customers' data on purpose. The control that asks for it must say so. */
  realIds?: boolean
  /** The study that it is about, if not the open one. */
  of?: StudyRecord
}

type Print = (text: string) => string

/**
 * Makes the content twice: once to learn which texts and customers it holds, and again with the gate's answers.
 * Undefined where the gate cannot answer, and nothing then leaves.
 */
async function throughGate<Content>(
  make: (print: Print, nameOf: Print) => Content,
  { realIds, splitBy, of = study }: ExportOptions
): Promise<Content | undefined> {
  const same: Print = (text) => text
  if (realIds) return make(same, same)
  const [texts, ids] = [new Set<string>(), new Set<string>()]
  make(
    (text) => (texts.add(text), text),
    (id) => (ids.add(id), id)
  )
  const named = await ask('throughGate', { texts: [], ids: [...ids] }, of.plan, of.files)
  if (!named) return undefined
  const standIns = new Map([...ids].map((id, place) => [id, named.standIns[place]]))
  const nameOf: Print = (id) => standIns.get(id) ?? ''
  // A sentence that names a customer is another text once it has their stand-in.
  if (ids.size > 0) make((text) => (texts.add(text), text), nameOf)
  const answer = await ask('throughGate', { texts: [...texts], splitBy }, of.plan, of.files)
  const printed = new Map([...texts].map((text, place) => [text, answer?.texts[place]]))
  return answer && make((text) => printed.get(text) ?? '', nameOf)
}

const clearedCells = (rows: Cell[][], options: ExportOptions): Promise<Cell[][] | undefined> =>
  throughGate((print) => rows.map((row) => row.map((cell) => (typeof cell === 'string' ? print(cell) : cell))), options)

export const exportName = (label: string, extension: string, realIds = false): string =>
  `${label}${realIds ? ' (real ids)' : ''}.${extension}`

function confirmSaved(fileName: string | null | undefined): boolean {
  if (!fileName) return false
  toasts.dismissProblems()
  toasts.done(`Saved ${fileName}`)
  return true
}

const saveBytes = async (bytes: Uint8Array | undefined, fileName: string): Promise<boolean> =>
  bytes !== undefined && confirmSaved(await shell('exportBytes', { bytes, fileName }))

async function copy(content: { text: string; html?: string }, what: string): Promise<void> {
  if (await shell('copy', content)) toasts.done(`Copied ${what}`)
  else toasts.problem('Nothing was copied. Try again.')
}

/** The first row is the header. */
export async function copyTable(rows: Cell[][], options: ExportOptions = {}): Promise<void> {
  const cells = await clearedCells(rows, options)
  if (cells)
    await copy(clipboardTable(cells), counted(rows.length - 1, 'row') + (options.realIds ? ' with real ids' : ''))
}

export async function saveTable(rows: Cell[][], label: string, options: ExportOptions = {}): Promise<boolean> {
  const cells = await clearedCells(rows, options)
  return saveBytes(cells && csvBytes(cells), exportName(label, 'csv', options.realIds))
}

/** `write` names each customer by giving their id to `nameOf`. */
export async function copyText(write: (nameOf: Print) => string, what: string): Promise<void> {
  const text = await throughGate((print, nameOf) => print(write(nameOf)), {})
  if (text !== undefined) await copy({ text }, what)
}

interface Size {
  width: number
  height: number
}

export async function pictureOf(
  drawing: Drawing,
  format: 'png' | 'svg',
  size: Size,
  options: ExportOptions = {}
): Promise<Uint8Array | undefined> {
  const figure = await throughGate((print, nameOf) => withTexts(printable(drawing, nameOf), print), options)
  return figure && imageOf(figure, format, size.width, size.height)
}

export const savePicture = async (
  drawing: Drawing,
  label: string,
  format: 'png' | 'svg',
  size: Size,
  options: ExportOptions = {}
): Promise<boolean> => saveBytes(await pictureOf(drawing, format, size, options), exportName(label, format))

/** The plan must be the `savedPlan` query's, or one whose labels the user has chosen to keep. */
export const savePlanFile = (plan: Plan, keepsLabels: boolean): Promise<boolean> =>
  saveBytes(
    new TextEncoder().encode(`${JSON.stringify(plan, null, 2)}\n`),
    keepsLabels ? 'Plan (confidential).json' : 'Plan.json'
  )

/** The queries that pass the gate themselves, and that take real ids only as an argument. */
const gatedQueries = new Set<QueryName>(['reportWorkbook', 'reportPage', 'reportTableCsv'])

/**
 * Saves what a query answers without bringing it to the window: bytes, or for a PDF, a page to print. Any other query
 * than a report's lists customers, so its file's name says "real ids", and so must the control that asks for it.
 */
export async function saveAnswer<Name extends QueryName>(
  name: Name,
  argument: QueryArgument<Name>,
  label: string,
  extension: 'csv' | 'xlsx' | 'pdf',
  plan: Plan = study.plan
): Promise<boolean> {
  const fileName = exportName(label, extension, !gatedQueries.has(name) || (argument as { identify: boolean }).identify)
  const call = extension === 'pdf' ? 'exportPdf' : 'exportQuery'
  return confirmSaved(
    await activity.track((requestId) => shell(call, { query: requestOf(requestId, name, argument, plan), fileName }))
  )
}

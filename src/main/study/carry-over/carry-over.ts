import { wantedColumns } from '@main/import/data-table'
import type { Inputs } from '@main/import/inputs'
import { tableOf } from '@main/import/read'
import type { Table } from '@main/import/table'
import { attempt } from '@main/work/attempt'
import { suggestMatches } from '@shared/agreed-plan/match-columns'
import { allKeys, matchedPlan, planColumns, withoutColumns } from '@shared/agreed-plan/plan-columns'
import { namedIds, renameIds } from '@shared/plan/named-customers'
import type { Plan } from '@shared/plan/plan'
import type { Source } from '@shared/plan/source'
import { matchKey } from '@shared/plan/variable'
import { changedSource } from '@shared/project/reading'
import type { Anchors, CarryOver, ChangedCell } from '@shared/queries/carry-over'
import { numberIn } from '../sample/recode'
import { cellOf, idsIn, type Listing, listingOf } from './customers'
import { carriedRows, carriedSource, fileAnchors } from './reading'

const parts = ['data', 'join'] as const
type Part = (typeof parts)[number]

const sourceOf = (plan: Plan, part: Part): Source | undefined => (part === 'data' ? plan.source : plan.join?.source)
const withSource = (plan: Plan, part: Part, source: Source | undefined): Plan =>
  part === 'data' ? { ...plan, source } : { ...plan, join: plan.join && { ...plan.join, source } }
const fileFor = ({ files, plan }: Inputs, part: Part): Inputs['files'][0] | undefined =>
  part === 'join' && !plan.join ? undefined : files.find(({ role }) => role === part)

const namesIn = (table: Table | undefined): string[] => table?.columns.map(({ name }) => name) ?? []
const keysOf = (names: string[]): Set<string> => new Set(names.map(matchKey))

/** A plan with nothing to lose is spared the building of its customers, which from bills takes a while. */
const hasStakes = (plan: Plan): boolean =>
  namedIds(plan).length > 0 || plan.model !== undefined || plan.missing !== undefined || plan.fill !== undefined

export function anchorsOf(inputs: Inputs): Anchors {
  const { plan } = inputs
  const [data, join] = parts.map((part) => {
    const file = fileFor(inputs, part)
    const id = part === 'data' ? plan.id : plan.join?.id
    return file && fileAnchors(file, sourceOf(plan, part), part === 'data' ? wantedColumns(plan) : [id ?? ''], id)
  })
  const listing = hasStakes(plan) ? listingOf(inputs) : undefined
  const cells = (plan.decisions ?? []).flatMap((decision) => {
    if (decision.action !== 'correct') return []
    return { id: decision.id, column: decision.column, value: cellOf(listing, decision.id, decision.column) }
  })
  return { data, join, columns: namesIn(listing?.table), cells }
}

type Chosen = ReadonlyMap<string, string | null>

/** The plan's columns that the old files had and the new ones lack. Only a column that is new is guessed at. */
function matchColumns(
  plan: Plan,
  before: string[],
  now: string[],
  chosen: Chosen
): Pick<CarryOver, 'columns' | 'candidates'> {
  const [had, has] = [before, now].map(keysOf)
  const used = planColumns(plan, allKeys)
  const lost = used.filter((name) => had.has(matchKey(name)) && !has.has(matchKey(name)))
  const guesses = suggestMatches(
    lost,
    now.filter((name) => !had.has(matchKey(name)))
  )
  const needed = keysOf(planColumns(withoutColumns(plan, lost), allKeys))
  const taken = keysOf(used)
  return {
    columns: lost.map((name) => ({
      name,
      match: chosen.has(name) ? (chosen.get(name) ?? undefined) : guesses.get(name),
      isNeeded: needed.has(matchKey(name))
    })),
    candidates: now.filter((name) => !taken.has(matchKey(name)))
  }
}

/** Without an id, a customer is known by position or by row, and may be someone else in another file. */
function carryIds(
  plan: Plan,
  listing: Listing | undefined,
  isNewData: boolean
): { names: Map<string, string | null>; ids: CarryOver['ids'] } {
  const named = namedIds(plan)
  const names = listing?.isWhole ? idsIn(listing, named) : new Map<string, string | null>(named.map((id) => [id, id]))
  if (isNewData) for (const id of named) if (plan.id === undefined || /^row \d+$/.test(id)) names.set(id, null)
  const lost = named.filter((id) => names.get(id) === null)
  const respelled = [...names].filter((pair): pair is [string, string] => pair[1] !== null && pair[0] !== pair[1])
  return { names, ids: { found: named.length - lost.length, respelled, lost, areByPosition: plan.id === undefined } }
}

const isSameCell = (cell: string, value: number | string): boolean =>
  matchKey(cell) === matchKey(String(value)) || numberIn(cell) === numberIn(value)

function checkCells(
  plan: Plan,
  listing: Listing | undefined,
  before: Anchors['cells']
): Pick<CarryOver, 'plan' | 'changedCells' | 'needless'> {
  const keyOf = ({ id, column }: { id: string; column: string }): string => JSON.stringify([id, matchKey(column)])
  const old = new Map(before.map((cell) => [keyOf(cell), cell.value]))
  const decisions: NonNullable<Plan['decisions']> = []
  const changedCells: ChangedCell[] = []
  const needless: string[] = []
  for (const decision of plan.decisions ?? []) {
    if (decision.action === 'correct') {
      const [was, now] = [old.get(keyOf(decision)) ?? null, cellOf(listing, decision.id, decision.column)]
      const hasChanged = was === null || now === null ? was !== now : matchKey(was) !== matchKey(now)
      if (hasChanged && now !== null && isSameCell(now, decision.value)) {
        needless.push(decision.id)
        continue
      }
      if (hasChanged) changedCells.push({ decision: decisions.length, was, now })
    }
    decisions.push(decision)
  }
  return { plan: { ...plan, decisions: decisions.length > 0 ? decisions : undefined }, changedCells, needless }
}

/** What becomes of a plan under these files, given what its choices pointed at before. Nothing is changed here. */
export function carryOver(inputs: Inputs, anchors: Anchors, chosen: Chosen = new Map()): CarryOver {
  let { plan } = inputs
  const tables: Partial<Record<Part, Table>> = {}
  const replaced = parts.filter((part) => {
    const [file, old] = [fileFor(inputs, part), anchors[part]]
    const isReplaced = file && old && file.sha256 !== old.sha256
    if (isReplaced) plan = withSource(plan, part, carriedSource(file, sourceOf(plan, part), old))
    const read = file && attempt(() => tableOf(file, sourceOf(plan, part), old?.columns))
    if (read?.ok) tables[part] = read.value
    return isReplaced
  })

  const before = parts.flatMap((part) => anchors[part]?.columns ?? [])
  const { columns, candidates } = matchColumns(
    plan,
    before,
    parts.flatMap((part) => namesIn(tables[part])),
    chosen
  )
  const matches = new Map(columns.flatMap(({ name, match }) => (match === undefined ? [] : [[name, match] as const])))
  const rename = (column: string): string =>
    [...matches].find(([name]) => matchKey(name) === matchKey(column))?.[1] ?? column
  plan = withoutColumns(
    plan,
    columns.flatMap(({ name, match }) => (match === undefined ? name : []))
  )
  if (matches.size > 0) plan = matchedPlan(plan, matches)

  const rows = { found: 0, lost: [] as string[] }
  for (const part of replaced) {
    const old = anchors[part]?.rows ?? []
    const { source, lost } = carriedRows(tables[part], old, rename)
    plan = withSource(plan, part, changedSource(sourceOf(plan, part), source))
    rows.found += old.length - lost.length
    rows.lost.push(...lost)
  }

  const listing = hasStakes(plan) ? listingOf({ files: inputs.files, plan }) : undefined
  const [made, left] = [keysOf(anchors.columns), keysOf([...before, ...namesIn(listing?.table)])]
  const unmade = listing?.isWhole
    ? planColumns(plan, allKeys).filter((name) => made.has(matchKey(name)) && !left.has(matchKey(name)))
    : []
  plan = withoutColumns(plan, unmade)

  const { names, ids } = carryIds(plan, listing, replaced.includes('data'))
  plan = { ...plan, ...renameIds(plan, (id) => names.get(id) ?? null) }
  const cells = anchors.cells.map(({ id, column, value }) => ({
    id: names.get(id) ?? id,
    column: rename(column),
    value
  }))
  return { ...checkCells(plan, listing, cells), columns, candidates, unmade, rows, ids }
}

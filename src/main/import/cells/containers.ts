// SheetJS trusts the container that a workbook comes in: a damaged one gives it wrong numbers or an endless loop.
import { runInNewContext } from 'node:vm'
import { crc32, inflateRawSync } from 'node:zlib'
import AdmZip from 'adm-zip'
import type { WorkBook } from 'xlsx'
import { foreignCompound, foreignZip } from './formats'
import { parseWorkbook, sheetJs } from './sheetjs'

export interface Container {
  unpackedSize: number
  /** What it is, if it is no workbook. */
  foreignFormat?: string
  /** Undefined if the container is damaged. */
  read(): WorkBook | undefined
}

const asksToRecalculate = /<(\w+:)?calcPr [^>]*fullCalcOnLoad="(1|true)"/
/** In xlsx, where a formula that gives text may have none; and in ods. */
const formulaWithoutValue =
  /<c (?![^>]*t="str")[^>]*>\s*<f(?: [^>]*\/>|[^>]*>[^<]*<\/f>)\s*(?:<v\s*\/>|<v><\/v>)?\s*<\/c>|<table:table-cell (?![^>]*value-type=)[^>]*table:formula=[^>]*\/>/g
const hasFormula = (part: Buffer): boolean => ['</f>', 'table:formula='].some((mark) => part.includes(mark))

/** SheetJS gives 0 for a formula that has no saved value. */
function forgetZero({ Sheets }: WorkBook, address: string): void {
  const { r: row, c: position } = sheetJs().utils.decode_cell(address)
  for (const sheet of Object.values(Sheets)) {
    const cell = sheet['!data']?.[row]?.[position]
    if (cell?.f !== undefined && cell.v === 0) delete cell.v
  }
}

/** xlsx, xlsm, xlsb and ods. */
export function zipContainer(bytes: Buffer): Container {
  const entries = new AdmZip(bytes).getEntries().filter(({ header }) => header.size > 0)
  function read(): WorkBook | undefined {
    let [hasFormulas, isInDoubt] = [false, false]
    const unsaved = new Set<string | undefined>()
    for (const entry of entries) {
      const { method, size, crc } = entry.header
      const packed = entry.getCompressedData()
      const part = method === 0 ? packed : inflateRawSync(packed, { maxOutputLength: size })
      if (crc32(part) !== crc) return undefined
      if (entry.name === 'manifest.xml' && part.includes('encryption-data')) throw new Error('It has a password.')
      if (entry.name === 'workbook.xml') isInDoubt ||= asksToRecalculate.test(part.toString('latin1'))
      if (!hasFormula(part)) continue
      hasFormulas = true
      for (const [cell] of part.toString('latin1').matchAll(formulaWithoutValue))
        unsaved.add(/ r="(\w+)"/.exec(cell)?.[1])
    }
    const workbook = parseWorkbook(bytes, unsaved.size > 0 || (hasFormulas && isInDoubt))
    for (const address of unsaved) if (address) forgetZero(workbook, address)
    return workbook
  }
  return {
    unpackedSize: entries.reduce((sum, { header }) => sum + header.size, 0),
    foreignFormat: foreignZip(entries.map(({ entryName }) => entryName)),
    read
  }
}

/** For each sector of a compound file, the next in its chain; negative at the end ([MS-CFB] 2.3 and 2.5). */
function sectorChains(bytes: Buffer): number[] {
  const size = 2 ** bytes.readUInt16LE(30)
  const sectors = Math.ceil(bytes.length / size)
  const integers = (start: number, count: number): number[] =>
    Array.from({ length: Math.min(count, (bytes.length - start) >> 2) }, (_, index) =>
      bytes.readInt32LE(start + 4 * index)
    )
  const sector = (index: number): number[] =>
    index < 0 || index >= sectors ? [] : integers((index + 1) * size, size / 4)
  const tables = integers(76, 109)
  for (let more = bytes.readInt32LE(68); more >= 0 && tables.length < sectors; more = tables.pop() as number) {
    tables.push(-1, ...sector(more))
  }
  return tables.slice(0, sectors).flatMap(sector).slice(0, sectors)
}

function hasLoop(next: number[]): boolean {
  const reachedFrom = new Int32Array(next.length).fill(-1)
  return next.some((_, start) => {
    let at = start
    for (; reachedFrom[at] === -1; at = next[at]) reachedFrom[at] = start
    return reachedFrom[at] === start
  })
}

/** xls has no checksums, so damage inside it may show only as a reading that never ends. That is stopped. */
export const compoundContainer = (bytes: Buffer): Container => ({
  unpackedSize: bytes.length,
  foreignFormat: foreignCompound(bytes),
  read() {
    if (![9, 12].includes(bytes.readUInt16LE(30)) || hasLoop(sectorChains(bytes))) return undefined
    sheetJs() // loaded before the clock starts
    const timeout = 3000 + Math.round(bytes.length / 500)
    return runInNewContext('parseWorkbook(bytes)', { parseWorkbook, bytes }, { timeout }) as WorkBook
  }
})

/** SheetJS takes a page for text unless it starts as one, knows few character references, and needs cells closed. */
export function pageContainer(page: string): Container {
  const tables = page.slice(page.search(/<table/i)).replace(/&#(x[\da-f]{1,5}|\d{1,6});/gi, (_, code: string) => {
    const character = String.fromCodePoint(Number(`0${code}`))
    return { '<': '&lt;', '>': '&gt;', '&': '&amp;' }[character] ?? character
  })
  const closed = /<\/td>/i.test(tables) ? tables : tables.replace(/<t[dh][\s>](?<!<tr[^<]*<...)/gi, '</td>$&')
  return { unpackedSize: page.length, read: () => parseWorkbook(`<html>${closed}`) }
}

export const xmlContainer = (xml: string): Container => ({
  unpackedSize: xml.length,
  read: () => parseWorkbook(xml.trimStart())
})

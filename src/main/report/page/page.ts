import { count } from '@shared/format'
import { escapeHtml } from '@shared/table-text'
import { range } from 'd3-array'
import {
  cellText,
  fullTitle,
  isNumeric,
  type Block,
  type Column,
  type Report,
  type Sheet,
  type Table
} from '../content'
import type { Cleared } from '../privacy/cleared'
import { shortened } from '../text-width'
import { chartSvgs } from './chart-svg'
import { pageStyle } from './style'

/** Beyond these, paper is no help to anyone. */
const pageLimits = { rows: 2000, lines: 600 }
const mostPortraitColumns = 9

const standIn = /\b[B-Z]{2,4}-[B-Z]{2,4}-[B-Z]{2,4}\b/g
const unbroken = '<span class="stand-in">$&</span>'

const element = (name: string, content: string, classes = ''): string =>
  `<${name}${classes && ` class="${classes}"`}>${content}</${name}>`
const words = (name: string, text: string, classes = ''): string => element(name, escapeHtml(text), classes)

const printedColumns = (table: Table): Column[] => table.columns.filter((column) => !column.workbookOnly)

const cutNote = (shown: number, all: number, things: string): string =>
  all > shown
    ? words('p', `These are the first ${count(shown)} of ${count(all)} ${things}. The workbook has them all.`, 'note')
    : ''

function cellHtml(column: Column, row: number, isFirst: boolean): string {
  const text = cellText(column.value(row), column.format)
  // A long name that heads row after row is given whole once, and then on one line.
  if (isFirst && row > 0 && text.length >= 28 && column.value(row - 1) === text)
    return words('td', shortened(text, 170, 8), 'brief')
  const wrapping = text.length < 28 ? 'brief' : /\S{30}/.test(text) ? 'long' : ''
  const kind = isNumeric(column.format) ? 'number' : wrapping
  return words('td', text, column.marked?.(row) ? `${kind} marked` : kind)
}

function tableHtml(table: Table): string {
  const columns = printedColumns(table)
  const shown = Math.min(table.rowCount, table.rowsOnPaper ?? pageLimits.rows)
  const header = columns.map(({ label, format }) => words('th', label, isNumeric(format) ? 'number' : ''))
  const rows = range(shown).map((row) =>
    element(
      'tr',
      columns.map((column, place) => cellHtml(column, row, place === 0)).join(''),
      table.strong?.(row) ? 'strong' : ''
    )
  )
  const content = element('thead', element('tr', header.join(''))) + element('tbody', rows.join(''))
  const classes = `${shown <= 16 ? 'short' : ''} ${columns.length > 7 ? 'crowded' : ''}`
  return cutNote(shown, table.rowCount, 'rows') + element('table', content, classes)
}

function blockHtml(block: Block): string {
  switch (block.kind) {
    case 'study':
      return words('h3', block.text, 'study')
    case 'heading':
      return words('h3', block.text)
    case 'text':
      return element(
        'p',
        (block.term ? words('b', `${block.term}. `) : '') + escapeHtml(block.text).replace(standIn, unbroken)
      )
    case 'note':
      return words('p', block.text, 'note')
    case 'code':
      return (
        words('pre', block.lines.slice(0, pageLimits.lines).join('\n')) +
        cutNote(pageLimits.lines, block.lines.length, 'lines')
      )
    case 'tiles': {
      const tiles = block.tiles.map(({ label, value, format, details }) => {
        const lines = details.map((detail) => words('div', detail, 'details')).join('')
        return element('div', words('b', label) + words('div', cellText(value, format) || '–', 'value') + lines)
      })
      return element('div', tiles.join(''), 'tiles')
    }
    case 'charts':
      return element('div', chartSvgs(block.charts).join(''), 'charts')
    case 'pictures':
      return block.pictures
        .map(({ title, caption, png }) => {
          const image = `<img alt="${escapeHtml(title)}" src="data:image/png;base64,${Buffer.from(png).toString('base64')}">`
          return element('figure', words('h3', title) + words('p', caption, 'note') + image)
        })
        .join('')
    case 'table':
      return tableHtml(block)
  }
}

function sheetHtml(sheet: Sheet, opensAppendix: boolean): string {
  const { lead, blocks, onePage } = sheet
  const isWide =
    sheet.appendix &&
    blocks.some((block) => block.kind === 'table' && printedColumns(block).length > mostPortraitColumns)
  const opening = opensAppendix ? words('h1', 'Appendix', 'part') : ''
  const content =
    words(onePage ? 'h1' : 'h2', fullTitle(sheet)) + words('p', lead, 'lead') + blocks.map(blockHtml).join('\n')
  return element(
    'section',
    opening + content,
    `${onePage ? 'own' : isWide ? 'wide' : ''}${opensAppendix ? ' opening' : ''}`
  )
}

/** The report as one page of HTML that needs no script and no other file, to be printed as a PDF. */
export function pageOf({ title, footer, sheets }: Cleared<Report>): string {
  const head = `<meta charset="utf-8">${words('title', title)}${element('style', pageStyle(footer))}`
  const printed = sheets.filter((sheet) => !sheet.workbookOnly)
  const body = printed.map((sheet) => sheetHtml(sheet, sheet === printed.find(({ appendix }) => appendix)))
  return `<!doctype html><html lang="en">${element('head', head)}${element('body', body.join('\n'))}</html>`
}

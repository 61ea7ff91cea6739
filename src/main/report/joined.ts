import { group } from 'd3-array'
import { paragraph, type Block, type Sheet } from './content'
import type { Cleared } from './privacy/cleared'

const longestRun = 450

const textOf = (block: Block): string => JSON.stringify(block)

const isEmpty = (block: Block): boolean => block.kind === 'text' && block.text === ''

/** The blocks under each heading, in order. */
function partsOf({ blocks }: Sheet): { title: string; block: Block }[] {
  let title = ''
  return blocks.flatMap((block) => {
    if (block.kind !== 'heading') return { title, block }
    title = block.text
    return []
  })
}

/** A paragraph that every study has is set once. Any other opens with the names of the studies that it is about. */
function joinedProse(sheets: Sheet[]): Block[] {
  const entries = sheets.flatMap((sheet) => {
    const parts = partsOf(sheet)
    return parts.map((part, at) => ({
      ...part,
      study: sheet.study,
      place: at - parts.findIndex(({ title }) => title === part.title)
    }))
  })
  return [...group(entries, ({ title }) => title)].flatMap(([title, own]): Block[] => {
    const alike = group(
      own.filter(({ block }) => !isEmpty(block)).sort((a, b) => a.place - b.place),
      ({ block }) => textOf(block)
    )
    const blocks = [...alike.values()].flatMap((copies): Block[] => {
      const [{ block }, term] = [copies[0], copies.map(({ study }) => study).join(', ')]
      if (copies.length === sheets.length) return [block]
      return block.kind === 'text'
        ? [{ ...block, term: block.term ? `${block.term} (${term})` : term }]
        : [{ kind: 'note', text: term }, block]
    })
    return title ? [{ kind: 'heading', text: title }, ...blocks] : blocks
  })
}

/** Paragraphs are cut finely so that studies can share them. The short ones are set together again. */
function runTogether(blocks: Block[]): Block[] {
  const set: Block[] = []
  for (const block of blocks.filter((block) => !isEmpty(block))) {
    const last = set.at(-1)
    const goesOn = block.kind === 'text' && last?.kind === 'text' && !block.term && !last.term
    if (goesOn && last.text.length + block.text.length < longestRun)
      set[set.length - 1] = paragraph(`${last.text} ${block.text}`)
    else set.push(block)
  }
  return set
}

/** The sheets of several studies. Each has its own in the appendix; in the report proper, they share one to a subject. */
export function joinedSheets(sheets: Cleared<Sheet>[]): Cleared<Sheet>[] {
  const subjects = group(sheets, (sheet) => (sheet.appendix || sheet.study === undefined ? sheet : sheet.name))
  return [...subjects].map(([subject, same]) => {
    const [first] = same
    if (typeof subject !== 'string') return first.prose ? { ...first, blocks: runTogether(first.blocks) } : first
    const hasOneLead = same.every(({ lead }) => lead === first.lead)
    const inTurn = ({ study = '', lead, blocks }: Sheet): Block[] => [
      { kind: 'study', text: study },
      ...(hasOneLead ? [] : [paragraph(lead)]),
      ...blocks
    ]
    const blocks = first.prose ? runTogether(joinedProse(same)) : same.flatMap(inTurn)
    return { ...first, study: undefined, lead: hasOneLead ? first.lead : '', blocks }
  })
}

import { colours } from '../colours'

/** Text as a CSS string, with nothing in it that could end the string or the style element. */
const cssString = (text: string): string =>
  `"${text.replace(/[^\w ,.]/gu, (mark) => `\\${mark.codePointAt(0)?.toString(16)} `)}"`

export const pageStyle = (footer: string): string => `
@page {
  size: letter;
  margin: 0.65in 0.6in 0.75in;
  @bottom-left { content: ${cssString(footer.slice(0, 130))}; font: 7.5pt Arial, sans-serif; color: ${colours.muted} }
  @bottom-right { content: "Page " counter(page) " of " counter(pages); font: 7.5pt Arial, sans-serif; color: ${colours.muted}; white-space: nowrap }
}
@page wide { size: letter landscape }
body { margin: 0; font: 9.5pt/1.45 Arial, Helvetica, sans-serif; color: ${colours.text}; overflow-wrap: break-word }
section + section { margin-top: 26pt }
section.own { break-after: page; line-height: 1.32 }
section.opening { break-before: page; margin-top: 0 }
h1.part { margin-bottom: 14pt }
h3.study { font-size: 12pt; color: ${colours.text}; padding-bottom: 2pt; margin-bottom: 5pt; border-bottom: 0.75pt solid ${colours.accent} }
section.own + section, section.wide + section:not(.wide), section:not(.wide) + section.wide { margin-top: 0 }
section.wide { page: wide }
h1, h2, h3 { margin: 0 0 3pt; color: ${colours.accent}; line-height: 1.25; break-after: avoid }
h1 { font-size: 19pt }
h2 { font-size: 14pt }
h3 { font-size: 10.5pt; margin-top: 12pt }
p { margin: 0 0 5pt; orphans: 3; widows: 3; white-space: pre-line }
.lead, .note, .details { color: ${colours.muted}; font-size: 8.5pt }
.lead { margin-bottom: 9pt; break-inside: avoid; break-after: avoid }
:is(h3, .lead) + p:has(+ table, + .charts), p.note:has(+ pre) { break-after: avoid }
.stand-in { white-space: nowrap }
pre { margin: 0 0 5pt; font: 7.5pt/1.35 'Courier New', monospace; white-space: pre-wrap; overflow-wrap: anywhere }
table { width: 100%; margin: 4pt 0 8pt; border-collapse: collapse; font-size: 8pt; line-height: 1.25 }
tr, table.short { break-inside: avoid }
table.crowded th.number { width: 1% }
th, td { padding: 3pt 5pt; text-align: left; border-bottom: 0.5pt solid ${colours.line} }
th { color: ${colours.surface}; background: ${colours.accent}; font-size: 7.5pt; vertical-align: bottom }
th.number, td.number { text-align: right }
td.number, td.brief { white-space: nowrap }
td.long { overflow-wrap: anywhere }
tr.strong { font-weight: bold; background: ${colours.accentSoft} }
td.marked { font-weight: bold; color: ${colours.flagged}; background: ${colours.flaggedSoft} }
.tiles { display: grid; grid-auto-flow: column; grid-auto-columns: 1fr; gap: 5pt; margin: 10pt 0 }
.tiles > div { min-width: 0; padding: 8pt 6pt; text-align: center; background: ${colours.accentSoft} }
.tiles .value { font-size: 21pt; font-weight: bold; color: ${colours.accent} }
.tiles .details { font-size: 8pt; line-height: 1.35 }
.charts { display: flex; flex-wrap: wrap; gap: 10pt 2%; margin: 10pt 0; align-items: start }
.charts svg { width: 49%; break-inside: avoid }
.charts svg:only-child { width: 7.3in; max-height: 9in }
figure { margin: 0; break-inside: avoid }
img { display: block; width: 92% }
`

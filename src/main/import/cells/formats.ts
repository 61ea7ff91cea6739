/** What a file is, where it is something other than a table. Each name follows "is" in a message. */
type Signature = [pattern: RegExp, format: string]

/** How a file starts, read as Latin-1. */
const starts: Signature[] = [
  [/^%PDF/, 'a PDF document'],
  // eslint-disable-next-line no-control-regex
  [/^(\x1f\x8b|7z\xbc\xaf|Rar!\x1a|BZh\d1AY|\xfd7zXZ)/, 'a compressed archive'],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*)/, 'a picture'],
  [/^\{\\rtf/, 'a text document'],
  [/^PAR1[^ -~]/, 'a Parquet file'],
  [/^SQLite format 3/, 'an SQLite database'],
  [/^.{4}Standard (Jet|ACE) DB/s, 'an Access database'],
  [/^<stata_dta>/, 'a Stata data set'],
  [/^\$FL[23]@/, 'an SPSS data set'],
  [/^(\0{12}\xc2\xea\x81\x60|HEADER RECORD\*{7}LIB)/, 'a SAS data set'],
  [/^MIME-Version:/i, 'an email or a web archive'],
  [/^(\xef\xbb\xbf)?\s*(\[\s*)?\{\s*"[^"]*"\s*:/, 'a JSON file']
]

/** A part that only this kind of zip has. */
const parts: Signature[] = [
  [/^word\/document\.xml$/, 'a Word document'],
  [/^ppt\/presentation\.xml$/, 'a PowerPoint presentation']
]
const workbookPart =
  /^(\[Content_Types\]\.xml|META-INF\/manifest\.xml|objectdata\.xml|Index\/Document\.iwa|(.*\/)?Index\.zip)$/i

export const startOf = (bytes: Uint8Array): string => Buffer.from(bytes.subarray(0, 200)).toString('latin1')

export function foreignFormat(bytes: Uint8Array): string | undefined {
  const start = startOf(bytes)
  return starts.find(([pattern]) => pattern.test(start))?.[1]
}

export function foreignZip(names: string[]): string | undefined {
  const document = parts.find(([pattern]) => names.some((name) => pattern.test(name)))
  return document?.[1] ?? (names.some((name) => workbookPart.test(name)) ? undefined : 'a zip archive')
}

/** The older Office formats share a container, and name their streams in UTF-16. */
export function foreignCompound(bytes: Buffer): string | undefined {
  const has = (stream: string): boolean => bytes.includes(stream, 0, 'utf16le')
  if (has('__substg1.0_')) return 'an email or a web archive'
  return has('WordDocument') && !has('Workbook') ? 'a Word document' : undefined
}

export const isMarkup = (head: string): boolean =>
  /^\s*<(\?xml|!|(html|head|body|meta|title|style|link|script|div|span|center|font|table|p|br?|h\d|feed|workbook)[\s/>]|\w+(:\w+)?\s+xmlns)/i.test(
    head
  ) ||
  (/^\s*</.test(head) && /<table[\s>]/i.test(head))

/** Excel's "XML Spreadsheet 2003", or a flat ods. */
export const isXmlWorkbook = (head: string): boolean => /<((ss:)?Workbook|office:document)[\s>]/.test(head)

/** Markup that holds no table. */
export function foreignMarkup(head: string): string {
  if (/naesb\.org\/espi/i.test(head)) return 'a Green Button XML file'
  return /<(html|body|div)[\s>]/i.test(head) ? 'a web page with no table in it' : 'an XML file'
}

const pieceLength = 2 ** 20

/** JSON in pieces, since the diagnostics of two million customers are longer than any one string may be. */
export function jsonBytes(value: unknown): Uint8Array[] {
  const pieces: Uint8Array[] = []
  let text = ''
  writeJson(value, (more) => {
    text += more
    if (text.length < pieceLength) return
    pieces.push(Buffer.from(text))
    text = ''
  })
  return [...pieces, Buffer.from(`${text}\n`)]
}

const isRecord = (part: unknown): part is object => typeof part === 'object' && part !== null

function writeJson(value: unknown, write: (text: string) => void): void {
  if (value instanceof Float64Array) write(JSON.stringify(Array.from(value)))
  else if (Array.isArray(value) && value.length < 1000 && value.some(isRecord)) {
    value.forEach((item, place) => {
      write(place === 0 ? '[' : ',')
      writeJson(item, write)
    })
    write(']')
  } else if (isRecord(value) && !Array.isArray(value)) {
    const entries = Object.entries(value).filter(([, part]) => part !== undefined)
    write('{')
    entries.forEach(([key, part], place) => {
      write(`${place === 0 ? '' : ','}${JSON.stringify(key)}:`)
      writeJson(part, write)
    })
    write('}')
  } else write(JSON.stringify(value))
}

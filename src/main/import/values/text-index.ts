import { decode } from '../cells/grid'

/** Numbers the different texts in a block of bytes, in order of appearance, without making a string of any. */
export class TextIndex {
  count = 0
  /** The start, end and hash of each text. */
  private entries = new Int32Array(96)
  /** Open addressing. A slot is 0, or holds a text's number plus one, with its hash in the bits that are left. */
  private slots = new Int32Array(64)

  readonly view: DataView
  /** The bytes last searched for a text, which are usually those searched next. */
  private searched: { bytes: Uint8Array; view: DataView }

  constructor(readonly text: Uint8Array) {
    this.view = viewOf(text)
    this.searched = { bytes: text, view: this.view }
  }

  startOf(code: number): number {
    return this.entries[3 * code]
  }

  endOf(code: number): number {
    return this.entries[3 * code + 1]
  }

  textOf(code: number): string {
    return decode(this.text, this.startOf(code), this.endOf(code))
  }

  /** The number of a text held in any bytes, or −1. */
  find(bytes: Uint8Array, start = 0, end = bytes.length): number {
    if (bytes !== this.searched.bytes) this.searched = { bytes, view: viewOf(bytes) }
    const { view } = this.searched
    return this.codeIn(this.slotOf(view, start, end, hashOf(view, start, end)))
  }

  add(start: number, end: number, hash = hashOf(this.view, start, end)): number {
    const slot = this.slotOf(this.view, start, end, hash)
    if (this.slots[slot] !== 0) return this.codeIn(slot)
    this.entries[3 * this.count] = start
    this.entries[3 * this.count + 1] = end
    this.entries[3 * this.count + 2] = hash
    this.slots[slot] = (hash & -this.slots.length) | ++this.count
    if (2 * this.count >= this.slots.length) this.reserve(4 * this.count)
    return this.count - 1
  }

  /** The start, end and hash of each text, for `addListed`. */
  listed(): Int32Array {
    return this.entries.slice(0, 3 * this.count)
  }

  /** Adds what another index of the same bytes has listed, and writes each text's number here. */
  addListed(entries: Int32Array, numbers: Int32Array): void {
    for (let k = 0; k < numbers.length; k++)
      numbers[k] = this.add(entries[3 * k], entries[3 * k + 1], entries[3 * k + 2])
  }

  private codeIn(slot: number): number {
    return (this.slots[slot] & (this.slots.length - 1)) - 1
  }

  private slotOf(bytes: DataView, start: number, end: number, hash: number): number {
    const { slots, entries, view } = this
    for (let slot = hash & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
      if (slots[slot] === 0) return slot
      if ((slots[slot] ^ hash) & -slots.length) continue
      const entry = 3 * this.codeIn(slot)
      if (entries[entry + 1] - entries[entry] !== end - start) continue
      if (areEqual(bytes, start, end, view, entries[entry] - start)) return slot
    }
  }

  /** Makes room for this many texts. */
  reserve(count: number): void {
    if (2 * count <= this.slots.length) return
    // The system maps a page twice if it is read before it is written.
    const slots = (this.slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * count))).fill(0))
    const entries = new Int32Array(1.5 * slots.length)
    entries.set(this.entries)
    this.entries = entries
    for (let code = 0; code < this.count; code++) {
      let slot = entries[3 * code + 2] & (slots.length - 1)
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1)
      slots[slot] = (entries[3 * code + 2] & -slots.length) | (code + 1)
    }
  }
}

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length)

const mixed = (hash: number, word: number): number => Math.imul(hash ^ (hash >>> 15) ^ word, 0x9e3779b1)

/** Four bytes at a time, which for dates and ids is a third of the steps. The last four may overlap those before. */
function hashOf(bytes: DataView, start: number, end: number): number {
  let hash = end - start
  if (end - start < 4) for (let at = start; at < end; at++) hash = mixed(hash, bytes.getUint8(at))
  else {
    for (let at = start; at < end - 4; at += 4) hash = mixed(hash, bytes.getInt32(at, true))
    hash = mixed(hash, bytes.getInt32(end - 4, true))
  }
  hash = mixed(hash, 0)
  return hash ^ (hash >>> 16)
}

function areEqual(a: DataView, start: number, end: number, b: DataView, shift: number): boolean {
  if (end - start < 4) {
    for (let at = start; at < end; at++) if (a.getUint8(at) !== b.getUint8(at + shift)) return false
    return true
  }
  for (let at = start; at < end - 4; at += 4) if (a.getInt32(at, true) !== b.getInt32(at + shift, true)) return false
  return a.getInt32(end - 4, true) === b.getInt32(end - 4 + shift, true)
}

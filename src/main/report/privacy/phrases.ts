import { certainLength } from '@shared/report/privacy'

const wordy = /[\p{L}\p{N}]/u
const isWordyAt = (text: string, at: number): boolean => at >= 0 && at < text.length && wordy.test(text[at])

/** Known stretches of text, each with what is printed in its place, which may be itself. */
export class Phrases {
  private readonly printed = new Map<string, string>()
  /** By a phrase's opening, the lengths to try, so that a million phrases cost a search no more than a few do. */
  private readonly lengths = new Map<string, number[]>()

  /** The first entry for a phrase stands. */
  add(phrase: string, printed: string): void {
    if (this.printed.has(phrase)) return
    this.printed.set(phrase, printed)
    if (phrase.length < certainLength) return
    const opening = phrase.slice(0, certainLength)
    const lengths = this.lengths.get(opening) ?? []
    if (!lengths.includes(phrase.length))
      this.lengths.set(
        opening,
        [...lengths, phrase.length].sort((a, b) => b - a)
      )
  }

  get(phrase: string): string | undefined {
    return this.printed.get(phrase)
  }

  /** A short phrase counts only where it is the whole text. What lies between the phrases goes through `rest`. */
  replace(text: string, rest: (unknown: string) => string): string {
    const whole = this.printed.get(text)
    if (whole !== undefined) return whole
    const splitsWord = (at: number): boolean => isWordyAt(text, at - 1) && isWordyAt(text, at)
    let [result, copied] = ['', 0]
    for (let at = 0; at < text.length; at++) {
      const length = this.lengths
        .get(text.slice(at, at + certainLength))
        ?.find((length) => !splitsWord(at) && !splitsWord(at + length) && this.printed.has(text.slice(at, at + length)))
      if (length === undefined) continue
      result += rest(text.slice(copied, at)) + this.printed.get(text.slice(at, at + length))
      copied = at + length
      at = copied - 1
    }
    return result + rest(text.slice(copied))
  }
}

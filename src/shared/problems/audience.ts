/** Those at the window change things with its controls; those at the command line, with a plan's keys and flags. */
export type Audience = 'window' | 'plan'

let audience: Audience = 'window'

/** Set once, as a thread starts. */
export function speakTo(reader: Audience = 'window'): void {
  audience = reader
}

/** The part of a message that says what to change, in the words of whoever will read it. */
export const wayOut = (words: Record<Audience, string>): string => words[audience]

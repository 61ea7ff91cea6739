/** A name from a file or a plan must not steer the terminal. */
export const printable = (text: string): string => text.replace(/\p{Cc}+/gu, ' ')

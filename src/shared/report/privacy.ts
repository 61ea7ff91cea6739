/** What an export prints in place of something that could name a customer. */
export const withheld = '[withheld]'

/** A label that covers fewer customers than this is withheld. */
export const fewestToLabel = 5

/** A word this long that equals an id is taken for that id. A shorter one is as likely to be a count or a year. */
export const certainLength = 5

import { matchKey } from './variable'

const aboutColumn = /^(zeros|blankClaims|zeroClaims):(.*)$/s

/** The match key of the column that an answered question about zeros or blanks was about. */
export const answeredColumn = (key: string): string | undefined => aboutColumn.exec(key)?.[2]

export const renameAnswered = (key: string, rename: (column: string) => string): string =>
  key.replace(aboutColumn, (_, kind: string, column: string) => `${kind}:${matchKey(rename(column))}`)

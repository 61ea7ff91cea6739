import { count, counted, quoted } from '../format'

type Named = { name: string }
type InColumn = { file: string; column: string }

export const programProblems = {
  joinIdRepeated: ({ file, column, ids, id, rows }: InColumn & { ids: number; id: string; rows: number[] }): string =>
    `${counted(ids, 'customer has', 'customers have')} rows that differ in ${file}: the id ${quoted(id)} is in both row ${rows[0]} and row ${rows[1]} (column ${quoted(column)}). If it has a row for each measure, combine its rows by customer. Otherwise remove the repeats.`,
  tooManyMeasures: ({ file, column, levels, limit }: InColumn & { levels: number; limit: number }): string =>
    `${quoted(column)} in ${file} has ${count(levels)} different values, and claims can be split by at most ${count(limit)}. Choose a column of broader groups of measures, or none.`,
  identicalRowsAdded: ({ file, rows }: { file: string; rows: number }): string =>
    `${counted(rows, 'row')} of ${file} ${rows === 1 ? 'repeats' : 'repeat'} another in every column, and ${rows === 1 ? 'was' : 'were'} added up like the rest. That is right for a measure installed twice. If it was only exported twice, the claim is too high.`,
  comparisonLacksTerm: ({ name }: Named): string =>
    `The comparison group has no value of ${quoted(name)}, so in this design the term would take up part of the savings. Remove it, or choose a design that has participation as a term.`,
  noRatioOfSums: (): string =>
    'Without a comparison group a slope does not scale to a total, and the ratio of sums cannot be worked out. It needs usage before, and claims that do not add up to zero.',
  perIsZero: ({ name }: Named): string =>
    `The answer is divided by the participants’ mean of ${quoted(name)}, and no participant in the sample has any. Check who took part, and the claim.`
}

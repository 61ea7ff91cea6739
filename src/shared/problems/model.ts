import { count, counted, figure, listed, quoted } from '../format'
import { wayOut } from './audience'

type Named = { name: string }

export const modelProblems = {
  noModel: (): string =>
    wayOut({
      window: 'There is no model yet. Choose a design in the Model step.',
      plan: 'The plan has no “model” yet. Choose the outcome, the terms and the headline term.'
    }),
  headlineNotATerm: ({ name }: Named): string =>
    `The headline term ${quoted(name)} is not among the model’s terms. Add it to them, or choose one of them.`,
  headlineIsCategory: ({ name }: Named): string =>
    `The headline term ${quoted(name)} is a category, which has a coefficient for each level. Choose a number or a yes/no column.`,
  categoryAsNumber: ({ name }: Named): string =>
    `The category ${quoted(name)} is used where a number is needed. A category can only be a term, or be multiplied by another term.`,
  unknownCustomers: ({ ids, where }: { ids: string[]; where: string }): string =>
    `The data has no customer with the id ${listed(ids.map(quoted))}, named in ${where}. Correct the id or remove it.`,
  unknownCoefficient: ({ name, known }: Named & { known: string[] }): string =>
    `The model has no coefficient called ${quoted(name)}. It has ${listed(known.map(quoted), 12)}.`,
  notANumber: ({ column, value }: { column: string; value: string }): string =>
    `The plan gives ${quoted(column)} the value ${quoted(value)}, but the column is used as a number. Give a number.`,
  negativeWeight: ({ name, id, value, rows }: Named & { id: string; value: number; rows: number }): string =>
    `The weight ${quoted(name)} is negative for ${counted(rows, 'customer')} (${figure(value)} for ${quoted(id)}). Correct the weights, or make these customers ineligible.`,
  tooFewRows: ({ n, p, read, losses }: { n: number; p: number; read: number; losses: string[] }): string =>
    `Too few rows: the model needs at least ${count(p + 2)}, and ${count(n)} of the ${count(read)} read can be used. ` +
    (losses.length > 0 ? losses.join(' ') : 'Add customers, or use fewer terms.'),
  headlineRedundant: ({ name }: Named): string =>
    `The headline term ${quoted(name)} cannot be estimated: it is the same for every customer in the sample, or the terms before it explain it entirely. Add customers who differ in it (a comparison group), or remove the term that repeats it.`,
  tooManyColumns: ({ columns, limit, widest }: { columns: number; limit: number; widest: string }): string =>
    `The model has ${count(columns)} columns, and the limit is ${count(limit)}. A category takes one for each level, and ${quoted(widest)} takes the most. Use fewer terms, or merge levels.`,
  modelTooLarge: ({ n, columns, limit }: { n: number; columns: number; limit: number }): string =>
    `The model has ${count(columns)} columns for ${count(n)} customers, more than the limit of ${count(limit)} cells. Use fewer terms, or study the customers in parts.`,
  valuesTooLarge: ({ name }: Named): string =>
    `${quoted(name)} has values too large to calculate with (beyond about 1e150). Mark them as no data, or correct them.`,
  tooFewLeft: ({ n }: { n: number }): string => `It leaves ${counted(n, 'customer')}, too few rows to fit the model.`,
  headlineGone: ({ name }: Named): string =>
    `The headline term ${quoted(name)} cannot be estimated from the customers that it leaves.`,
  scenarioFailed: ({ name, why }: Named & { why: string }): string => `${quoted(name)} has no result. ${why}`,
  redundantTerms: ({ names }: { names: string[] }): string =>
    `No coefficient is given for ${listed(names.map(quoted), 200)}: the terms before ${names.length > 1 ? 'them' : 'it'} already say the same, so the model is as good without.`,
  lostToMissing: ({ name, rows }: Named & { rows: number }): string =>
    `${counted(rows, 'row is', 'rows are')} left out for having no value of ${quoted(name)}.`,
  lostToUndefined: ({ name, rows }: Named & { rows: number }): string =>
    `${counted(rows, 'row is', 'rows are')} left out because ${quoted(name)} cannot be worked out (as with a division by zero, or the log of zero or less).`,
  lostToEligibility: ({ name, rows }: Named & { rows: number }): string =>
    `${counted(rows, 'row is', 'rows are')} not eligible by ${quoted(name)}.`,
  lostToZeroWeight: ({ name, rows }: Named & { rows: number }): string =>
    `${counted(rows, 'row is', 'rows are')} left out because the weight ${quoted(name)} is zero.`,
  unmatchedLevels: ({ name, values }: Named & { values: string[] }): string =>
    `No customer has ${listed(values.map(quoted))} as ${quoted(name)}, which the plan makes eligible. Check the spelling.`
}

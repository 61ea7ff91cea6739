import { count, counted, quoted } from '../format'
import { wayOut } from './audience'

type Named = { name: string }

export const monthlyProblems = {
  notMonthly: (): string => 'Only a monthly model has a row for each customer and month.',
  monthlyTableTooLarge: ({ rows, columns, limit }: { rows: number; columns: number; limit: number }): string =>
    `The monthly table has ${count(rows)} rows and ${count(columns)} columns, more than the limit of ${count(limit)} cells that can be saved at once. Study the customers in parts.`,
  panelNeedsId: (): string =>
    `A monthly model must know whose each row is. ${wayOut({ window: 'Choose the column of ids in the Data step.', plan: 'Set "id".' })}`,
  periodRepeated: ({ id, period, rows }: { id: string; period: string; rows: number[] }): string =>
    `The customer ${quoted(id)} has two rows for ${quoted(period)} (rows ${rows.map(count).join(' and ')}). A monthly model needs one row for each customer and period. Remove one, or add them up.`,
  classicalForMonths: (): string =>
    `A customer’s months are not independent, so classical errors would be far too small in a monthly model. ${wayOut({ window: 'Choose other standard errors in the Model step.', plan: 'Set "model.errors" to "hc3" or "hc1".' })}`,
  correctionVaries: ({ id, name }: Named & { id: string }): string =>
    `${quoted(name)} changes from month to month for ${quoted(id)}, so one value cannot correct it. Correct the data file, or exclude the customer.`,
  groupVaries: ({ name }: Named): string =>
    `${quoted(name)} changes from month to month, so it cannot split the customers into groups. Choose a column that has one value for each customer.`,
  headlineAbsorbed: ({ name }: Named): string =>
    `The headline term ${quoted(name)} cannot be estimated: the customer effects, the period effects or the terms before it explain it entirely. It must change within a customer, and differ between customers in the same period, as it does with a comparison group or with work done on different dates.`,
  dfbetasOfOtherCoefficient: ({ name }: Named): string =>
    `In a monthly model a customer’s diagnostics are about the headline alone, so there are none for ${quoted(name)}. Make that term the headline, or leave the coefficient out of the rule.`,
  tooManyCustomers: ({ file, limit }: { file: string; limit: number }): string =>
    `${file} has more than the limit of ${count(limit)} customers. Study them in parts. If its rows are customers’ months, ${wayOut({ window: 'say so in the Data step', plan: 'set "panel"' })}.`,
  monthlyModelTooLarge: ({ rows, columns, limit }: { rows: number; columns: number; limit: number }): string =>
    `The monthly model has ${counted(columns, 'column')} besides its period effects for ${count(rows)} rows, more than the limit of ${count(limit)} cells. Use fewer terms or fewer months, or study the customers in parts.`,
  lostToLoneRows: ({ rows }: { rows: number }): string =>
    `${counted(rows, 'row is', 'rows are')} left out for having no other row of the same customer to be compared with.`
}

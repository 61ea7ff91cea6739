import { count, counted, figure, listed, quoted } from '../format'

type Stratum = { stratum: string; column: string }

export const samplingProblems = {
  loneStratum: ({ names }: { names: string[] }): string =>
    `${names.length === 1 ? 'The stratum' : 'Each of the strata'} ${listed(names.map(quoted))} has only one customer in the fit and was not taken whole, so its sampling error cannot be worked out. Merge it with a similar stratum in the data, adding their populations.`,
  populationMissing: ({ stratum, column }: Stratum): string =>
    `${quoted(column)} gives no population for the stratum ${quoted(stratum)}. Fill in how many customers the stratum was drawn from.`,
  populationVaries: ({ stratum, column, values }: Stratum & { values: number[] }): string =>
    `${quoted(column)} is both ${listed(values.map((value) => figure(value)))} in the stratum ${quoted(stratum)}. It must be one number: how many customers the stratum was drawn from. Correct it, or choose another column as the population.`,
  populationTooSmall: ({ stratum, column, population, size }: Stratum & { population: number; size: number }): string =>
    `The stratum ${quoted(stratum)} has ${counted(size, 'customer')} in the sample, but ${quoted(column)} gives it a population of ${Number.isInteger(population) ? count(population) : figure(population)}. The population is how many customers the stratum was drawn from. If the column says how many each customer stands for, choose it as the sampling weights.`,
  comparisonLacksSampling: ({ name }: { name: string }): string =>
    `The comparison group has no value of ${quoted(name)}, which describes the sample, so all of it would be left out. Give it values (a weight of 1, or a stratum of its own), or do without sampling.`
}

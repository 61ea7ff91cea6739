import { count, listed } from '@shared/format'
import { columnsOf, matchKey } from '@shared/plan/variable'
import type { Advice } from '@shared/queries/model'
import type { Study } from '../study'

const worthSaying = 10

/** Terms that nearly repeat each other. A column beside its own square, or a category's levels, is no news. */
export function collinearTerms(study: Study): Advice[] {
  const { columns, model, headline } = study
  const factors = study.fit.inflation()
  const inflated = columns.filter((_, j) => factors[j] > worthSaying)
  const sources = inflated.map(({ term }) => columnsOf(model.terms[term]).map(matchKey))
  const unrelated = sources.some((first) => sources.some((second) => !first.some((name) => second.includes(name))))
  if (!unrelated) return []
  const effect =
    factors[headline.column] > worthSaying
      ? `The headline’s variance is ${count(factors[headline.column])} times what it would be without that overlap; consider removing a term.`
      : 'Their own coefficients are unstable, but the headline is little affected.'
  return [
    { finding: `${listed(inflated.map(({ name }) => name))} nearly repeat each other (they are collinear). ${effect}` }
  ]
}

import { programFactsOf } from '@main/study/results/facts'
import { customersOf } from '@main/study/sample/customers'
import type { ProgramQueries } from '@shared/queries/program'
import type { Handlers } from '../handlers'

export const programHandlers: Handlers<ProgramQueries> = {
  programFacts: (inputs) => programFactsOf(customersOf(inputs), inputs.plan)
}

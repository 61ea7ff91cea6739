import type { Inputs, NamedInputs } from '@main/import/inputs'
import { expectStudies } from '@main/work/cache'
import type { Queries, QueryAnswer, QueryArgument, QueryName } from '@shared/queries'
import type { Handlers } from './handlers'
import { billsHandlers } from './queries/bills'
import { carryOverHandlers } from './queries/carry-over'
import { compareHandlers } from './queries/compare'
import { comparisonGroupHandlers } from './queries/comparison-group'
import { customerHandlers } from './queries/customer'
import { dataHandlers } from './queries/data'
import { diagnoseHandlers } from './queries/diagnose'
import { modelHandlers } from './queries/model'
import { monthlyHandlers } from './queries/monthly'
import { programHandlers } from './queries/program'
import { rehearsalHandlers } from './queries/rehearsal'
import { reportHandlers } from './queries/report'
import { robustHandlers } from './queries/robust'

const handlers: Handlers<Queries> = {
  ...dataHandlers,
  ...billsHandlers,
  ...carryOverHandlers,
  ...programHandlers,
  ...modelHandlers,
  ...comparisonGroupHandlers,
  ...monthlyHandlers,
  ...diagnoseHandlers,
  ...customerHandlers,
  ...compareHandlers,
  ...robustHandlers,
  ...rehearsalHandlers,
  ...reportHandlers
}

export async function answer<Name extends QueryName>(
  name: Name,
  inputs: Inputs,
  argument: QueryArgument<Name>,
  studies: NamedInputs[] = [{ name: '', ...inputs }]
): Promise<QueryAnswer<Name>> {
  if (!Object.hasOwn(handlers, name)) throw new Error(`no query is called ${name}`)
  expectStudies(studies.length)
  const handler = handlers[name] as (inputs: Inputs, argument: unknown, studies: NamedInputs[]) => unknown
  return (await handler(inputs, argument, studies)) as QueryAnswer<Name>
}

import { fileTable } from '@main/import/data-table'
import { tableOf } from '@main/import/read'
import { fileOf } from '@main/import/source-file'
import { findColumn } from '@main/import/table'
import { categoriesOf } from '@main/import/values/categories'
import { adviceOf } from '@main/study/advice/advice'
import { columnInfoOf } from '@main/study/sample/column-info'
import { customersOf } from '@main/study/sample/customers'
import { fullFitOf, modelSummaryOf } from '@main/study/model-summary'
import { proposalOf } from '@main/study/proposal'
import { studyOf } from '@main/study/study'
import type { ModelQueries } from '@shared/queries/model'
import type { Handlers } from '../handlers'

export const modelHandlers: Handlers<ModelQueries> = {
  proposal: proposalOf,
  fileColumns(inputs, { role }) {
    const { id, source } = (role === 'data' ? inputs.plan : inputs.plan.join) ?? {}
    const table = role === 'data' ? fileTable(inputs) : tableOf(fileOf(inputs, role), source, id ? [id] : [])
    return columnInfoOf({ table, categories: (name) => categoriesOf(findColumn(table, name)) }, id)
  },
  columns: (inputs) => columnInfoOf(customersOf(inputs), inputs.plan.id),
  fullFit: (inputs) => fullFitOf(studyOf(inputs)),
  modelSummary: (inputs) => modelSummaryOf(studyOf(inputs)),
  modelAdvice: (inputs) => adviceOf(studyOf(inputs))
}

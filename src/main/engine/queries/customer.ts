import { customersOf } from '@main/study/sample/customers'
import { customerInfluence, customerDfbetas, customerRecord, decidedCustomers } from '@main/study/diagnose/customer'
import { viewedOf } from '@main/study/diagnose/viewed'
import { rowsOf } from '@shared/diagnose/row-set'
import type { CustomerQueries } from '@shared/queries/customer'
import type { Handlers } from '../handlers'

export const customerHandlers: Handlers<CustomerQueries> = {
  customerRecord: (inputs, { row }) => customerRecord(inputs, row),
  async customerInfluence(inputs, { row, rules, ...viewpoint }) {
    // A correction can bring in a customer whom the fit before decisions lacks.
    const after = viewpoint.after || !(viewedOf(inputs, viewpoint).sample.indexOf[row] >= 0)
    const study = viewedOf(inputs, { after })
    const { indexOf, causes, causeOf } = study.sample
    if (indexOf[row] >= 0) return { ...(await customerInfluence(study, indexOf[row], rules)), after }
    return { leftOut: causes[causeOf[row]]?.label ?? 'Not in the data' }
  },
  customerDfbetas(inputs, request) {
    const study = viewedOf(inputs, request)
    return customerDfbetas(study, study.sample.indexOf[request.row])
  },
  idsOfRows(inputs, rows) {
    const { ids } = customersOf(inputs)
    return rowsOf(rows).map((row) => ids.idAt(row))
  },
  decidedCustomers
}

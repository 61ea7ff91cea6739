import { diagnosticCatalogue } from '../diagnostics'
import type { Plan } from '../plan/plan'
import type { CustomerList, ListedCustomer } from '../queries/compare'

interface ListColumn {
  label: string
  value(customer: ListedCustomer): string | number | null | undefined
  numeric?: boolean
}

/** The columns of a list of customers, on screen and in its CSV. The id comes first. */
export function listColumns(plan: Plan, list: CustomerList): ListColumn[] {
  const noteLabel =
    list.kind === 'curve'
      ? diagnosticCatalogue[list.measure].statisticalName
      : { treated: 'What happened', fragility: 'Order', overlap: '' }[list.kind]
  const isOrdered = list.kind === 'curve' || list.kind === 'fragility'
  const columns: (ListColumn | false)[] = [
    { label: 'Customer', value: ({ id }) => id },
    noteLabel !== '' && { label: noteLabel, value: ({ note }) => note, numeric: isOrdered },
    plan.claimed !== undefined && { label: 'Claimed savings', value: ({ claimed }) => claimed, numeric: true },
    isOrdered && { label: 'Answer once gone', value: ({ estimate }) => estimate, numeric: true }
  ]
  return columns.filter((column) => column !== false)
}

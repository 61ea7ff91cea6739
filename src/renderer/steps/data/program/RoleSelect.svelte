<!-- @component The column in one role. The other roles follow its fuel. -->
<script lang="ts">
  import { fitsRole, isYesOrNo } from '@shared/design/headers'
  import { roleLabels, rolesOf } from '@shared/design/roles'
  import { withRole } from '@shared/design/suggest'
  import type { Role } from '@shared/plan/choices'
  import type { Plan } from '@shared/plan/plan'
  import { variableLabel } from '@shared/plan/variable'
  import type { ColumnInfo } from '@shared/queries/model'
  import { columnLabel } from '@shared/report/column-words'
  import Select from '../../../components/Select.svelte'
  import { editProgram } from '../../../state/program.svelte'

  interface Props {
    /** The plan as it is shown, suggestions included. */
    plan: Plan
    role: Role
    columns: ColumnInfo[]
    optional: boolean
  }
  const { plan, role, columns, optional }: Props = $props()

  const value = $derived(rolesOf(plan)[role])
  const fitting = $derived(
    columns
      .filter((column) => fitsRole(column, role) && (role === 'claimed' || !column.isPart))
      .map(({ name }) => ({ value: name, label: columnLabel(name, plan) }))
  )
  const none = $derived({ value: undefined, label: role === 'measured' ? 'Usage before minus usage after' : 'None' })
</script>

<Select
  label={roleLabels[role]}
  hint={fitting.length === 0
    ? `No column holds ${isYesOrNo(role) ? 'just yes and no, or 1 and 0' : 'amounts'}.`
    : undefined}
  {value}
  placeholder={value === undefined ? undefined : variableLabel(value)}
  options={optional ? [none, ...fitting] : fitting}
  onchange={(column) =>
    editProgram(`Change ${roleLabels[role].toLowerCase()}`, (current) => withRole(current, columns, role, column))}
/>

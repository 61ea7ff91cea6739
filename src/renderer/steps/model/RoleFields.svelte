<!-- @component Which column plays each part in the chosen design. -->
<script lang="ts">
  import { isMonthlyRate } from '@shared/design/cores'
  import { designs, isCustom, isMonthly } from '@shared/design/designs'
  import { requiredRoles, rolesFromBills, rolesOf } from '@shared/design/roles'
  import type { Choices, Role } from '@shared/plan/choices'
  import type { ColumnInfo, Proposal } from '@shared/queries/model'
  import Select from '../../components/Select.svelte'
  import { study } from '../../state/study.svelte'
  import RoleSelect from '../data/program/RoleSelect.svelte'
  import WhoTookPart from '../data/program/WhoTookPart.svelte'
  import { editChoices } from './options'
  import OwnModelFields from './OwnModelFields.svelte'

  const { choices, columns, proposal }: { choices: Choices; columns: ColumnInfo[]; proposal?: Proposal } = $props()

  const { kind } = $derived(choices)
  const { optional, compares } = $derived(designs[kind])
  const roles = $derived(rolesOf(study.plan))
  const needed = $derived(requiredRoles(kind, roles))
  /** Bills settle their own columns, and weather above normal means nothing without the weather itself. */
  const isOpen = (role: Role): boolean =>
    !(study.plan.bills && (isMonthly(kind) ? role !== 'claimed' : role === 'measured' && !roles.measured)) &&
    !(role in rolesFromBills(study.plan)) &&
    !(role.endsWith('Normal') && !roles[role.replace('AboveNormal', '') as Role])
  const shown = $derived([...new Set([...needed, ...optional])].filter(isOpen))
  const answers = [
    { value: true, label: 'A realization rate' },
    { value: false, label: 'Savings per participant' }
  ]
  const amounts = [
    { value: false, label: 'A day’s usage, on average' },
    { value: true, label: 'The month’s total' }
  ]
</script>

{#if isCustom(kind)}<OwnModelFields {choices} />{/if}
{#if isMonthly(kind) && !isCustom(kind) && study.plan.claimed !== undefined}
  <Select
    label="The answer"
    value={isMonthlyRate(study.plan)}
    options={answers}
    onchange={(isRate) => editChoices('Change the answer', { perParticipant: !isRate || undefined })}
  />
{/if}
{#if proposal && (compares || (kind === 'monthlyEffects' && !isMonthlyRate(study.plan))) && !proposal.facts?.comparison}
  <WhoTookPart plan={study.plan} columns={proposal.columns} />
{/if}
{#each shown as role (role)}
  <RoleSelect plan={study.plan} {role} {columns} optional={optional.includes(role)} />
  {#if role === 'monthUsage' && choices.monthTotals !== undefined}
    <Select
      label="It holds"
      value={choices.monthTotals}
      options={amounts}
      onchange={(monthTotals) => editChoices('Say what usage holds', { monthTotals })}
    />
  {/if}
{/each}

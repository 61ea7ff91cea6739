<!-- @component One date of work for everyone, as in a randomized trial. Only bills have a use for it. -->
<script lang="ts">
  import type { Plan } from '@shared/plan/plan'
  import { startDateColumn } from '@shared/plan/program'
  import Field from '../../../components/Field.svelte'
  import { editProgram } from '../../../state/program.svelte'
  import { study } from '../../../state/study.svelte'
  import { hasBills } from '../bills/unbuilt'

  let asked = $state(false)
  const { startDate, bills } = $derived(study.plan)

  function withDate({ bills }: Plan, date: string | undefined): Partial<Plan> {
    const dated = bills && date ? { ...bills, installed: startDateColumn, completed: undefined } : bills
    return { startDate: date, bills: dated }
  }

  function commit(input: HTMLInputElement): void {
    // A year that is still being typed is a valid date, centuries too early.
    if (!input.validity.valid || (!input.value && bills?.installed === startDateColumn)) return
    editProgram('Change the start date', (plan) => withDate(plan, input.value || undefined))
  }
</script>

{#if startDate !== undefined || (asked && hasBills())}
  <div class="fields">
    <Field label="Start date for everyone">
      <input
        type="date"
        min="1950-01-01"
        max="2100-12-31"
        value={startDate}
        onchange={(event) => commit(event.currentTarget)}
      />
    </Field>
  </div>
{:else if hasBills()}
  <p class="small muted">
    Did everyone start on the same day, as in a randomized trial?
    <button class="link" onclick={() => (asked = true)}>Type one start date</button>
  </p>
{/if}

<!-- @component Offers those who took part later as the comparison group, and takes the date that divides them. -->
<script lang="ts">
  import { laterSentence } from '@shared/comparison-group/balance-words'
  import { count, counted } from '@shared/format'
  import type { LaterParticipants } from '@shared/queries/comparison-group'
  import Field from '../../components/Field.svelte'
  import { study } from '../../state/study.svelte'

  const { offer }: { offer?: LaterParticipants } = $props()
  const bills = $derived(study.plan.bills)

  function divideAt(label: string, laterFrom: string | undefined): void {
    if (bills) study.edit(label, { bills: { ...bills, laterFrom } })
  }

  function commit(input: HTMLInputElement): void {
    if (input.value === bills?.laterFrom) return
    if (input.validity.valid) divideAt('Change the date of later participants', input.value)
    else input.value = bills?.laterFrom ?? ''
  }
</script>

{#if bills?.laterFrom}
  <p>{laterSentence(bills.laterFrom)}</p>
  <div class="row bottom">
    <Field label="Later participants are those from">
      <input
        type="date"
        required
        min="1950-01-01"
        max="2100-12-31"
        value={bills.laterFrom}
        onblur={({ currentTarget }) => commit(currentTarget)}
        onkeydown={({ key, currentTarget }) => key === 'Enter' && commit(currentTarget)}
      />
    </Field>
    <button onclick={() => divideAt('Stop using later participants', undefined)}>Stop using later participants</button>
  </div>
{:else if offer}
  <div class="row tight">
    <span class="muted">
      {counted(offer.later, 'participant')} took part from <time>{offer.from}</time> on. They chose the program too, so
      they can be the comparison group for the {count(offer.earlier)} before them.
    </span>
    <button class="small" onclick={() => divideAt('Use later participants', offer.from)}>Use later participants</button>
  </div>
{/if}

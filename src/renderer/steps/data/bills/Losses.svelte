<!-- @component The questions about large losses that nobody chose, and about accounts that only the bills have. -->
<script lang="ts">
  import { count, counted, percent } from '@shared/format'
  import type { BillsSummary, LargeLoss } from '@shared/queries/bills'
  import Notice from '../../../components/Notice.svelte'
  import { study } from '../../../state/study.svelte'
  import type { LiveForm } from './form.svelte'

  const { summary, form }: { summary: BillsSummary; form: LiveForm } = $props()

  const { untracked } = $derived(form.answers.years)
  const answers = [
    { value: 'comparison' as const, label: 'They are the comparison group' },
    { value: 'leaveOut' as const, label: 'Leave them out' }
  ]
  const tooShort = 'Check the dates and the blackout, add more bills, or ask for fewer days in a year.'
  const whatToCheck: Partial<Record<LargeLoss['cause'], string>> = {
    noAccount: 'Check the column of account numbers.',
    noUsage: 'Check the column of usage.',
    noDate: 'Check the column of dates.',
    firstRead: 'If the file has start dates or a count of days, choose that column.',
    superseded: 'If the rows are separate meters, parts or fuels, say so under “More about the bills”.',
    overlap: 'Check the dates, and whether an account has several meters or fuels.',
    unclosed: 'Check which values mean an estimated read.',
    zero: 'Zero is kept only for gas. Check the fuel and the column of usage.',
    noWeather: 'Add weather for the whole period of the bills.',
    noStation: 'Check the columns of stations, or choose one for customers who have none.',
    noBills: 'Check that both files hold the same account numbers, and that no bills are missing.',
    undated: 'Check the installation date, and who took part.',
    placeholder: 'If such a date marks the comparison group, mark it as “no data” in the table’s columns.',
    shortPre: tooShort,
    shortPost: tooShort
  }

  function accept({ answer }: LargeLoss): void {
    study.edit('Accept a loss', { answered: [...(study.plan.answered ?? []), answer] })
  }
</script>

{#if summary.untracked > 0}
  <Notice tone={untracked ? 'info' : 'warning'}>
    The tracking table lacks <strong>{counted(summary.untracked, 'billed account')}</strong>. Are they the comparison
    group: similar customers who did not take part?
    {#snippet actions()}
      {#each answers as { value, label } (value)}
        <button aria-pressed={untracked === value} onclick={() => form.settle('years', { untracked: value })}>
          {label}
        </button>
      {/each}
    {/snippet}
  </Notice>
{/if}
{#each summary.losses.filter(({ cause }) => cause !== 'untracked') as loss (loss.cause)}
  <Notice tone="warning">
    <strong>{loss.label}.</strong>
    This drops {count(loss.lost)} of {count(loss.of)}
    {loss.things} ({percent(loss.lost / loss.of, 0)}). Is that what you expect?
    {whatToCheck[loss.cause]}
    {#snippet actions()}<button onclick={() => accept(loss)}>Yes, go on without them</button>{/snippet}
  </Notice>
{/each}

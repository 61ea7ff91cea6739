<!-- @component An id comes more than once, so a row is not a customer. Asks what it is. -->
<script lang="ts">
  import { suggestCombine, suggestPeriod } from '@shared/design/suggest'
  import { count, counted } from '@shared/format'
  import type { Problem } from '@shared/problems'
  import type { QueryAnswer } from '@shared/queries'
  import type { ColumnInfo } from '@shared/queries/model'
  import Notice from '../../../components/Notice.svelte'
  import { editProgram } from '../../../state/program.svelte'
  import { hasBills, takeAsBills } from '../bills/unbuilt'

  interface Props {
    problem: Problem
    columns: ColumnInfo[]
    billsHint: QueryAnswer<'looksLikeBills'> | undefined
  }
  const { problem, columns, billsHint }: Props = $props()

  const combine = $derived(suggestCombine(columns))
  const period = $derived(suggestPeriod(columns))
  const hasAfter = $derived(columns.some(({ name, isDummy }) => isDummy && /after|post/i.test(name)))
  const likely = $derived(
    hasBills() || combine.by ? 'measure' : period && hasAfter ? 'month' : billsHint ? 'bill' : undefined
  )
</script>

<div role="group" aria-label="What is a row?">
  <Notice tone="warning">
    <strong>What is a row?</strong>
    {#if billsHint && likely === 'bill'}
      This file looks like bills. It has {count(billsHint.rows)} rows for {counted(billsHint.accounts, 'account')}.
    {:else}
      {problem.message}
    {/if}
    {#snippet actions()}
      <button
        class={{ primary: likely === 'measure' }}
        onclick={() => editProgram('Combine each customer’s measures', () => ({ combine }))}
      >
        A measure: combine them by customer
      </button>
      {#if !hasBills()}
        <button class={{ primary: likely === 'bill' }} onclick={takeAsBills}>
          A bill: build customers from these bills
        </button>
        <button
          class={{ primary: likely === 'month' }}
          onclick={() => editProgram('Take each row as a customer’s month', () => ({ panel: { period } }))}
        >
          A customer’s month, ready to model
        </button>
      {/if}
    {/snippet}
  </Notice>
</div>

<!-- @component The bills' part of the Data step. For an ordinary table of customers it is one quiet line. -->
<script lang="ts">
  import { count, counted } from '@shared/format'
  import type { QueryAnswer } from '@shared/queries'
  import Notice from '../../../components/Notice.svelte'
  import { addFiles } from '../../../state/files'
  import BillsStudy from './BillsStudy.svelte'
  import { hasBills, takeAsBills } from './unbuilt'

  const { hint }: { hint: QueryAnswer<'looksLikeBills'> | undefined } = $props()
</script>

{#if hasBills()}
  <BillsStudy />
{:else if hint}
  <Notice>
    <strong>This file looks like bills.</strong>
    {#if hint.wide}
      It has a column for each month, for {counted(hint.accounts, 'account')}.
    {:else}
      It has {count(hint.rows)} rows for {counted(hint.accounts, 'account')}.
    {/if}
    Leverpoint can clean them and work out each customer’s yearly usage before and after the program.
    {#snippet actions()}
      <button class="primary" onclick={takeAsBills}>Build customers from these bills</button>
    {/snippet}
  </Notice>
{:else}
  <p class="small muted">
    Is the usage in a separate file of bills?
    <button class="link" onclick={() => addFiles('bills', { from: 'dialog' })}> Add bills… </button>
  </p>
{/if}

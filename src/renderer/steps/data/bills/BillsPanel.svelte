<!-- @component The bills' part of the Data step. For an ordinary table of customers it is one quiet line. -->
<script lang="ts">
  import { count, counted } from '@shared/format'
  import type { QueryAnswer } from '@shared/queries'
  import { withFiles, withoutRole } from '@shared/workspace'
  import Notice from '../../../components/Notice.svelte'
  import { addFiles } from '../../../state/files'
  import { study } from '../../../state/study.svelte'
  import BillsStudy from './BillsStudy.svelte'
  import { hasBills } from './unbuilt'

  const { hint }: { hint: QueryAnswer<'looksLikeBills'> | undefined } = $props()

  /** What the plan said of the file's columns was said of a customer table, and goes. */
  function takeAsBills(): void {
    const keys = Object.keys(study.plan).filter((key) => key !== 'version')
    const data = study.files.filter(({ role }) => role === 'data')
    const files = withFiles(withoutRole(study.files, 'data'), 'bills', data)
    study.edit('Take the file as bills', Object.fromEntries(keys.map((key) => [key, undefined])), files)
  }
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
    Is the usage in a separate file of monthly bills?
    <button class="link" onclick={() => addFiles('bills', { from: 'dialog' })}> Add bills… </button>
  </p>
{/if}

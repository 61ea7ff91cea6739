<!-- @component The warning before the data is replaced, and the customers whose decisions no longer apply after it. -->
<script lang="ts">
  import { counted, listed } from '@shared/format'
  import { namedIds } from '@shared/plan/named-customers'
  import { untrack } from 'svelte'
  import Dialog from '../../components/Dialog.svelte'
  import Notice from '../../components/Notice.svelte'
  import { copyTable } from '../../state/exports'
  import { query } from '../../state/query.svelte'
  import { study } from '../../state/study.svelte'
  import { replacement } from './replacement.svelte'

  const listedIds = 40
  const ids = $derived(namedIds(study.plan))
  const check = query('unknownIds', () => (ids.length > 0 ? { ids } : undefined))
  const unknown = $derived(check.pending || check.problem ? undefined : check.value)
  const dropped = $derived(
    replacement.dropped.studyId === study.workspace?.studyId
      ? replacement.dropped.ids.filter((id) => !ids.includes(id))
      : []
  )

  $effect(() => {
    if (replacement.uncheckedStudy === study.workspace?.studyId && unknown) untrack(() => replacement.drop(unknown))
  })
</script>

{#if unknown?.length}
  <Notice tone="problem">
    Decisions or scenarios name {counted(unknown.length, 'customer')} that this data lacks: {listed(
      unknown,
      listedIds
    )}.
    {#snippet actions()}<button class="small" onclick={() => replacement.drop(unknown)}>Drop them</button>{/snippet}
  </Notice>
{/if}

{#if dropped.length > 0}
  <Notice tone="warning">
    {counted(dropped.length, 'customer')} could not be matched in this data, so the decisions and rules that named them were
    dropped: {listed(dropped, listedIds)}.
    {#snippet actions()}
      <button class="small" onclick={() => copyTable([['Id'], ...dropped.map((id) => [id])])}>Copy the list</button>
      <button class="small" onclick={() => (replacement.dropped = { ids: [] })}>Dismiss</button>
    {/snippet}
  </Notice>
{/if}

{#if replacement.isConfirming}
  <Dialog title="Your decisions will not carry over" onclose={() => (replacement.isConfirming = false)}>
    <p>
      This study has no customer id column, so customers are known only by their position, which a new file may change.
      The decisions and rules that name {counted(ids.length, 'customer')} will be dropped. To keep them, cancel and choose
      an id column first.
    </p>
    {#snippet actions()}
      <button onclick={() => (replacement.isConfirming = false)}>Cancel</button>
      <button class="primary" onclick={() => replacement.chooseFile()}>Replace anyway…</button>
    {/snippet}
  </Dialog>
{/if}

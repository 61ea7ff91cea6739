<!-- @component How customers are named, the key, and the free text that will be printed. -->
<script lang="ts">
  import KeyRound from '@lucide/svelte/icons/key-round'
  import { count, counted } from '@shared/format'
  import Dialog from '../../components/Dialog.svelte'
  import Notice from '../../components/Notice.svelte'
  import { saveAnswer } from '../../state/exports'
  import { query } from '../../state/query.svelte'
  import { fileNameOf } from './saving'

  let { identify = $bindable() }: { identify: boolean } = $props()
  const reasons = query('reportReasons', () => ({ identify }))
  let reading = $state(false)
</script>

<Notice tone={identify ? 'warning' : 'info'}>
  {#if identify}
    The report will show real account ids. Send it only to those who may see billing data.
  {:else}
    Stand-ins replace account ids, and no other source column is included.
  {/if}
  {#snippet actions()}
    <label class="check"><input type="checkbox" bind:checked={identify} />Show real ids</label>
    <button class="small" onclick={() => saveAnswer('reportKey', null, fileNameOf('key (confidential)', 'xlsx'))}>
      <KeyRound size={14} />Save key to stand-ins
    </button>
  {/snippet}
</Notice>

{#if reasons.value?.count}
  {const { count: all, first } = $derived(reasons.value)}
  <Notice tone="warning">
    The report prints {counted(all, 'reason')} that you typed. Check for names, addresses and other private details.
    {#snippet actions()}
      <button class="small" onclick={() => (reading = true)}>Read the reasons</button>
    {/snippet}
  </Notice>
  {#if reading}
    <Dialog title="Reasons, as they will be printed" onclose={() => (reading = false)}>
      <p class="muted">
        {identify ? 'Ids' : 'Ids have been replaced. Names and addresses'} stay as you typed them. Change a decision’s reason
        in Diagnose, and the reported scenario’s in Compare.
      </p>
      <ul class="stack tight">
        {#each first as { text, uses, changed }, index (index)}
          <li>
            {text}
            {#if uses > 1}<span class="badge">Used {count(uses)} times</span>{/if}
            {#if changed}<span class="badge accent">Id replaced</span>{/if}
          </li>
        {/each}
      </ul>
      {#if all > first.length}<p class="muted">The Decisions sheet has the other {count(all - first.length)}.</p>{/if}
    </Dialog>
  {/if}
{/if}

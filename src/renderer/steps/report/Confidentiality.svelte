<!-- @component How customers are named, the key, and the labels and typed text that will be printed. -->
<script lang="ts">
  import KeyRound from '@lucide/svelte/icons/key-round'
  import { counted } from '@shared/format'
  import Notice from '../../components/Notice.svelte'
  import { saveAnswer } from '../../state/exports'
  import { query } from '../../state/query.svelte'
  import PrintedText from './PrintedText.svelte'
  import { fileLabel } from './saving'

  let { identify = $bindable() }: { identify: boolean } = $props()
  const disclosure = query('reportDisclosure', () => null)
  let reading = $state(false)
</script>

<Notice tone={identify ? 'warning' : 'info'}>
  {#if identify}
    The report will show real account ids, and every label and file name. Send it only to those who may see billing
    data.
  {:else}
    Stand-ins replace ids. Labels of fewer than five customers, and the names of files, are withheld.
  {/if}
  {#snippet actions()}
    {#if !identify}
      <button class="small" disabled={!disclosure.value} onclick={() => (reading = true)}>Read what is printed</button>
    {/if}
    <label class="check"><input type="checkbox" bind:checked={identify} />Show real ids</label>
    <button class="small" onclick={() => saveAnswer('reportKey', null, fileLabel('key'), 'xlsx')}>
      <KeyRound size={14} />Save key to stand-ins
    </button>
  {/snippet}
</Notice>

{#if !identify && disclosure.value?.unsettled}
  <Notice tone="warning">
    {counted(disclosure.value.unsettled, 'text')} that you typed may name a customer. The doubtful words are withheld until
    you say.
    {#snippet actions()}
      <button class="small" onclick={() => (reading = true)}>Settle the words</button>
    {/snippet}
  </Notice>
{/if}
{#if reading && disclosure.value}<PrintedText disclosure={disclosure.value} onclose={() => (reading = false)} />{/if}

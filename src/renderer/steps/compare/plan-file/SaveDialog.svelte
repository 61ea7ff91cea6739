<script lang="ts">
  import { listed, quoted } from '@shared/format'
  import type { Plan } from '@shared/plan/plan'
  import Dialog from '../../../components/Dialog.svelte'
  import Notice from '../../../components/Notice.svelte'
  import { savePlanFile } from '../../../state/exports'
  import { query } from '../../../state/query.svelte'
  import Fingerprint from './Fingerprint.svelte'
  import LeftOut from './LeftOut.svelte'

  const { plan, leftOut, onclose }: { plan: Plan; leftOut: string[]; onclose: () => void } = $props()
  const cleared = query('savedPlan', () => plan)
  let keepsLabels = $state(false)
  const saved = $derived(keepsLabels ? plan : cleared.value?.plan)

  async function save(): Promise<void> {
    if (saved && (await savePlanFile(saved, keepsLabels))) onclose()
  }
</script>

<Dialog title="Save the plan without data" {onclose}>
  <p>
    The file holds the model, who is eligible and the scenarios. It has no data{keepsLabels ? '' : ', no customer ids'} and
    none of your decisions.
  </p>
  <LeftOut names={leftOut} />
  {#if cleared.problem}
    <Notice tone="problem">{cleared.problem.message}</Notice>
  {:else if cleared.value?.leftOut.length || cleared.value?.renamed.length}
    {const { leftOut: withheld, renamed } = $derived(cleared.value)}
    <Notice tone="warning">
      {#if keepsLabels}
        The file will hold labels and names that can identify customers. Send it only to those who may see your data.
      {:else}
        {#if withheld.length}What could name a customer is withheld, which changes the rules: {listed(withheld)}.{/if}
        {#if renamed.length}
          Scenarios are renamed: {listed(renamed.map(({ name, printed }) => `${quoted(name)} as ${quoted(printed)}`))}.
        {/if}
      {/if}
    </Notice>
    <label class="check">
      <input type="checkbox" bind:checked={keepsLabels} />Keep them as they are (confidential)
    </label>
  {/if}
  {#if saved}<Fingerprint plan={saved} label="The saved plan’s fingerprint" />{/if}
  {#snippet actions()}
    <button onclick={onclose}>Cancel</button>
    <button class="primary" disabled={!saved} onclick={save}>Save…</button>
  {/snippet}
</Dialog>

<script lang="ts">
  import type { Plan } from '@shared/plan/plan'
  import Dialog from '../../../components/Dialog.svelte'
  import { saveBytes } from '../../../state/exports'
  import Fingerprint from './Fingerprint.svelte'
  import LeftOut from './LeftOut.svelte'

  const { plan, leftOut, onclose }: { plan: Plan; leftOut: string[]; onclose: () => void } = $props()

  async function save(): Promise<void> {
    if (await saveBytes(new TextEncoder().encode(`${JSON.stringify(plan, null, 2)}\n`), 'Plan.json')) onclose()
  }
</script>

<Dialog title="Save the plan without data" {onclose}>
  <p>
    The file holds the model, who is eligible and the scenarios. It has no data, no customer ids and none of your
    decisions.
  </p>
  <LeftOut names={leftOut} />
  <Fingerprint {plan} label="The saved plan’s fingerprint" />
  {#snippet actions()}
    <button onclick={onclose}>Cancel</button>
    <button class="primary" onclick={save}>Save…</button>
  {/snippet}
</Dialog>

<!-- @component Copies another study's decisions into the open one. -->
<script lang="ts">
  import { counted } from '@shared/format'
  import type { Decision } from '@shared/plan/decision'
  import Busy from '../../components/Busy.svelte'
  import Dialog from '../../components/Dialog.svelte'
  import Select from '../../components/Select.svelte'
  import { study } from '../../state/study.svelte'
  import { toasts } from '../../state/toasts.svelte'
  import { copyableDecisions } from './commands.svelte'

  const { onclose }: { onclose: () => void } = $props()
  const { all, place, plan } = study
  const options = all.flatMap(({ name }, value) => (value === place ? [] : { value, label: name }))
  let from = $state((options.find(({ value }) => all[value].plan.decisions?.length) ?? options[0]).value)
  const total = $derived(all[from].plan.decisions?.length ?? 0)
  const copyable = $derived(copyableDecisions(all[from], all[place]))

  function copy(decisions: Decision[]): void {
    study.edit(`Copy decisions from ${all[from].name}`, { decisions: [...(plan.decisions ?? []), ...decisions] })
    toasts.done(`Copied ${counted(decisions.length, 'decision')}`)
    onclose()
  }
</script>

<Dialog title="Copy decisions into {study.name}" {onclose}>
  <Select label="From" value={from} {options} onchange={(chosen) => (from = chosen)} />
  {#await copyable}
    <Busy progress={undefined} />
  {:then decisions}
    {#if decisions}
      <p>
        {decisions.length} of its {counted(total, 'decision')} can be copied, with their reasons and dates.
        {#if decisions.length < total}
          The rest are about customers whom this study lacks or has decided on itself, or correct a cell that it does
          not use or does not share.
        {/if}
      </p>
    {/if}
  {/await}
  {#snippet actions()}
    <button onclick={onclose}>Cancel</button>
    {#await copyable then decisions}
      <button class="primary" disabled={!decisions?.length} onclick={() => decisions && copy(decisions)}>Copy</button>
    {/await}
  {/snippet}
</Dialog>

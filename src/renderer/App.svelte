<script lang="ts">
  import type { Workspace } from '@shared/workspace'
  import { carryOut } from './frame/commands'
  import DropZone from './frame/DropZone.svelte'
  import Manual from './frame/Manual.svelte'
  import { firstStep } from './frame/steps'
  import Toasts from './frame/Toasts.svelte'
  import Welcome from './frame/Welcome.svelte'
  import Workbench from './frame/Workbench.svelte'
  import { shell } from './state/shell'
  import { study } from './state/study.svelte'
  import { toasts } from './state/toasts.svelte'
  import { view } from './state/view.svelte'

  function receive(workspace: Workspace | null): void {
    const isAnother = workspace?.projectId !== study.workspace?.projectId
    if (workspace?.recovered && !study.workspace) toasts.done('Your unsaved work has been recovered.')
    study.receive(workspace)
    if (isAnother) view.step = firstStep(study.plan)
  }

  // The panel shows a row, which is someone else in another table.
  $effect.pre(() => {
    if (study.rowsKey) view.customer = null
  })

  window.leverpoint.on('workspace', receive)
  window.leverpoint.on('command', carryOut)
  window.leverpoint.on('problem', ({ message }) => toasts.problem(message))
  const started = shell('start').then((workspace) => workspace && receive(workspace))
</script>

{#await started then}
  {#if study.workspace}
    {#key study.id}<Workbench />{/key}
  {:else}
    <Welcome />
  {/if}
{/await}
{#if view.manualPage}<Manual />{/if}
<DropZone />
<Toasts />

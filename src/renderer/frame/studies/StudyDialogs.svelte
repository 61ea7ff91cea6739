<script lang="ts">
  import { study } from '../../state/study.svelte'
  import { studyDialogs } from './commands.svelte'
  import CopyDialog from './CopyDialog.svelte'
  import DecisionsDialog from './DecisionsDialog.svelte'
  import ListDialog from './ListDialog.svelte'
  import OtherFuelDialog from './OtherFuelDialog.svelte'

  const dialogs = { otherFuel: OtherFuelDialog, plainCopy: CopyDialog, decisions: DecisionsDialog, list: ListDialog }
  const onclose = (): void => (studyDialogs.open = undefined)
  // Each starts from the studies as they are, so an Undo from the menu closes it.
  $effect(() => study.all && onclose)
</script>

{#each studyDialogs.open ? [dialogs[studyDialogs.open]] : [] as Shown (Shown)}<Shown {onclose} />{/each}

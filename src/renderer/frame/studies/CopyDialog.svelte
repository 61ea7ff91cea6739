<!-- @component Copies the study, as for another year or wave, and asks only what differs. -->
<script lang="ts">
  import type { Plan } from '@shared/plan/plan'
  import { withChanges } from '@shared/project/history'
  import { freeName, namesProblem } from '@shared/project/studies'
  import type { FileRole } from '@shared/workspace'
  import Dialog from '../../components/Dialog.svelte'
  import Notice from '../../components/Notice.svelte'
  import { replaceOwnFiles } from '../../state/review.svelte'
  import { study } from '../../state/study.svelte'
  import { addStudy } from './commands.svelte'
  import NewNames from './NewNames.svelte'

  const { onclose }: { onclose: () => void } = $props()
  const { plan, files, all, place } = study
  const names = all.map(({ name }) => name)
  let own = $state(study.name || 'Study 1')
  let added = $state(freeName(study.name || 'Study', [...names, 'Study']))
  const nameProblem = $derived(namesProblem([...names.with(place, own), added]))

  const titles: Record<FileRole, string> = {
    data: 'Its table of customers',
    join: 'Its second table',
    bills: 'Its bills',
    weather: 'Its weather',
    typicalYear: 'Its typical year'
  }
  const roles = (Object.keys(titles) as FileRole[]).filter((role) => files.some((file) => file.role === role))
  let differing: FileRole[] = $state([])
  let withDecisions = $state(true)

  async function copy(): Promise<void> {
    const toReplace = roles.filter((role) => differing.includes(role))
    // A total that was typed, and the reason for reporting a scenario, were about the first study's customers.
    const ofOthers: Partial<Plan> = {
      reported: undefined,
      program: plan.program && { eligibleOnly: plan.program.eligibleOnly }
    }
    const changes = { ...(toReplace.length > 0 && ofOthers), ...(!withDecisions && { decisions: undefined }) }
    addStudy('Copy the study', own, { name: added, files, plan: withChanges(plan, changes) })
    onclose()
    if (toReplace.length > 0) await replaceOwnFiles(toReplace)
  }
</script>

<Dialog title="Copy this study" {onclose}>
  <p>For another year or wave, or another way of analysing this one. The studies of a project go into one report.</p>
  <NewNames bind:own bind:added />
  {#if nameProblem}<Notice tone="warning">{nameProblem}</Notice>{/if}
  <div class="stack tight" role="group" aria-label="What differs">
    <p><strong>Does it have other files?</strong> You choose them next. It shares the rest.</p>
    {#each roles as role (role)}
      <label class="row tight"><input type="checkbox" value={role} bind:group={differing} />{titles[role]}</label>
    {/each}
  </div>
  {#if plan.decisions?.length}
    <label class="row tight">
      <input type="checkbox" bind:checked={withDecisions} />Copy the decisions about customers too
    </label>
  {/if}
  {#snippet actions()}
    <button onclick={onclose}>Cancel</button>
    <button class="primary" disabled={nameProblem !== undefined} onclick={copy}>Add the study</button>
  {/snippet}
</Dialog>

<!-- @component Adds the columns of a second table, matched by customer id. -->
<script lang="ts">
  import type { FileOrigin } from '@shared/ipc'
  import type { Source } from '@shared/plan/source'
  import { changedSource } from '@shared/project/reading'
  import { withFiles, withoutRole } from '@shared/workspace'
  import { takingFiles } from '../../components/file-drop'
  import { optionsOf } from '../../components/options'
  import Results from '../../components/Results.svelte'
  import Select from '../../components/Select.svelte'
  import { pickFiles } from '../../state/files'
  import { ask, query } from '../../state/query.svelte'
  import { editInputs } from '../../state/review.svelte'
  import { study } from '../../state/study.svelte'
  import FileReading from './FileReading.svelte'
  import JoinMatches from './JoinMatches.svelte'

  const file = $derived(study.files.find(({ role }) => role === 'join'))
  const join = $derived(study.plan.join)
  const hasId = $derived(study.plan.id !== undefined)
  /** Corrections made before there is a join to hold them. */
  let draftSource: Source | undefined = $state.raw()
  const source = $derived(join ? join.source : draftSource)
  const preview = query(
    'filePreview',
    () => file && { role: 'join' as const, source: source ?? {}, wanted: [join?.id ?? study.plan.id ?? ''] }
  )

  const joinOn = (label: string, id: string, source: Source | undefined): void =>
    study.edit(label, { join: { ...join, id, source } })

  async function attach(origin: FileOrigin): Promise<void> {
    const picked = await pickFiles('join', origin)
    if (!picked) return
    const files = withFiles(study.files, 'join', picked)
    const studyId = study.id
    const id = await ask('suggestedJoinId', { source: {} }, study.plan, files)
    if (study.id !== studyId) return
    if (await editInputs('Join a second table', { join: id ? { ...join, id } : undefined }, files))
      draftSource = undefined
  }

  const remove = (): unknown =>
    editInputs('Remove the second table', { join: undefined }, withoutRole(study.files, 'join'))

  function correct(label: string, changes: Source): void {
    if (join) joinOn(label, join.id, changedSource(source, changes))
    else draftSource = changedSource(source, changes)
  }
</script>

<div class="stack" role="group" aria-label="Second table" {...takingFiles((origin) => hasId && attach(origin))}>
  {#if file}
    <Results of={preview}>
      {#snippet children(read)}
        <div class="row bottom">
          <div class="choice">
            <Select
              label="Id column of {file.name}"
              value={join?.id}
              options={optionsOf(read.columns)}
              onchange={(id) => joinOn('Choose the id of the second table', id, source)}
            />
          </div>
          <button class="push" disabled={!hasId} onclick={() => attach({ from: 'dialog' })}>
            Choose another file…
          </button>
          <button onclick={remove}>Remove</button>
        </div>
        <FileReading preview={read} {source} onchange={correct} />
        {#if join && read.rowCount > 0}<JoinMatches fileName={file.name} {join} />{/if}
      {/snippet}
    </Results>
  {:else}
    <p class="muted">
      Add columns from another file, such as tracking data or survey answers. Its rows are matched to the customers by
      id, and no customer is dropped.
      {hasId ? 'Choose the file, drop it here, or paste its cells.' : 'Choose the customer id above first.'}
    </p>
    <div class="row tight">
      <button disabled={!hasId} onclick={() => attach({ from: 'dialog' })}>Choose a file…</button>
      <button disabled={!hasId} onclick={() => attach({ from: 'paste' })}>Paste cells</button>
      {#if join}<button onclick={remove}>Go on without a second table</button>{/if}
    </div>
  {/if}
</div>

<style>
  .choice {
    width: 260px;
  }
</style>

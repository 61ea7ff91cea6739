<!-- @component One part of the form: its files, the buttons that add and remove them, and its questions. -->
<script lang="ts">
  import FileIcon from '@lucide/svelte/icons/file-spreadsheet'
  import X from '@lucide/svelte/icons/x'
  import { count } from '@shared/format'
  import type { FileOrigin } from '@shared/ipc'
  import { type FileRole, type FileSummary, roleNames } from '@shared/workspace'
  import type { Snippet } from 'svelte'
  import { takingFiles } from '../../../components/file-drop'
  import { addFiles } from '../../../state/files'
  import { replaceFiles } from '../../../state/review.svelte'
  import { study } from '../../../state/study.svelte'
  import FormSection from './FormSection.svelte'

  interface Props {
    role: FileRole
    title: string
    lead: string
    add: string
    /** What the button says once there is a file; without it, the button goes. */
    addMore?: string
    primary?: boolean
    onremove?: (files: FileSummary[]) => void
    children: Snippet
  }
  const { role, title, lead, add, addMore, primary, onremove, children }: Props = $props()
  const files = $derived(study.files.filter((file) => file.role === role))
  const mostNamed = 8
  const chips = $derived(
    files.length > mostNamed
      ? [{ name: `${files[0].name} and ${count(files.length - 1)} more`, removes: files }]
      : files.map((file) => ({ name: file.name, removes: [file] }))
  )
  const button = $derived(files.length === 0 ? add : addMore)
  const attach = (origin: FileOrigin): unknown => addFiles(role, origin)
</script>

<FormSection {title} {lead} {...button ? takingFiles(attach) : {}}>
  <div class="row tight">
    {#each chips as { name, removes }, place (place)}
      <span class="file">
        <FileIcon size={15} /><span class="truncate">{name}</span>
        {#if onremove}
          <button class="icon small" aria-label="Remove {name}" onclick={() => onremove(removes)}>
            <X size={14} />
          </button>
        {/if}
      </span>
    {/each}
    {#if button}
      <button class={files.length > 0 ? 'quiet small' : { primary }} onclick={() => attach({ from: 'dialog' })}>
        {button}
      </button>
    {/if}
    {#if addMore && files.length > 0}
      <button class="quiet small" aria-label="Replace {roleNames[role]}…" onclick={() => replaceFiles(role)}>
        Replace…
      </button>
    {/if}
  </div>
  {@render children()}
</FormSection>

<style>
  .file {
    display: inline-flex;
    align-items: center;
    gap: 6px;
    max-width: 100%;
    min-height: 28px;
    padding: 0 10px;
    border-radius: var(--radius-small);
    background: var(--sunken);
  }
  .file:has(button) {
    padding-right: 1px;
  }
</style>

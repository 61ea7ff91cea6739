<!-- @component One part of the form: its files, the buttons that add and remove them, and its questions. -->
<script lang="ts">
  import FileIcon from '@lucide/svelte/icons/file-spreadsheet'
  import X from '@lucide/svelte/icons/x'
  import type { FileOrigin } from '@shared/ipc'
  import type { FileRole, FileSummary } from '@shared/workspace'
  import type { Snippet } from 'svelte'
  import { takingFiles } from '../../../components/file-drop'
  import { addFiles } from '../../../state/files'
  import { study } from '../../../state/study.svelte'

  interface Props {
    role: FileRole
    title: string
    lead: string
    add: string
    /** What the button says once there is a file; without it, the button goes. */
    addMore?: string
    primary?: boolean
    onremove?: (file: FileSummary) => void
    children: Snippet
  }
  const { role, title, lead, add, addMore, primary, onremove, children }: Props = $props()
  const files = $derived(study.files.filter((file) => file.role === role))
  const button = $derived(files.length === 0 ? add : addMore)
  const attach = (origin: FileOrigin): unknown => addFiles(role, origin)
</script>

<section aria-label={title} {...button ? takingFiles(attach) : {}}>
  <div>
    <h3>{title}</h3>
    <p class="small muted">{lead}</p>
  </div>
  <div class="stack">
    <div class="row tight">
      {#each files as file (file)}
        <span class="file">
          <FileIcon size={15} /><span class="truncate">{file.name}</span>
          {#if onremove}
            <button class="icon small" aria-label="Remove {file.name}" onclick={() => onremove(file)}>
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
    </div>
    {@render children()}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 210px minmax(0, 1fr);
    gap: 12px 28px;
    padding-top: var(--gap);
    border-top: 1px solid var(--line);
  }
  @container main (width < 820px) {
    section {
      grid-template-columns: minmax(0, 1fr);
    }
  }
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

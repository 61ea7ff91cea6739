<!-- @component Which of a project's several studies is open. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil'
  import Plus from '@lucide/svelte/icons/plus'
  import { study } from '../../state/study.svelte'
  import { studyDialogs } from './commands.svelte'
</script>

<div class="studies" role="group" aria-label="Studies">
  <div class="heading small muted">
    Studies
    <button
      class="icon small push"
      aria-label="Copy this study"
      title="Copy this study"
      onclick={() => studyDialogs.show('plainCopy')}
    >
      <Plus size={15} />
    </button>
    <button
      class="icon small"
      aria-label="Rename or remove studies"
      title="Rename or remove studies"
      onclick={() => studyDialogs.show('list')}
    >
      <Pencil size={14} />
    </button>
  </div>
  <ul class="plain-list">
    {#each study.all as { name }, place (name)}
      <li>
        <button class="choice" title={name} aria-pressed={place === study.place} onclick={() => study.switchTo(place)}>
          <span class="truncate">{name}</span>
        </button>
      </li>
    {/each}
  </ul>
</div>

<style>
  .studies {
    display: flex;
    flex-direction: column;
    min-height: 0;
    margin: 12px 0 8px;
    padding-top: 6px;
    border-top: 1px solid var(--line);
  }
  .heading {
    display: flex;
    align-items: center;
    padding-left: 8px;
  }
  ul {
    overflow-y: auto;
  }
  .choice {
    justify-content: start;
    width: 100%;
    border: 0;
    color: var(--muted);
    outline-offset: -2px;
  }
  .choice[aria-pressed='true'] {
    background: var(--sunken);
    color: var(--text);
    font-weight: 600;
  }
</style>

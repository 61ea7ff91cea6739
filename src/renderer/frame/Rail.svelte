<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open'
  import Redo from '@lucide/svelte/icons/redo-2'
  import Save from '@lucide/svelte/icons/save'
  import Undo from '@lucide/svelte/icons/undo-2'
  import { goTo } from '../state/program.svelte'
  import { shell } from '../state/shell'
  import { study } from '../state/study.svelte'
  import { stepNames, view } from '../state/view.svelte'
  import Logo from './Logo.svelte'
  import { steps } from './steps'
  import StudySwitch from './studies/StudySwitch.svelte'
</script>

<nav aria-label="Steps">
  <div class="brand"><Logo />Leverpoint</div>
  <ol class="plain-list">
    {#each stepNames as name (name)}
      {const step = steps[name]}
      <li>
        <button class="entry" aria-current={view.step === name ? 'step' : undefined} onclick={() => goTo(name)}>
          <step.icon size={17} />{step.title}
        </button>
      </li>
    {/each}
  </ol>
  {#if study.all.length > 1}<StudySwitch />{/if}
  <div class="study small">
    <div class="truncate" title={study.workspace?.name}><strong>{study.workspace?.name}</strong></div>
    <div class="muted">{study.workspace?.unsaved ? 'Unsaved changes' : 'No unsaved changes'}</div>
  </div>
  <div class="tools">
    <button
      class="icon"
      aria-label="Undo"
      title="Undo {study.undoLabel ?? ''}"
      disabled={!study.undoLabel}
      onclick={() => study.undo()}
    >
      <Undo size={17} />
    </button>
    <button
      class="icon"
      aria-label="Redo"
      title="Redo {study.redoLabel ?? ''}"
      disabled={!study.redoLabel}
      onclick={() => study.redo()}
    >
      <Redo size={17} />
    </button>
    <button class="icon" aria-label="Save project" title="Save project" onclick={() => shell('save', { as: false })}>
      <Save size={17} />
    </button>
    <button
      class="icon"
      aria-label="Manual"
      title="Manual"
      onclick={() => (view.manualPage = steps[view.step].manualPage)}
    >
      <BookOpen size={17} />
    </button>
  </div>
</nav>

<style>
  nav {
    display: flex;
    flex-direction: column;
    grid-area: rail;
    padding: 0 10px 10px;
    border-right: 1px solid var(--line);
    background: var(--surface);
  }
  .brand {
    display: flex;
    align-items: center;
    gap: 9px;
    height: 60px;
    padding-left: 6px;
    font-size: 15px;
    font-weight: 650;
    letter-spacing: -0.01em;
  }
  ol {
    display: grid;
    gap: 2px;
    margin-top: 12px;
  }
  .entry {
    justify-content: start;
    gap: 10px;
    width: 100%;
    min-height: 38px;
    border: 0;
    color: var(--muted);
  }
  .entry[aria-current],
  .entry[aria-current]:hover {
    background: var(--accent-soft);
    color: var(--accent);
    font-weight: 600;
  }
  .study {
    margin-top: auto;
    padding: 10px 8px 6px;
    border-top: 1px solid var(--line);
  }
  .tools {
    display: flex;
    justify-content: space-between;
  }
</style>

<script lang="ts">
  import type { PreviewBlock, TableRequest } from '@shared/queries/report'
  import PreviewTable from './PreviewTable.svelte'

  const { content, request }: { content: PreviewBlock; request: TableRequest } = $props()
</script>

{#if content.kind === 'table'}
  <PreviewTable table={content} {request} />
{:else if content.kind === 'tiles'}
  <div class="tiles">
    {#each content.tiles as { label, value, details }, place (place)}
      <div role="group" aria-label={label}>
        <strong>{label}</strong>
        <p class="value number">{value}</p>
        {#each details as detail, index (index)}<p class="muted small">{detail}</p>{/each}
      </div>
    {/each}
  </div>
{:else if content.kind === 'charts'}
  <div class={['charts', { paired: content.svgs.length > 1 }]}>
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- the engine draws these, and escapes all text in them -->
    {#each content.svgs as svg, index (index)}{@html svg}{/each}
  </div>
{:else if content.kind === 'heading' || content.kind === 'study'}
  <h3 class={{ study: content.kind === 'study' }}>{content.text}</h3>
{:else if content.kind === 'code'}
  <pre>{content.text}</pre>
{:else}
  <p class={['prose', { 'muted small': content.kind === 'note' }]}>
    {#if content.term}<strong>{content.term}.</strong>{/if}
    {content.text}
  </p>
{/if}

<style>
  h3 {
    margin-top: 6px;
    color: var(--accent);
  }
  .study {
    padding-bottom: 4px;
    border-bottom: 1px solid var(--accent);
    color: var(--text);
    font-size: 16px;
  }
  .prose {
    max-width: 860px;
    white-space: pre-line;
  }
  pre {
    margin: 0;
    font-size: 12px;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .tiles,
  .charts {
    display: grid;
    gap: 8px;
    max-width: 860px;
  }
  .tiles {
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    text-align: center;
  }
  .tiles > div {
    padding: 10px 8px;
    border-radius: var(--radius-small);
    background: var(--accent-soft);
  }
  .value {
    color: var(--accent);
    font-size: 26px;
    font-weight: 650;
    line-height: 1.3;
  }
  .charts {
    align-items: start;
    margin-top: 6px;
  }
  .paired {
    grid-template-columns: 1fr 1fr;
    gap: var(--gap);
  }
</style>

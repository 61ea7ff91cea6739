<!-- @component The sheets of one part of the report. -->
<script lang="ts">
  import { sections, type SectionKey } from '@shared/report/sections'
  import Notice from '../../components/Notice.svelte'
  import Results from '../../components/Results.svelte'
  import { query } from '../../state/query.svelte'
  import PlotsPreview from './PlotsPreview.svelte'
  import PreviewBlock from './PreviewBlock.svelte'
  import { isInReport } from './saving'

  const { section, identify }: { section: SectionKey; identify: boolean } = $props()
  const sheets = query('reportPreview', () => (section === 'plots' ? undefined : { section, identify }))

  function showTop(element: HTMLElement): void {
    element.closest('main')?.scrollTo({ top: 0 })
  }
</script>

<section class="stack" aria-label="Preview" {@attach showTop}>
  {#if !isInReport(section)}<Notice>
      {sections[section].name} is left out of the report. Tick it to include it.
    </Notice>{/if}
  {#if section === 'plots'}<PlotsPreview {identify} />{/if}
  <Results of={sheets}>
    {#snippet children(shown)}
      {#each shown as { name, title, lead, appendix, blocks }, sheet (sheet)}
        <article class="stack" aria-label={name}>
          <div>
            <span class="badge">{appendix ? 'Appendix' : 'Sheet'}: {name}</span>
            <h2>{title}</h2>
            <p class="muted small">{lead}</p>
          </div>
          {#each blocks as content, block (block)}
            <PreviewBlock {content} request={{ section, identify, sheet, block }} />
          {/each}
        </article>
      {:else}
        {#if section !== 'plots'}<Notice>
            {sections[section].name} has nothing to show, so the report leaves it out.
          </Notice>{/if}
      {/each}
    {/snippet}
  </Results>
</section>

<style>
  article {
    gap: 10px;
    padding: 22px 26px 26px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .badge {
    float: right;
    margin-left: 12px;
  }
  h2 {
    color: var(--accent);
    font-size: 18px;
  }
</style>

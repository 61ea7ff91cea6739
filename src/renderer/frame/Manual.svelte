<script lang="ts">
  import Dialog from '../components/Dialog.svelte'
  import { view } from '../state/view.svelte'
  import { anchorOf, manualContents, manualHtml } from './manual-pages'

  const page = $derived(view.manualPage ?? 'tutorial')
  /** The heading that the last link led to. It is a new object each time, so the same link scrolls there again. */
  let place: { anchor?: string } = $state.raw({})

  function open(name: string, anchor?: string): void {
    view.manualPage = name
    place = { anchor }
  }

  /** Every link of the manual leads to one of its pages or headings; the app goes nowhere else. */
  function followLinks(article: HTMLElement): void {
    article.onclick = (event) => {
      const target = (event.target as Element).closest('a')?.getAttribute('href')
      if (!target) return
      event.preventDefault()
      const [file, anchor] = target.split('#')
      open(file.replace(/\.md$/, '') || page, anchor)
    }
  }

  function scrollToPlace(text: HTMLElement): void {
    const { anchor } = place
    const headings = [...text.querySelectorAll('h2, h3')]
    headings.find((heading) => anchorOf(heading.textContent) === anchor)?.scrollIntoView()
  }
</script>

<Dialog title="Manual" width={1120} onclose={() => (view.manualPage = null)}>
  <div class="manual">
    <nav aria-label="Pages of the manual">
      {#each Object.entries(manualContents) as [purpose, pages] (purpose)}
        <p>{purpose}</p>
        {#each Object.entries(pages) as [name, title] (name)}
          <button class="quiet small" aria-pressed={name === page} onclick={() => open(name)}>{title}</button>
        {/each}
      {/each}
    </nav>
    {#key page}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
      <article tabindex="0" {@attach followLinks}>
        {#await manualHtml(page) then html}
          <!-- eslint-disable-next-line svelte/no-at-html-tags -- the product's own pages, never a user's text -->
          <div {@attach scrollToPlace}>{@html html}</div>
        {/await}
      </article>
    {/key}
  </div>
</Dialog>

<style>
  .manual {
    display: grid;
    grid-template-columns: 200px minmax(0, 1fr);
    gap: 24px;
    height: calc(100vh - 132px);
  }
  nav {
    display: flex;
    flex-direction: column;
    padding: 3px;
    overflow: auto;
  }
  nav p {
    margin: 10px 0 2px;
    font-size: 12px;
    font-weight: 600;
  }
  nav p:first-child {
    margin-top: 0;
  }
  nav button {
    flex: none;
    justify-content: start;
    border: 0;
  }
  article {
    padding-right: 20px;
    overflow: auto;
    line-height: 1.6;
  }
  article :global {
    :is(p, ul, ol, table, pre) {
      margin: 0 0 12px;
    }
    h1 {
      margin-bottom: 12px;
    }
    :is(h2, h3) {
      margin: 24px 0 8px;
    }
    h2 {
      font-size: 17px;
    }
    img {
      max-width: 100%;
      border: 1px solid var(--line);
      border-radius: var(--radius-small);
    }
    table {
      border-collapse: collapse;
      font-size: 13px;
    }
    :is(th, td) {
      padding: 5px 14px 5px 0;
      border-bottom: 1px solid var(--line);
      vertical-align: top;
    }
    th:not([align]) {
      text-align: left;
    }
    code {
      font-size: 12.5px;
    }
    pre {
      padding: 10px 12px;
      border-radius: var(--radius-small);
      background: var(--sunken);
      white-space: pre-wrap;
    }
  }
</style>

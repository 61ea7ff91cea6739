<!-- @component One part of the bills' form, with its name beside it. -->
<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements'

  const { title, lead, children, ...attributes }: { title: string; lead: string } & HTMLAttributes<HTMLElement> =
    $props()
</script>

<section aria-label={title} {...attributes}>
  <div>
    <h3>{title}</h3>
    <p class="small muted">{lead}</p>
  </div>
  <div class="stack">{@render children?.()}</div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 190px minmax(0, 1fr);
    gap: 12px 28px;
    padding-top: var(--gap);
    border-top: 1px solid var(--line);
  }
  @container main (width < 820px) {
    section {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>

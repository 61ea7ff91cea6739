<!-- @component What an action will keep, change and drop, shown before it is taken. -->
<script lang="ts">
  const { kept, changed, dropped }: Record<'kept' | 'changed' | 'dropped', string[]> = $props()
  const groups = $derived([
    { title: 'Carries over', items: kept },
    { title: 'Changes', items: changed },
    { title: 'Dropped', items: dropped, warns: true }
  ])
</script>

<dl>
  {#each groups.filter(({ items }) => items.length > 0) as { title, items, warns } (title)}
    <dt><span class={['badge', { warning: warns }]}>{title}</span></dt>
    <dd aria-label={title}>
      {#each items as item (item)}<p>{item}.</p>{/each}
    </dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: 100px minmax(0, 1fr);
    gap: 8px 12px;
    margin: 0;
  }
  dl:empty {
    display: none;
  }
  dd {
    margin: 0;
    overflow-wrap: anywhere;
  }
</style>

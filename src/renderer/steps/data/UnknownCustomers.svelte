<!-- @component Decisions and rules that name customers whom the data lacks, as a plan that was edited outside may. -->
<script lang="ts">
  import { counted, listed } from '@shared/format'
  import { namedIds, renameIds } from '@shared/plan/named-customers'
  import Notice from '../../components/Notice.svelte'
  import { query } from '../../state/query.svelte'
  import { study } from '../../state/study.svelte'

  const listedIds = 40
  const ids = $derived(namedIds(study.plan))
  const check = query('unknownIds', () => (ids.length > 0 ? { ids } : undefined))
  const unknown = $derived(new Set(check.pending || check.problem ? [] : check.value))

  const drop = (): void =>
    study.edit(
      'Drop customers that the data lacks',
      renameIds(study.plan, (id) => (unknown.has(id) ? null : id))
    )
</script>

{#if unknown.size > 0}
  <Notice tone="problem">
    Decisions or scenarios name {counted(unknown.size, 'customer')} that this data lacks: {listed(
      [...unknown],
      listedIds
    )}.
    {#snippet actions()}<button class="small" onclick={drop}>Drop them</button>{/snippet}
  </Notice>
{/if}

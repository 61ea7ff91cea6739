<script lang="ts">
  import { splittersOf, subgroupNotes, subgroupVariants } from '@shared/compare/variants'
  import { sameVariable, variableLabel } from '@shared/plan/variable'
  import type { Splitter } from '@shared/queries/compare'
  import Results from '../../../components/Results.svelte'
  import Select from '../../../components/Select.svelte'
  import { currentColumns } from '../../../state/columns'
  import { query } from '../../../state/query.svelte'
  import { study } from '../../../state/study.svelte'
  import KeptList from '../KeptList.svelte'
  import Variants from './Variants.svelte'

  const columns = currentColumns()
  const options = $derived(
    (columns.value ?? [])
      .flatMap(({ name, type, isId, levels }): Splitter[] => {
        if (type === 'date') return [{ year: name }]
        return !isId && (type === 'text' || levels) ? [{ category: name }] : []
      })
      .map((value) => ({ value, label: variableLabel(value) }))
  )
  const kept = $derived(splittersOf(study.plan))
  let splitter: Splitter | undefined = $state.raw(splittersOf(study.plan).at(-1))
  const subgroups = query(
    'subgroups',
    () => splitter,
    () => study.fitPlan
  )

  function splitBy(chosen: Splitter): void {
    splitter = chosen
    if (!kept.some((other) => sameVariable(other, chosen)))
      study.edit('Compare by subgroup', { subgroups: [...kept, chosen] })
  }
</script>

{#if columns.value && options.length === 0}
  <p class="muted">The data has no column of categories or dates to split by. Join one in the Data step.</p>
{:else}
  <div class="row bottom">
    <Select label="Split by" placeholder="Choose a column…" value={splitter} {options} onchange={splitBy} />
    <KeptList
      labels={kept.map(variableLabel)}
      ondrop={(place) => study.edit('Drop subgroups', { subgroups: kept.toSpliced(place, 1) })}
    />
  </div>
  {#if !splitter}<p class="muted">
      Choose a column, and the model and every scenario are fitted again within each of its groups.
    </p>{/if}
  <Results of={subgroups}>
    {#snippet children(found)}
      {#if subgroupNotes(found).length > 0}<p>{subgroupNotes(found).join(' ')}</p>{/if}
      {#if found.levels.length > 0}<Variants kind="Subgroup" variants={subgroupVariants(study.plan, found)} />{/if}
    {/snippet}
  </Results>
{/if}

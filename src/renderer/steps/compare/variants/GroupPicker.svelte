<!-- @component Chooses a column to split by. Looking changes nothing: a button puts the split in the report. -->
<script lang="ts">
  import { splittersAmong, splittersOf } from '@shared/compare/subgroups'
  import { sameVariable, variableLabel } from '@shared/plan/variable'
  import type { Splitter } from '@shared/queries/compare'
  import Select from '../../../components/Select.svelte'
  import { currentColumns } from '../../../state/columns'
  import { study } from '../../../state/study.svelte'
  import KeptList from '../KeptList.svelte'

  let { splitter = $bindable() }: { splitter: Splitter | undefined } = $props()

  const columns = currentColumns()
  const options = $derived(
    splittersAmong(columns.value ?? [], study.plan).map((value) => ({ value, label: variableLabel(value) }))
  )
  const kept = $derived(splittersOf(study.plan))
  const unkept = $derived(
    splitter && !kept.some((other) => sameVariable(other, splitter as Splitter)) ? splitter : undefined
  )
</script>

{#if columns.value && options.length === 0}
  <p class="muted">The data has no column of categories or dates to split by. Join one in the Data step.</p>
{:else}
  <div class="row bottom">
    <Select
      label="Split by"
      placeholder="Choose a column…"
      value={splitter}
      {options}
      onchange={(chosen) => (splitter = chosen)}
    />
    <KeptList
      labels={kept.map(variableLabel)}
      ondrop={(place) => study.edit('Drop subgroups', { subgroups: kept.toSpliced(place, 1) })}
      onadd={unkept && (() => study.edit('Add subgroups to the report', { subgroups: [...kept, unkept] }))}
    />
  </div>
{/if}

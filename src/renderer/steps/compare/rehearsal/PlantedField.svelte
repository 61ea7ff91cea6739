<!-- @component The answer that the rehearsal plants, and whether the rehearsal is part of the plan. -->
<script lang="ts">
  import { headlineMeaning } from '@shared/headline'
  import { onMount } from 'svelte'
  import NumberField from '../../../components/NumberField.svelte'
  import { study } from '../../../state/study.svelte'
  import KeptList from '../KeptList.svelte'
  import { rehearsal } from './live-rehearsal.svelte'

  onMount(() => rehearsal.start())
  const { settings } = $derived(rehearsal)
  const { name } = $derived(headlineMeaning(study.plan))
</script>

<div class="row tight">
  <span>{name} to plant</span>
  <NumberField
    bare
    required
    label="{name} to plant"
    value={settings?.rate}
    onchange={(rate) => rate !== undefined && rehearsal.plant(rate)}
  />
  {#if !settings && !rehearsal.claimed.pending}
    <span class="small muted">Type what the program was expected to give, not what it gave.</span>
  {/if}
  <KeptList
    labels={study.plan.rehearsal ? ['Rehearsal'] : []}
    ondrop={() => study.edit('Take the rehearsal out of the report', { rehearsal: undefined })}
    onadd={settings && !study.plan.rehearsal
      ? () => study.edit('Add the rehearsal to the report', { rehearsal: settings })
      : undefined}
  />
</div>

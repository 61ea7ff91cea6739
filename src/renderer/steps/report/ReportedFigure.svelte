<!-- @component Which row of the comparison the report leads with. -->
<script lang="ts">
  import { figure } from '@shared/format'
  import Select from '../../components/Select.svelte'
  import { study } from '../../state/study.svelte'
  import { comparison } from '../compare/live-comparison.svelte'
  import ReportDialog from '../compare/table/ReportDialog.svelte'

  const rows = $derived(comparison.rows.filter(({ kind, estimate }) => kind !== 'beforeDecisions' && estimate !== null))
  let pickedName: string | undefined = $state()
  const picked = $derived(rows.find(({ name }) => name === pickedName))
</script>

<Select
  label={study.all.length > 1 ? `Figure to report for ${study.name}` : 'Figure to report'}
  placeholder="Not chosen yet"
  value={rows.find(({ reported }) => reported)?.name}
  options={rows.map(({ name, estimate }) => ({ value: name, label: `${figure(estimate)} · ${name}` }))}
  onchange={(name) => (pickedName = name)}
/>
{#if picked}<ReportDialog row={picked} onclose={() => (pickedName = undefined)} />{/if}

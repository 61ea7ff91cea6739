<!-- @component Speaks up, unasked, when the outlier map finds customers who hide each other from the other plots. -->
<script lang="ts">
  import { count } from '@shared/format'
  import Explain from '../../components/Explain.svelte'
  import Notice from '../../components/Notice.svelte'
  import { query } from '../../state/query.svelte'
  import { selection } from '../../state/selection.svelte'
  import { study } from '../../state/study.svelte'
  import { explorationOf, showPlot } from './exploration.svelte'

  const exploration = explorationOf()
  const cluster = query(
    'maskedCluster',
    () => null,
    () => (exploration.after ? study.fitPlan : { ...study.fitPlan, decisions: undefined })
  )

  function show(rows: Int32Array): void {
    showPlot('outlierMap')
    selection.choose([...rows])
    exploration.list('selected')
  }
</script>

{#if cluster.value && !cluster.pending && !cluster.problem}
  {const { rows, sentence } = $derived(cluster.value)}
  <Notice tone="warning">
    A cluster of {count(rows.length)} customers hides from the usual diagnostics.<Explain term="A hidden cluster">
      {sentence}
    </Explain>
    <button class="link" onclick={() => show(rows)}>Show it on the outlier map</button>
  </Notice>
{:else if cluster.problem?.code === 'cancelled' && !cluster.pending}
  <Notice>
    The search for a hidden cluster did not finish.
    <button class="link" onclick={() => cluster.retry()}>Search again</button>
  </Notice>
{:else if cluster.value === null && !cluster.pending && !cluster.problem && exploration.plot === 'outlierMap'}
  <Notice>No hidden cluster stands out clearly. Any bad leverage points are still worth researching.</Notice>
{/if}

<!-- @component What the names of the standard scenarios mean. -->
<script lang="ts">
  import { standardDiagnosticsOf } from '@shared/scenarios/standard-set'
  import { diagnosticCatalogue } from '@shared/diagnostics'
  import Explain from '../../../components/Explain.svelte'
  import { study } from '../../../state/study.svelte'

  const entries = $derived([
    ...standardDiagnosticsOf(study.plan).map((key) => [
      diagnosticCatalogue[key].statisticalName,
      `${diagnosticCatalogue[key].name}.`
    ]),
    ['Low, high', 'The cutoff beyond which customers are removed. A low one removes more.'],
    ['Battery', 'Removes those whom several diagnostics, between them, flag.'],
    ['Robust', 'Gives less weight to customers far from the fit. MM gives the furthest none.']
  ])
</script>

<Explain term="Ways to treat unusual customers">
  {#each entries as [name, meaning] (name)}<span><b>{name}:</b> {meaning}</span>{/each}
</Explain>

<style>
  span {
    display: block;
    margin-top: 4px;
  }
</style>

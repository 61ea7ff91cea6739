<!-- @component The plots that go into the report as pictures. -->
<script lang="ts">
  import Chart from '../../charts/Chart.svelte'
  import Busy from '../../components/Busy.svelte'
  import Card from '../../components/Card.svelte'
  import Notice from '../../components/Notice.svelte'
  import { activity } from '../../state/activity.svelte'
  import { study } from '../../state/study.svelte'
  import { standardPlots } from '../diagnose/standard-plots'

  const { identify }: { identify: boolean } = $props()
  const drawn = $derived(standardPlots(study.all[study.place], identify))
</script>

{#if study.all.length > 1}<Notice>These are the open study’s plots. The report has every study’s.</Notice>{/if}
{#await drawn}
  <Card><Busy progress={activity.progress} /></Card>
{:then plots}
  {#each plots ?? [] as { title, caption, drawing } (title)}
    <Card {title} lead={caption}><Chart label={title} {drawing} /></Card>
  {:else}
    <Notice>The plots were not drawn: the work was cancelled, or the model cannot be fitted.</Notice>
  {/each}
{/await}

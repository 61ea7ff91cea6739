<!-- @component What was made of the files: one account's bills, a typical year's usage, and each station's seasons. -->
<script lang="ts">
  import { count, counted, fixed, listed } from '@shared/format'
  import { temperatureUnitNames } from '@shared/problems/weather'
  import type { StationSeasons, Understood } from '@shared/queries/bills'
  import Chart from '../../../charts/Chart.svelte'
  import Stat from '../../../components/Stat.svelte'
  import Table from '../../../components/Table.svelte'
  import { billPeriods } from './bill-drawings'

  const { understood }: { understood: Understood } = $props()
  const { unit = '', convertedUnits, typicalUsage, rowsNotChosen, account, stations } = $derived(understood)

  const inCelsius = $derived(stations.every(({ units }) => !units.includes('F')))
  const degrees = (fahrenheit: number | null): number | null =>
    fahrenheit === null || !inCelsius ? fahrenheit : ((fahrenheit - 32) * 5) / 9
  const seasons = $derived(
    ['Dec–Feb', 'Mar–May', 'Jun–Aug', 'Sep–Nov'].map((label, season) => ({
      label: `${label} (°${inCelsius ? 'C' : 'F'})`,
      numeric: true,
      value: ({ seasons }: StationSeasons) => degrees(seasons[season]),
      text: ({ seasons }: StationSeasons) => fixed(degrees(seasons[season]), 0)
    }))
  )
</script>

<div class="understood">
  <div class="stack">
    <Stat
      label="A typical year’s usage"
      value={typicalUsage === undefined ? 'None' : `${count(typicalUsage)} ${unit}`}
      detail={typicalUsage === undefined
        ? 'Nobody has a year before the work'
        : `The median, before the work${unit ? '' : ', in no stated unit'}`}
    />
    <p class="small muted">
      {#if convertedUnits.length > 0}Converted from {listed(convertedUnits)}.{/if}
      {#if rowsNotChosen > 0}Left out as not chosen: {counted(rowsNotChosen, 'row')}.{/if}
    </p>
  </div>
  {#if account.cleaned.length > 0}
    <Chart label="One account’s bills" drawing={billPeriods(account, unit)} height={190}>
      {#snippet footnote()}Account {account.id}. Each bar is a bill, as wide as its period.{/snippet}
    </Chart>
  {/if}
</div>
{#if stations.length > 0}
  <Table
    label="Each station’s seasons"
    rows={stations}
    maxHeight={220}
    columns={[
      { label: 'Station', value: ({ name }) => name },
      { label: 'Record', value: ({ isTypical, from, to }) => (isTypical ? 'A typical year' : `${from} to ${to}`) },
      { label: 'Read as', value: ({ units }) => listed(units.map((one) => temperatureUnitNames[one])) },
      ...seasons
    ]}
  />
{/if}

<style>
  .understood {
    display: grid;
    grid-template-columns: 200px minmax(0, 1fr);
    gap: var(--gap);
  }
  .stack {
    gap: 8px;
  }
</style>

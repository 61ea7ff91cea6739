<!-- @component Which column of the weather, observed or typical, is which. -->
<script lang="ts">
  import type { TemperaturePlan, TemperatureUnit } from '@shared/plan/bills'
  import { withEntry } from '@shared/plan/by-column'
  import type { WeatherFiles } from '@shared/queries/bills'
  import type { Snippet } from 'svelte'
  import Disclosure from '../../../components/Disclosure.svelte'
  import { optionsOf, type Option } from '../../../components/options'
  import Select from '../../../components/Select.svelte'
  import ColumnSelect from './ColumnSelect.svelte'
  import SourceFields from './SourceFields.svelte'

  interface Props {
    /** What the fields are of, such as "the weather". */
    name: string
    file: WeatherFiles
    fileNames: string[]
    plan: TemperaturePlan
    onchange: (answers: TemperaturePlan) => void
    /** Fields that stand beside these, and fields for under "More". */
    children?: Snippet
    more?: Snippet
  }
  const { name, file, fileNames, plan, onchange, children, more }: Props = $props()

  type ColumnKey = 'date' | 'year' | 'month' | 'day' | 'temperature' | 'high' | 'low' | 'element' | 'station'

  const units: Option<TemperatureUnit>[] = [
    { value: 'F', label: 'Fahrenheit (°F)' },
    { value: 'C', label: 'Celsius (°C)' },
    { value: 'tenthsC', label: 'Tenths of °C' }
  ]
  const ownUnits = $derived(Object.entries(plan.units ?? {}))
  const withoutOwnUnit = $derived(
    [...file.stations, ...(fileNames.length > 1 ? fileNames : [])].filter((key) => !plan.units?.[key])
  )
  const isPlaced = ({ station }: { station?: string }): boolean => file.stations.includes(station ?? '')
</script>

{#snippet column(key: ColumnKey, label: string, none?: string, others: TemperaturePlan = {})}
  <ColumnSelect
    {label}
    {none}
    {file}
    doubts={file.doubts[key]}
    value={plan[key]}
    onchange={(name) => onchange({ ...others, [key]: name })}
  />
{/snippet}

{#snippet stationsOfFiles(placed: boolean)}
  {#each (file.stationOfFile ?? []).filter((one) => isPlaced(one) === placed) as { file: fileName, station } (fileName)}
    <Select
      label="Station of {fileName}"
      value={station}
      options={optionsOf(file.stations)}
      onchange={(chosen) => onchange({ stationOfFile: withEntry(plan.stationOfFile, fileName, chosen) })}
    />
  {/each}
{/snippet}

{#if file.format}<p class="small muted">This is {file.format}, whose columns and unit are known.</p>{/if}
<div class="fields">
  {#if !file.format}
    {@render column('date', 'Date', 'Year, month and day columns', {
      year: undefined,
      month: undefined,
      day: undefined
    })}
    {#if plan.date === undefined}
      {@render column('year', 'Year', 'None')}
      {@render column('month', 'Month', 'None')}
      {@render column('day', 'Day')}
    {/if}
    {@render column('temperature', 'Temperature', 'Daily high and low', { high: undefined, low: undefined })}
    {#if plan.temperature === undefined}
      {@render column('high', 'Daily high')}
      {@render column('low', 'Daily low')}
    {/if}
    <Select label="Unit" value={plan.unit} options={units} onchange={(unit) => onchange({ unit })} />
    {#each ownUnits as [key, unit] (key)}
      <Select
        label="Unit of {key}"
        value={unit}
        options={[{ value: undefined, label: 'As the others' }, ...units]}
        onchange={(own) => onchange({ units: withEntry(plan.units, key, own) })}
      />
    {/each}
    {@render column('station', 'Station', file.stationOfFile ? 'One to a file' : 'One for everybody')}
  {/if}
  {@render stationsOfFiles(false)}
  {@render children?.()}
</div>
{#if more || !file.format || file.stationOfFile}
  <Disclosure label="More about {name}">
    <div class="fields">
      {@render more?.()}
      {@render stationsOfFiles(true)}
      {#if !file.format}
        {#if withoutOwnUnit.length > 1}
          <Select
            label="Give its own unit to"
            value={undefined as string | undefined}
            placeholder="A station or a file…"
            options={optionsOf(withoutOwnUnit)}
            onchange={(key = '') => onchange({ units: withEntry(plan.units, key, plan.unit === 'C' ? 'F' : 'C') })}
          />
        {/if}
        {@render column('element', 'Says TMAX or TMIN', 'No column does')}
        <SourceFields sheets={file.sheets} source={plan.source} onchange={(source) => onchange({ source })} />
      {/if}
    </div>
  </Disclosure>
{/if}

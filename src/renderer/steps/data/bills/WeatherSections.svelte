<!-- @component The optional part of the form: observed weather, and a typical year. -->
<script lang="ts">
  import { matchKey } from '@shared/plan/variable'
  import { fuelOf } from '@shared/units'
  import type { FileSummary } from '@shared/workspace'
  import NumberField from '../../../components/NumberField.svelte'
  import { optionsOf } from '../../../components/options'
  import Select from '../../../components/Select.svelte'
  import { editInputs } from '../../../state/review.svelte'
  import { study } from '../../../state/study.svelte'
  import ColumnSelect from './ColumnSelect.svelte'
  import FileSection from './FileSection.svelte'
  import type { LiveForm } from './form.svelte'
  import TemperatureFields from './TemperatureFields.svelte'

  const { form }: { form: LiveForm } = $props()
  const { known, answers } = $derived(form)
  const { weather, typicalYear } = $derived(answers)
  const stations = $derived(
    known.weather?.stations.length ? known.weather.stations : (known.typicalYear?.stations ?? [])
  )
  const needsStations = $derived(
    [known.weather, known.typicalYear].some((file) => (file?.stations.length ?? 0) > 1) ||
      (namesOf('weather').length > 1 && stations.length === 0) ||
      (weather.customerStation ?? weather.billsStation) !== undefined
  )
  const base = { min: 30, max: 90, whole: true, placeholder: 'Each customer’s best' }

  function namesOf(role: FileSummary['role']): string[] {
    return study.files.filter((file) => file.role === role).map(({ name }) => name)
  }

  /** Without its last file, a part goes out of use. Its answers stay in the draft, for the file that takes its place. */
  async function remove(removed: FileSummary[]): Promise<void> {
    const { bills, billsDraft } = study.plan
    const left = study.files.filter((file) => !removed.includes(file))
    const has = (role: FileSummary['role']): boolean => left.some((file) => file.role === role)
    const typical = has('typicalYear') ? bills?.weather?.typicalYear : undefined
    const inUse = has('weather') ? bills?.weather && { ...bills.weather, typicalYear: typical } : undefined
    const { heatingBase, coolingBase, defaultStation } = weather
    const kept = has('weather') ? billsDraft : { ...billsDraft, weather: { heatingBase, coolingBase, defaultStation } }
    await editInputs('Remove weather', { bills: bills && { ...bills, weather: inUse }, billsDraft: kept }, left)
  }
</script>

<FileSection
  role="weather"
  title="Weather (optional)"
  lead="With temperatures, usage is normalized, so that a mild winter is not taken for savings."
  add="Add weather…"
  addMore="Add more weather…"
  onremove={remove}
>
  {#if known.weather}
    <TemperatureFields
      name="the weather"
      file={known.weather}
      fileNames={namesOf('weather')}
      plan={weather}
      onchange={(given) => form.choose('weather', given)}
    >
      {#if needsStations && known.tracking && known.bills}
        <ColumnSelect
          label="Station in the tracking table"
          none="None"
          file={known.tracking}
          value={weather.customerStation ??
            known.tracking.columns.find(({ name }) => matchKey(name) === matchKey(weather.station ?? ''))?.name}
          onchange={(customerStation) => form.choose('weather', { customerStation })}
        />
        <ColumnSelect
          label="Station in the bills"
          none="None"
          file={known.bills}
          value={weather.billsStation}
          onchange={(billsStation) => form.choose('weather', { billsStation })}
        />
        <Select
          label="Customers with no station"
          value={weather.defaultStation}
          options={[{ value: undefined, label: 'Are set aside' }, ...optionsOf(stations)]}
          onchange={(defaultStation) => form.choose('weather', { defaultStation })}
        />
      {/if}
      {#snippet more()}
        <NumberField
          label="Fixed heating base (°F)"
          {...base}
          value={weather.heatingBase}
          onchange={(heatingBase) => form.choose('weather', { heatingBase })}
        />
        {#if fuelOf({ ...study.plan, ...answers.changes }) !== 'gas'}
          <NumberField
            label="Fixed cooling base (°F)"
            {...base}
            value={weather.coolingBase}
            onchange={(coolingBase) => form.choose('weather', { coolingBase })}
          />
        {/if}
      {/snippet}
    </TemperatureFields>
  {/if}
</FileSection>

{#if known.weather || known.typicalYear}
  <FileSection
    role="typicalYear"
    title="Typical year (optional)"
    lead="Without one, a normal year is the average of each station’s record."
    add="Add a typical year…"
    addMore="Add another station’s…"
    onremove={remove}
  >
    {#if known.typicalYear}
      <TemperatureFields
        name="the typical year"
        file={known.typicalYear}
        fileNames={namesOf('typicalYear')}
        plan={typicalYear}
        onchange={(given) => form.choose('typicalYear', given)}
      />
    {/if}
  </FileSection>
{/if}

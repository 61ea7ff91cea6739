<!-- @component The optional part of the form: observed weather, and a typical year. -->
<script lang="ts">
  import type { BillsFiles } from '@shared/queries/bills'
  import { type FileSummary, withoutRole } from '@shared/workspace'
  import Disclosure from '../../../components/Disclosure.svelte'
  import NumberField from '../../../components/NumberField.svelte'
  import { optionsOf } from '../../../components/options'
  import Select from '../../../components/Select.svelte'
  import { editInputs } from '../../../state/review.svelte'
  import { study } from '../../../state/study.svelte'
  import ColumnSelect from './ColumnSelect.svelte'
  import type { BillsDraft } from './draft.svelte'
  import FileSection from './FileSection.svelte'
  import SourceFields from './SourceFields.svelte'
  import TemperatureFields from './TemperatureFields.svelte'

  const { files, draft }: { files: BillsFiles; draft: BillsDraft } = $props()
  const { weather, typicalYear } = $derived(draft)
  const stations = $derived(files.weather?.columns.find(({ name }) => name === weather.station)?.values)
  const base = { min: 30, max: 90, whole: true, placeholder: 'Each customer’s best' }

  /** A typical year is of no use without the weather, and goes with it. */
  async function remove({ role }: FileSummary): Promise<void> {
    const { bills } = study.plan
    const rest = role === 'weather' ? undefined : bills?.weather && { ...bills.weather, typicalYear: undefined }
    const files = withoutRole(study.files, role, 'typicalYear')
    await editInputs('Remove the weather', { bills: bills && { ...bills, weather: rest } }, files)
  }
</script>

<FileSection
  role="weather"
  title="Weather (optional)"
  lead="With temperatures, usage is normalized, so that a mild winter is not taken for savings."
  add="Add weather…"
  onremove={remove}
>
  {#if files.weather}
    <div class="fields">
      <TemperatureFields
        file={files.weather}
        plan={weather}
        onchange={(answers) =>
          draft.choose('weather', 'station' in answers ? { ...answers, customerStation: undefined } : answers)}
      />
      {#if weather.station !== undefined && files.tracking}
        <ColumnSelect
          label="Station in the tracking table"
          file={files.tracking}
          value={draft.customerStation}
          onchange={(customerStation) => draft.choose('weather', { customerStation })}
        />
      {/if}
    </div>
    <Disclosure label="More about the weather">
      <div class="fields">
        <NumberField
          label="Fixed heating base (°F)"
          {...base}
          value={weather.heatingBase}
          onchange={(heatingBase) => draft.choose('weather', { heatingBase })}
        />
        {#if draft.bills.fuel !== 'gas'}
          <NumberField
            label="Fixed cooling base (°F)"
            {...base}
            value={weather.coolingBase}
            onchange={(coolingBase) => draft.choose('weather', { coolingBase })}
          />
        {/if}
        {#if stations}
          <Select
            label="Customers with no station"
            value={weather.defaultStation}
            options={[{ value: undefined, label: 'Are set aside' }, ...optionsOf(stations)]}
            onchange={(defaultStation) => draft.choose('weather', { defaultStation })}
          />
        {/if}
        <SourceFields
          sheets={files.weather.sheets}
          source={weather.source}
          onchange={(source) => draft.choose('weather', { source })}
        />
      </div>
    </Disclosure>
  {/if}
</FileSection>

{#if files.weather}
  <FileSection
    role="typicalYear"
    title="Typical year (optional)"
    lead="Without one, a normal year is the average of each station’s record."
    add="Add a typical year…"
    onremove={remove}
  >
    {#if files.typicalYear}
      <div class="fields">
        <TemperatureFields
          typical
          file={files.typicalYear}
          plan={typicalYear}
          onchange={(answers) => draft.choose('typicalYear', answers)}
        />
        <SourceFields
          sheets={files.typicalYear.sheets}
          source={typicalYear.source}
          onchange={(source) => draft.choose('typicalYear', { source })}
        />
      </div>
    {/if}
  </FileSection>
{/if}

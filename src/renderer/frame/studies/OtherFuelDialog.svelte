<!-- @component Copies the study for the other fuel, and asks only for what differs: its columns, bills and unit. -->
<script lang="ts">
  import { areDistinct } from '@shared/agreed-plan/match-columns'
  import { counted } from '@shared/format'
  import {
    fuelColumns,
    fuelTitles,
    fuelUnits,
    otherFuel,
    otherFuelPlan,
    studiedFuel,
    suggestFuelColumns
  } from '@shared/project/other-fuel'
  import { freeName, namesProblem } from '@shared/project/studies'
  import { fuelIn, unitIn } from '@shared/units'
  import { type FileSummary, withFiles, withoutRole } from '@shared/workspace'
  import { SvelteMap } from 'svelte/reactivity'
  import ColumnMatches from '../../components/ColumnMatches.svelte'
  import Dialog from '../../components/Dialog.svelte'
  import Effects from '../../components/Effects.svelte'
  import Notice from '../../components/Notice.svelte'
  import { optionsOf } from '../../components/options'
  import Select from '../../components/Select.svelte'
  import { currentColumns } from '../../state/columns'
  import { pickFiles } from '../../state/files'
  import { query } from '../../state/query.svelte'
  import { study } from '../../state/study.svelte'
  import { view } from '../../state/view.svelte'
  import { addStudy, copyableDecisions } from './commands.svelte'
  import NewNames from './NewNames.svelte'

  const { onclose }: { onclose: () => void } = $props()
  const { plan, all, place } = study
  const fuel = otherFuel(plan)
  let own = $state(study.name || fuelTitles[studiedFuel(plan)])
  let added = $state(
    freeName(
      fuelTitles[fuel],
      all.map(({ name }) => name)
    )
  )
  const nameProblem = $derived(namesProblem([...all.map(({ name }) => name).with(place, own), added]))

  const known = currentColumns()
  const info = $derived(known.value ?? [])
  const wanted = fuelColumns(plan)
  const suggested = $derived(suggestFuelColumns(plan, info))
  const chosen = new SvelteMap<string, string | null>()
  const columns = $derived(
    wanted.map((name) => ({ name, match: chosen.get(name) ?? suggested.get(name), isNeeded: true }))
  )
  const matches = $derived(new Map(columns.flatMap(({ name, match }) => (match === undefined ? [] : [[name, match]]))))
  const candidates = $derived(
    info.filter(({ name, type }) => type === 'number' && !wanted.includes(name)).map(({ name }) => name)
  )

  const inSameFiles = query('billsForFuel', () => plan.bills && { fuel })
  let picked: FileSummary[] | undefined = $state.raw()
  const sameBills = $derived(picked ? null : inSameFiles.value)
  const files = $derived(
    plan.bills && !sameBills ? withFiles(withoutRole(study.files, 'bills'), 'bills', picked ?? []) : study.files
  )
  const inNewFiles = query(
    'billsForFuel',
    () => picked && { fuel },
    () => plan,
    () => files
  )
  const billed = $derived(picked ? inNewFiles.value : sameBills)
  const bills = $derived(billed?.bills ?? (plan.bills && { ...plan.bills, fuel: undefined, rows: undefined }))

  let chosenUnit: string | undefined = $state()
  const namedUnit = $derived(
    [...matches.values()]
      .map((name) => unitIn(name)?.name)
      .find((name) => fuelIn(name) === fuel || fuelUnits[fuel].includes(name ?? ''))
  )
  const unit = $derived(chosenUnit ?? namedUnit ?? billed?.unit ?? fuelUnits[fuel][0])

  const moved = $derived(otherFuelPlan(plan, info, { matches, unit, bills }))
  let withDecisions = $state(false)
  const hasBills = $derived(!plan.bills || Boolean(picked ?? sameBills))
  const ready = $derived(
    !nameProblem &&
      matches.size === wanted.length &&
      areDistinct(columns) &&
      hasBills &&
      !inSameFiles.pending &&
      !inNewFiles.pending
  )

  async function pickBills(): Promise<void> {
    picked = (await pickFiles('bills', { from: 'dialog' })) ?? picked
  }

  async function add(): Promise<void> {
    const next = { name: added, files, plan: moved.plan }
    const decisions = withDecisions ? await copyableDecisions(all[place], next) : []
    if (!decisions) return
    addStudy('Add the other fuel', own, decisions.length > 0 ? { ...next, plan: { ...next.plan, decisions } } : next)
    view.step = plan.bills ? 'data' : 'model'
    onclose()
  }
</script>

<Dialog title="Add the other fuel" width={720} {onclose}>
  <p>The new study starts as a copy of this one, for {fuel}. They share their files, and go into one report.</p>
  <NewNames bind:own bind:added>
    <Select
      label="Its unit"
      value={unit}
      options={optionsOf([...new Set([...fuelUnits[fuel], unit])])}
      onchange={(choice) => (chosenUnit = choice)}
    />
  </NewNames>
  {#if nameProblem}<Notice tone="warning">{nameProblem}</Notice>{/if}
  {#if wanted.length > 0}
    <ColumnMatches headings={['This study’s column', `For ${fuel}`]} {columns} {candidates} {chosen} />
  {/if}
  {#if plan.bills && !inSameFiles.pending}
    <div class="row tight">
      <p>
        {#if picked}Its bills are in {picked.length === 1 ? picked[0].name : counted(picked.length, 'file')}.
        {:else if sameBills}This study’s files of bills hold {fuel} too, and will be used.
        {:else}This study’s files of bills hold no {fuel}.{/if}
      </p>
      <button class="small" onclick={pickBills}>
        {hasBills ? 'Choose other bills…' : `Choose the ${fuel} bills…`}
      </button>
    </div>
  {/if}
  <Effects
    kept={['The way that participants are marked, the design, who is eligible and the scenarios']}
    changed={[]}
    dropped={moved.dropped}
  />
  {#if plan.decisions?.length}
    <label class="row tight">
      <input type="checkbox" bind:checked={withDecisions} />
      Copy the decisions about customers too, but for corrections of this fuel’s figures
    </label>
  {/if}
  {#snippet actions()}
    <button onclick={onclose}>Cancel</button>
    <button class="primary" disabled={!ready} onclick={add}>Add the study</button>
  {/snippet}
</Dialog>

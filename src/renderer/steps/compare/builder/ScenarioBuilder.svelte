<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import { addScenario } from '@shared/scenarios/edits'
  import { methodOf } from '@shared/compare/rows'
  import { withCutoffsTied } from '@shared/scenarios/fixed-cutoffs'
  import { batteryRules } from '@shared/scenarios/standard-set'
  import { suggestedName } from '@shared/scenarios/words'
  import { robustEstimators } from '@shared/estimators'
  import { type ScenarioMethod, type Estimator, estimators, type Scenario, type Step } from '@shared/plan/scenario'
  import { untrack } from 'svelte'
  import Dialog from '../../../components/Dialog.svelte'
  import Disclosure from '../../../components/Disclosure.svelte'
  import Field from '../../../components/Field.svelte'
  import Select from '../../../components/Select.svelte'
  import { study } from '../../../state/study.svelte'
  import Tuning from '../robust/Tuning.svelte'
  import { editScenario } from '../scenario-edits'
  import { draftLacks, firstRuleFor, tidy } from './draft'
  import Preview from './Preview.svelte'
  import StepEditor from './StepEditor.svelte'

  interface Props {
    /** The scenario to start from, and whether the result takes its place. */
    from?: Scenario
    replaces?: boolean
    onsaved: (name: string) => void
    onclose: () => void
  }
  const { from, replaces = false, onsaved, onclose }: Props = $props()

  let draft: ScenarioMethod = $state.raw(
    untrack(() => (from ? methodOf(from) : { steps: [{ rules: [firstRuleFor(study.plan)] }] }))
  )
  let name = $state(untrack(() => (from && replaces && from.name !== suggestedName(from) ? from.name : '')))
  let tried = $state(false)
  const { steps = [], estimator = 'ols' } = $derived(draft)
  const method = $derived(withCutoffsTied(tidy(draft), study.plan.model))
  let isTuningValid = $state(true)
  const lack = $derived(
    draftLacks(draft) ?? (isTuningValid ? undefined : 'The constants must rise from first to last.')
  )
  const fits = estimators.map((value) => ({
    value,
    label: value === 'ols' ? 'Least squares' : `Robust: ${robustEstimators[value].name}`
  }))

  const setSteps = (next: Step[]): void => void (draft = { ...draft, steps: next })
  const setEstimator = (next: Estimator): void => void (draft = { steps, estimator: next })

  // The button is never disabled, since a field reports what was typed only as the click takes its focus.
  function save({ currentTarget }: { currentTarget: HTMLElement }): void {
    const mistyped = currentTarget.closest('dialog')?.querySelector<HTMLInputElement>('input:invalid')
    tried = true
    if (mistyped?.reportValidity() === false || lack) return
    const scenario = { name, ...method }
    onsaved(from && replaces ? editScenario('Edit a scenario', from, scenario) : add(scenario))
    onclose()
  }

  function add(scenario: Scenario): string {
    const added = addScenario(study.plan, scenario)
    study.edit('Add a scenario', added.changes)
    return added.name
  }
</script>

<Dialog title={replaces ? 'Edit the scenario' : 'Add a scenario'} width={920} {onclose}>
  {#each steps as step, place (place)}
    <StepEditor
      title={steps.length > 1 ? `Screen ${place + 1}${place > 0 ? ', on those who are left' : ''}` : 'Screen'}
      {step}
      onchange={(changed) => setSteps(steps.with(place, changed))}
      onremove={() => setSteps(steps.toSpliced(place, 1))}
    />
  {/each}
  <div class="row tight">
    <button onclick={() => setSteps([...steps, { rules: [firstRuleFor(study.plan)] }])}>
      <Plus size={15} />{steps.length > 0 ? 'Then another screen' : 'A screen'}
    </button>
    {#if steps.length <= 1}
      <button class="quiet" onclick={() => setSteps([{ rules: batteryRules }])}>
        Start from the battery of four diagnostics
      </button>
    {/if}
  </div>
  <div class="columns" style:--column="280px">
    <Select
      label={steps.length > 0 ? 'Fit what is left by' : 'Fit by'}
      hint={estimator === 'ols' ? undefined : robustEstimators[estimator].explanation}
      value={estimator}
      options={fits}
      onchange={setEstimator}
    />
    <Field label="Name">
      <input bind:value={name} maxlength="200" placeholder={lack ? '' : suggestedName(method)} />
    </Field>
  </div>
  {#if estimator !== 'ols'}
    <Disclosure label="Tuning constants">
      <Tuning
        {estimator}
        tuning={draft.tuning}
        onchange={(tuning) => (draft = { ...draft, tuning })}
        oncheck={(isValid) => (isTuningValid = isValid)}
      />
    </Disclosure>
  {/if}
  {#snippet actions()}
    <Preview scenario={method} {lack} {tried} />
    <button onclick={onclose}>Cancel</button>
    <button class="primary" onclick={save}>{replaces ? 'Save' : 'Add'}</button>
  {/snippet}
</Dialog>

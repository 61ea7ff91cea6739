<!-- @component Bootstraps a scenario. What is run is kept in the plan, so that a replay repeats it. -->
<script lang="ts">
  import {
    bootstrapDefaults,
    type BootstrapMethod,
    intervalBootstrap,
    leastDraws,
    methodOf,
    plannedBootstrap,
    usualBootstrap
  } from '@shared/bootstrap'
  import { isRobust, isScreened, isUntreated } from '@shared/scenarios/words'
  import { type Bootstrap, mostDraws } from '@shared/plan/bootstrap'
  import type { BootstrapOutcome } from '@shared/queries/robust'
  import type { Scenario } from '@shared/plan/scenario'
  import { defaultSeed } from '@shared/plan/seed'
  import Busy from '../../../components/Busy.svelte'
  import Card from '../../../components/Card.svelte'
  import Disclosure from '../../../components/Disclosure.svelte'
  import NumberField from '../../../components/NumberField.svelte'
  import Results from '../../../components/Results.svelte'
  import Segmented from '../../../components/Segmented.svelte'
  import { type Live, query } from '../../../state/query.svelte'
  import { study } from '../../../state/study.svelte'
  import BootstrapResults from './BootstrapResults.svelte'

  /** `interval` is the row's own bootstrap. The panel shows that very one, so Cancel stops it for both. */
  const { scenario, interval }: { scenario: Scenario; interval: Live<BootstrapOutcome> | undefined } = $props()
  const methods: { label: string; value: BootstrapMethod }[] = [
    { label: 'Cases', value: 'cases' },
    { label: 'Subsamples', value: 'subsample' }
  ]

  const size = query(
    'sampleSize',
    () => null,
    () => study.fitPlan
  )
  let preferred: BootstrapMethod = $state('cases')
  const bootstrap = $derived(
    plannedBootstrap(study.plan, scenario, preferred) ??
      plannedBootstrap(study.plan, scenario, 'cases') ??
      (size.value === undefined ? undefined : intervalBootstrap(study.plan, scenario, size.value)) ??
      plannedBootstrap(study.plan, scenario, 'subsample')
  )
  const method = $derived(bootstrap && methodOf(bootstrap))
  /** A screen or a robust fit always has its cases bootstrap, which gives its interval. */
  const isOptional = $derived(method === 'subsample' || isUntreated(scenario))
  const optional = query(
    'bootstrap',
    () => (bootstrap && isOptional ? { bootstrap } : undefined),
    () => ({ ...study.fitPlan, scenarios: [scenario] })
  )
  const outcome = $derived(isOptional ? optional : interval)
  const rerun = $derived(
    [...(isScreened(scenario) ? ['the screen'] : []), isRobust(scenario) ? 'the robust fit' : 'the fit'].join(' and ')
  )

  /** Puts `next` in the plan in place of `old`. */
  function put(label: string, old: Bootstrap | undefined, next: Bootstrap | undefined): void {
    const bootstraps = [...(study.plan.bootstraps ?? [])]
    const place = old ? bootstraps.indexOf(old) : -1
    bootstraps.splice(place < 0 ? bootstraps.length : place, 1, ...(next ? [next] : []))
    study.edit(label, { bootstraps: bootstraps.length > 0 ? bootstraps : undefined })
  }

  function run(chosen: BootstrapMethod): void {
    preferred = chosen
    if (plannedBootstrap(study.plan, scenario, chosen) || (chosen === 'cases' && !isUntreated(scenario))) return
    put('Add a bootstrap', undefined, usualBootstrap(study.plan, scenario, size.value ?? 0, chosen))
  }

  const change = (changes: Partial<Bootstrap>): void =>
    put('Change a bootstrap', bootstrap, bootstrap && { ...bootstrap, ...changes })
  const remove = (): void => put('Remove a bootstrap', bootstrap, undefined)

  /** One that never finished leaves the plan, or the workbook would run it again. */
  function cancel(): void {
    if (isOptional && optional.value?.method !== method) remove()
    else outcome?.cancel()
  }
</script>

{#snippet actions()}
  {#if method}<Segmented label="Bootstrap method" value={method} options={methods} onchange={run} />{/if}
{/snippet}

<Card
  title="Bootstrap"
  lead="Redraws the customers many times and reruns {rerun} on each draw, to see how much the answer wobbles."
  {actions}
>
  {#if !bootstrap}
    <div class="row tight">
      <button disabled={size.value === undefined} onclick={() => run('cases')}>Bootstrap by cases</button>
      <button disabled={size.value === undefined} onclick={() => run('subsample')}>Bootstrap by subsamples</button>
      <span class="small muted">
        Cases are drawn with replacement; a subsample leaves a fifth of the customers out.
      </span>
    </div>
  {:else}
    {#if outcome?.pending}<Busy progress={outcome.progress} oncancel={cancel} />{/if}
    {#if outcome && (outcome.value || !outcome.pending)}
      <Results of={outcome}>{#snippet children(value)}<BootstrapResults outcome={value} />{/snippet}</Results>
    {/if}
    <Disclosure label="Bootstrap options">
      <div class="fields">
        <NumberField
          label="Draws"
          whole
          min={leastDraws(study.plan)}
          max={mostDraws}
          value={bootstrap.replicates ?? bootstrapDefaults.replicates}
          onchange={(replicates) => change({ replicates })}
        />
        {#if method === 'subsample'}
          <NumberField
            label="Share of customers in a draw"
            min={0.01}
            max={0.99}
            value={bootstrap.fraction ?? bootstrapDefaults.fraction}
            onchange={(fraction) => change({ fraction })}
          />
        {/if}
        <NumberField
          label="Seed"
          hint="The same seed gives the same draws."
          whole
          min={0}
          max={1e9}
          value={bootstrap.seed ?? study.plan.seed ?? defaultSeed}
          onchange={(seed) => change({ seed })}
        />
      </div>
      {#if isOptional}
        <div>
          <button class="small" onclick={remove}> Remove this bootstrap </button>
        </div>
      {/if}
    </Disclosure>
  {/if}
</Card>

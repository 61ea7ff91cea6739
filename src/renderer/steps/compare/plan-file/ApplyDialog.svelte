<script lang="ts">
  import { suggestMatches } from '@shared/agreed-plan/match-columns'
  import { planColumns } from '@shared/agreed-plan/plan-columns'
  import { appliedPlan } from '@shared/agreed-plan/applied-plan'
  import { listed, quoted } from '@shared/format'
  import type { Plan } from '@shared/plan/plan'
  import { matchKey } from '@shared/plan/variable'
  import { SvelteMap } from 'svelte/reactivity'
  import Dialog from '../../../components/Dialog.svelte'
  import Notice from '../../../components/Notice.svelte'
  import { optionsOf } from '../../../components/options'
  import Select from '../../../components/Select.svelte'
  import { currentColumns } from '../../../state/columns'
  import { query } from '../../../state/query.svelte'
  import { study } from '../../../state/study.svelte'
  import { view } from '../../../state/view.svelte'
  import Fingerprint from './Fingerprint.svelte'
  import LeftOut from './LeftOut.svelte'

  const { plan, leftOut, onclose }: { plan: Plan; leftOut: string[]; onclose: () => void } = $props()

  const columns = currentColumns()
  const available = $derived((columns.value ?? []).map(({ name }) => name))
  const wanted = $derived(planColumns(plan))
  const suggested = $derived(suggestMatches(wanted, available))
  const chosen = new SvelteMap<string, string>()
  const matches = $derived(new Map([...suggested, ...chosen]))
  const unmatched = $derived(wanted.filter((name) => !matches.has(name)))
  const twice = $derived([...matches.values()].find((column, place, all) => all.indexOf(column) < place))
  const ready = $derived(unmatched.length === 0 && twice === undefined)
  const changes = $derived(appliedPlan(study.plan, plan, matches))

  // Only whether it can be fitted is shown, since the parties may not want to see the result yet.
  const trial = query(
    'scenarioFit',
    () => (ready ? {} : undefined),
    () => ({ ...study.plan, ...changes })
  )

  function statusOf(name: string): { text: string; warns: boolean } {
    const match = matches.get(name)
    if (match === undefined) return { text: 'Not found', warns: true }
    if (matchKey(match) === matchKey(name)) return { text: 'Same name', warns: false }
    return chosen.has(name) ? { text: 'Chosen', warns: false } : { text: 'A guess: check it', warns: true }
  }

  function apply(): void {
    study.edit('Apply a saved plan', changes)
    view.step = 'compare'
    onclose()
  }
</script>

<Dialog title="Apply a saved plan" width={680} {onclose}>
  <p>
    Its model, eligibility and scenarios take the place of this study’s. Your data and decisions stay, and Undo brings
    the rest back.
  </p>
  <LeftOut names={leftOut} />
  <table class="data" aria-label="Matching columns">
    <thead>
      <tr><th scope="col">The plan’s column</th><th scope="col">In this data</th><th scope="col">Match</th></tr>
    </thead>
    <tbody>
      {#each wanted as name (name)}
        {const { text, warns } = $derived(statusOf(name))}
        <tr>
          <td>{name}</td>
          <td>
            <Select
              bare
              label="Column for {name}"
              value={matches.get(name)}
              options={optionsOf(available)}
              onchange={(column) => chosen.set(name, column)}
            />
          </td>
          <td><span class={['badge', { warning: warns }]}>{text}</span></td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if twice !== undefined}
    <Notice tone="warning">{quoted(twice)} is chosen twice. Each of the plan’s columns needs one of its own.</Notice>
  {:else if unmatched.length > 0}
    <p class="muted">Choose a column for {listed(unmatched.map(quoted))}.</p>
  {:else if trial.value?.problem && !trial.pending}
    <Notice tone="warning">{trial.value.problem}</Notice>
  {/if}
  <Fingerprint {plan} label="The plan’s fingerprint" />
  {#snippet actions()}
    <button onclick={onclose}>Cancel</button>
    <button class="primary" disabled={!ready} onclick={apply}>Apply</button>
  {/snippet}
</Dialog>

<style>
  table {
    table-layout: fixed;
    overflow-wrap: anywhere;
  }
  th:last-child {
    width: 140px;
  }
  td :global(select) {
    width: 100%;
  }
</style>

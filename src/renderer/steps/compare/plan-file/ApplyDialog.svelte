<script lang="ts">
  import {
    type Answer,
    answersAtStake,
    appliedPlan,
    effectsOf,
    neededColumns,
    keepingAnswers
  } from '@shared/agreed-plan/applied-plan'
  import { agreedRules } from '@shared/agreed-plan/agreed-rules'
  import { areDistinct, suggestMatches } from '@shared/agreed-plan/match-columns'
  import { planColumns } from '@shared/agreed-plan/plan-columns'
  import { listed, quoted } from '@shared/format'
  import type { Plan } from '@shared/plan/plan'
  import { changedStudy, changesTo } from '@shared/project/history'
  import { SvelteMap, SvelteSet } from 'svelte/reactivity'
  import ColumnMatches from '../../../components/ColumnMatches.svelte'
  import Dialog from '../../../components/Dialog.svelte'
  import Effects from '../../../components/Effects.svelte'
  import Notice from '../../../components/Notice.svelte'
  import { query } from '../../../state/query.svelte'
  import { editInputs } from '../../../state/review.svelte'
  import { study } from '../../../state/study.svelte'
  import { view } from '../../../state/view.svelte'
  import Fingerprint from './Fingerprint.svelte'
  import LeftOut from './LeftOut.svelte'

  const { plan, leftOut, onclose }: { plan: Plan; leftOut: string[]; onclose: () => void } = $props()

  // Months from bills have columns of their own, and a table of months cannot be read as one of customers.
  const panel = $derived(study.plan.bills ? plan.panel : (study.plan.panel ?? plan.panel))
  const known = query(
    'columns',
    () => null,
    () => ({ ...study.fitPlan, panel })
  )
  const candidates = $derived((known.value ?? []).map(({ name }) => name))
  const wanted = $derived(planColumns(plan))
  const needed = $derived(neededColumns(plan))
  const suggested = $derived(suggestMatches(wanted, candidates))
  const chosen = new SvelteMap<string, string | null>()
  const columns = $derived(
    wanted.map((name) => ({
      name,
      match: chosen.has(name) ? (chosen.get(name) ?? undefined) : suggested.get(name),
      isNeeded: needed.includes(name)
    }))
  )
  const matches = $derived(new Map(columns.flatMap(({ name, match }) => (match === undefined ? [] : [[name, match]]))))
  const absent = $derived(wanted.filter((name) => !matches.has(name)))
  const unmatched = $derived(absent.filter((name) => needed.includes(name)))
  const ready = $derived(known.value !== undefined && unmatched.length === 0 && areDistinct(columns))

  const applied = $derived(appliedPlan(study.plan, plan, matches, absent))
  const answers = $derived(answersAtStake(study.plan, applied))
  const givenUp = new SvelteSet<string>()
  const changes = $derived(
    keepingAnswers(
      study.plan,
      applied,
      answers.filter((answer) => !givenUp.has(wordsOf(answer)))
    )
  )
  const next = $derived(changedStudy(study.all[study.place], changes).plan)
  const effects = $derived(effectsOf(study.plan, changesTo(study.plan, next)))

  const wordsOf = ({ key, column }: Answer): string =>
    key === 'missing'
      ? `In ${quoted(column)}, ${listed((study.plan.missing?.[column] ?? []).map(String))} means no data`
      : `Missing cells of ${quoted(column)} become ${study.plan.fill?.[column]}`
  const inOneLine = (labels: string[]): string[] =>
    labels.length > 0 ? [labels.map((label, place) => (place > 0 ? label.toLowerCase() : label)).join('; ')] : []

  // Only whether it can be fitted is shown, since the parties may not want to see the result yet.
  const trial = query(
    'scenarioFit',
    () => (ready ? {} : undefined),
    () => next
  )

  async function apply(): Promise<void> {
    const editing = editInputs('Apply a saved plan', changes)
    onclose()
    if (await editing) view.step = 'compare'
  }
</script>

<Dialog title="Apply a saved plan" width={720} {onclose}>
  <p>Its rules take the place of this study’s. Nothing has changed yet, and Undo will bring everything back.</p>
  <LeftOut names={leftOut} />
  {#if known.problem}
    <Notice tone="problem">{known.problem.message}</Notice>
  {:else}
    <ColumnMatches headings={['The plan’s column', 'In this data']} {columns} {candidates} {chosen} />
  {/if}
  {#if unmatched.length > 0 && !known.problem}
    <p class="muted">Choose a column for {listed(unmatched.map(quoted))}.</p>
  {:else if trial.value?.problem && !trial.pending}
    <Notice tone="warning">{trial.value.problem}</Notice>
  {/if}
  <Effects
    kept={inOneLine(['Your files and decisions', ...effects.kept])}
    changed={inOneLine(effects.changed)}
    dropped={inOneLine(effects.dropped)}
  />
  {#if answers.length > 0}
    <div class="stack tight" role="group" aria-label="Your answers about this data">
      <p><strong>The plan says nothing of these answers of yours.</strong> Those that are ticked stay.</p>
      {#each answers.map(wordsOf) as words (words)}
        <label class="row tight">
          <input
            type="checkbox"
            checked={!givenUp.has(words)}
            onchange={({ currentTarget }) => (currentTarget.checked ? givenUp.delete(words) : givenUp.add(words))}
          />
          {words}
        </label>
      {/each}
    </div>
  {/if}
  <div class="row">
    <Fingerprint {plan} label="The plan’s fingerprint" />
    {#if ready && agreedRules(next) !== agreedRules(plan)}<Fingerprint
        plan={next}
        label="This study’s will differ"
      />{/if}
  </div>
  {#snippet actions()}
    <button onclick={onclose}>Cancel</button>
    <button class="primary" disabled={!ready} onclick={apply}>Apply</button>
  {/snippet}
</Dialog>

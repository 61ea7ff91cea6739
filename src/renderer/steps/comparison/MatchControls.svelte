<!-- @component How matches are chosen, and what becomes of the participants whom they serve badly. -->
<script lang="ts">
  import { doubtSentences, matchingSentence } from '@shared/comparison-group/balance-words'
  import { matchDefaults, type MatchPlan, withMatch } from '@shared/plan/match'
  import type { MatchingSummary } from '@shared/queries/comparison-group'
  import Disclosure from '../../components/Disclosure.svelte'
  import NumberField from '../../components/NumberField.svelte'
  import { saveAnswer } from '../../state/exports'
  import { study } from '../../state/study.svelte'
  import DoubtfulMatches from './DoubtfulMatches.svelte'

  interface Props {
    match: MatchPlan
    /** Absent while the matching is refused. */
    summary?: MatchingSummary
    columns: string[]
  }
  const { match, summary, columns }: Props = $props()
  const within = $derived(match.within ?? [])
  const doubts = $derived(summary ? doubtSentences(summary, match) : {})
  let listing = $state(false)

  const change = (label: string, changes: MatchPlan): void =>
    study.edit(label, withMatch(study.plan, { ...match, ...changes }))

  function toggle(column: string): void {
    const others = within.filter((name) => name !== column)
    change('Change what matches must share', { within: within.includes(column) ? others : [...others, column] })
  }
</script>

{#snippet doubt(sentence: string, key: 'leaveOutPoor' | 'leaveOutUnmatched', whom: string)}
  {const label = $derived(`${match[key] ? 'Keep' : 'Set aside'} ${whom}`)}
  <div class="row tight">
    <span>{sentence}</span>
    <button class="small" aria-label="List {whom}" onclick={() => (listing = true)}>List</button>
    <button class="small" onclick={() => change(label, { [key]: match[key] ? undefined : true })}>{label}</button>
  </div>
{/snippet}

{#if summary}<p>{matchingSentence(summary, match, study.plan.bills !== undefined)}</p>{/if}
{#if doubts.poor}{@render doubt(doubts.poor, 'leaveOutPoor', 'poor matches')}{/if}
{#if doubts.unmatched}{@render doubt(doubts.unmatched, 'leaveOutUnmatched', 'the unmatched')}{/if}
{#if doubts.short ?? doubts.notSeeking}<p class="muted">{doubts.short} {doubts.notSeeking}</p>{/if}

<Disclosure label="How matches are chosen">
  <div class="fields">
    <NumberField
      label="Matches for each participant"
      hint="More give a narrower interval, and are less alike."
      value={match.neighbours ?? matchDefaults.neighbours}
      min={1}
      max={20}
      whole
      required
      onchange={(neighbours) => change('Change the number of matches', { neighbours })}
    />
    <NumberField
      label="A match is poor beyond (%)"
      hint="Its typical difference, as a share of the participant’s usage."
      value={100 * (match.poorAbove ?? matchDefaults.poorAbove)}
      min={0.1}
      required
      onchange={(share = 0) => change('Change what a poor match is', { poorAbove: share / 100 })}
    />
  </div>
  {#if columns.length + within.length > 0}
    <div class="row" role="group" aria-label="A match must have the same">
      <span class="muted">A match must have the same</span>
      {#each new Set([...columns, ...within]) as column (column)}
        <label class="row tight">
          <input type="checkbox" checked={within.includes(column)} onchange={() => toggle(column)} />{column}
        </label>
      {/each}
    </div>
  {/if}
  <div>
    <button class="small" disabled={!summary} onclick={() => saveAnswer('matchesCsv', null, 'Matches', 'csv')}>
      Save every match, with real ids
    </button>
  </div>
</Disclosure>
{#if listing}<DoubtfulMatches onclose={() => (listing = false)} />{/if}

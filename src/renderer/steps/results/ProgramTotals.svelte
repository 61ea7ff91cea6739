<script lang="ts">
  import type { ComparisonRow } from '@shared/compare/rows'
  import { count, percent } from '@shared/format'
  import { confidenceLabel, headlineMeaning, withUnit } from '@shared/headline'
  import type { ProgramResults } from '@shared/queries/program'
  import {
    amountText,
    basisWords,
    estimateText,
    type FigureKey,
    figureKeysOf,
    figureLabel,
    figureLabels,
    intervalText,
    inUnit,
    isEnergy,
    precisionOf,
    resultsWords
  } from '@shared/results/words'
  import type { Cell } from '@shared/table-text'
  import Card from '../../components/Card.svelte'
  import Notice from '../../components/Notice.svelte'
  import Stat from '../../components/Stat.svelte'
  import TableActions from '../../components/TableActions.svelte'
  import { study } from '../../state/study.svelte'
  import Coverage from './Coverage.svelte'

  const { results, row }: { results: ProgramResults; row: ComparisonRow } = $props()
  const { figures, basis } = $derived(results)
  const { plan } = $derived(study)
  const keys = $derived(figureKeysOf(figures))
  const precision = $derived(precisionOf(plan, figures))
  const isPending = $derived(row.interval === 'pending')

  const explanations = $derived<Record<FigureKey, string>>({
    total:
      basis === 'perParticipant'
        ? `A year’s savings per participant, times ${figures.openYears === undefined ? 'the participants' : 'their open days after the start, over 365'}.`
        : 'The realization rate, times the claimed savings.',
    rate:
      basis === 'rate'
        ? `${headlineMeaning(plan).definition} (${headlineMeaning(plan).method})`
        : basis === 'ratioOfSums'
          ? 'The analysed participants’ total measured savings, divided by their total claims.'
          : 'Evaluated savings, divided by the claimed savings.',
    perParticipant:
      basis === 'perParticipant' ? headlineMeaning(plan).definition : 'Evaluated savings, divided by the participants.',
    share: 'The analysed participants’ savings, as a share of their usage before.'
  })

  const cells = (): Cell[][] => [
    ['', 'Estimate', `${confidenceLabel(plan)} lower`, `${confidenceLabel(plan)} upper`],
    ['Participants', figures.participants],
    ['Participants analysed', figures.analysed],
    ...(figures.claimed === null ? [] : [[withUnit('Claimed savings', plan), figures.claimed]]),
    ...keys.map((key) => {
      const { estimate = null, lower = null, upper = null } = figures[key] ?? {}
      return [figureLabel(key, plan), estimate, lower, upper]
    })
  ]
</script>

{#if figures.problem}
  <Notice tone="problem">{figures.problem}</Notice>
{:else}
  <Card title="The program" lead={resultsWords(plan, results).join(' ')}>
    {#snippet actions()}<TableActions label="The program’s results" {cells} />{/snippet}
    <div class="figures" aria-busy={isPending}>
      {#each keys as key (key)}
        {const text = $derived(estimateText(key, figures[key]))}
        <Stat
          large={key === keys[0]}
          label={key === 'rate' && basis === 'ratioOfSums' ? 'Rate (ratio of sums)' : figureLabels[key]}
          value={isEnergy(key) ? inUnit(text, plan) : text}
          detail={intervalText(key, figures[key]) || (isPending ? 'interval pending…' : 'no interval')}
        >
          {explanations[key]}
        </Stat>
      {/each}
      <Stat
        label="Precision"
        value={precision ? `±${percent(precision.precision)}` : '–'}
        detail={precision ? `${precision.isMet ? 'Meets' : 'Does not meet'} ${precision.name}` : '\u00a0'}
      >
        Half the {confidenceLabel(plan)} interval’s width, as a share of the estimate. The usual target, 90/10, is ±10% at
        90% confidence.
      </Stat>
    </div>
    <div class="figures counts">
      {#if figures.claimed !== null}
        <Stat
          label={plan.program?.claimedTotal === undefined ? 'Claimed savings' : 'Claimed savings, as typed'}
          value={inUnit(amountText(figures.claimed), plan)}
        />
      {/if}
      <Stat
        label={plan.program?.participants === undefined ? 'Participants' : 'Participants, as typed'}
        value={count(figures.participants)}
      />
      <Stat label="Participants analysed" value={count(figures.analysed)} />
      {#if results.comparison > 0}<Stat label="Comparison group" value={count(results.comparison)} />{/if}
    </div>
    <p class="small muted">
      {basisWords(plan, results).join(' ')}
      Intervals are at {confidenceLabel(plan)} confidence{row.interval === 'bootstrap'
        ? ', by a bootstrap of the whole scenario'
        : ''}.
    </p>
    <Coverage {results} />
  </Card>
{/if}

<style>
  .figures {
    display: grid;
    grid-template-columns: minmax(max-content, 1.6fr) repeat(4, minmax(max-content, 1fr));
    align-items: end;
    gap: 12px 24px;
  }
  .counts {
    padding-top: 12px;
    border-top: 1px solid var(--line);
  }
  @container main (width < 900px) {
    .figures {
      display: flex;
      flex-wrap: wrap;
    }
  }
</style>

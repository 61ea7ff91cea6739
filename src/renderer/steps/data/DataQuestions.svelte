<!-- @component Asks what the data leaves open that changes the answer. Shows nothing where there is nothing to ask. -->
<script lang="ts">
  import { mixedFuels, usageOfUnknownSpan } from '@shared/design/questions'
  import { chosenKey, withAnswers } from '@shared/design/suggest'
  import { count, percent, quoted } from '@shared/format'
  import type { Plan } from '@shared/plan/plan'
  import type { DataQuestion } from '@shared/queries/data'
  import Card from '../../components/Card.svelte'
  import Notice from '../../components/Notice.svelte'
  import { editProgram } from '../../state/program.svelte'
  import { currentQuestions } from '../../state/questions.svelte'
  import { study } from '../../state/study.svelte'
  import { view } from '../../state/view.svelte'
  import { editChoices } from '../model/options'
  import { missingValues, withFill, withMissing } from './recoding'

  const questions = currentQuestions()
  const unknownSpan = $derived(usageOfUnknownSpan(study.plan))
  const mixed = $derived(mixedFuels(study.plan))

  const answer = ({ key, column }: DataQuestion, changes: () => Partial<Plan> = () => ({})): void =>
    editProgram(`Answer the question about ${column}`, (plan) => ({ ...changes(), answered: withAnswers(plan, key) }))

  const isStated = $derived(study.plan.participant !== undefined)
  const asParticipants = (): Partial<Plan> => (isStated ? { participant: 1 } : {})
  const asComparison = (column: string): Partial<Plan> => (isStated ? { participant: column } : withFill(column, 0))
</script>

{#if mixed}
  <Notice tone="problem">
    {#if mixed.isUnit}
      By its header, {quoted(mixed.column)} is not in {mixed.other}, the study’s unit.
    {:else}
      By their headers, {quoted(mixed.column)} and {quoted(mixed.other)} are in different fuels or units.
    {/if}
    An answer from the two would mean nothing, so none is given. Choose another column, or change the fuel and unit in the
    Data step.
    {#snippet actions()}
      <button class="small" onclick={() => (view.step = 'data')}>Go to Data</button>
      <button
        class="small"
        onclick={() => study.edit('Accept the headers’ units', { answered: withAnswers(study.plan, mixed.key) })}
      >
        The header is wrong: the units are the same
      </button>
    {/snippet}
  </Notice>
{:else if questions.open.length > 0 || unknownSpan || questions.strata}
  <Card title="Before the first result" lead="Your answers change the result. You can revise them later.">
    {#if unknownSpan}
      <div class="row question" role="group" aria-label="What {unknownSpan} holds">
        <p>Is <strong>{unknownSpan}</strong> the month’s total, or its average day’s?</p>
        <button onclick={() => editChoices('Say what usage holds', { monthTotals: true })}>The month’s total</button>
        <button onclick={() => editChoices('Say what usage holds', { monthTotals: false })}>A day’s usage</button>
      </div>
    {/if}
    {#if questions.strata}
      <div class="row question" role="group" aria-label="Strata in {questions.strata}">
        <p><strong>{questions.strata}</strong> looks like strata. Are these rows a sample of the program’s sites?</p>
        <button onclick={() => (view.step = 'data')}>Yes: choose the sampling weights</button>
        <button
          onclick={() =>
            editProgram('Count each row once', (plan) => ({ answered: withAnswers(plan, chosenKey('sampling')) }))}
        >
          No: count each row once
        </button>
      </div>
    {/if}
    {#each questions.open as question (question.key)}
      {const { column, kind } = $derived(question)}
      {const share = $derived(
        `${count(question.count)} of ${count(question.rowCount)} ${study.plan.panel && !study.plan.bills ? 'rows' : 'customers'} (${percent(question.count / question.rowCount)})`
      )}
      <div class="row question" role="group" aria-label="{kind === 'blankClaims' ? 'Blanks' : 'Zeros'} in {column}">
        {#if kind === 'zeros'}
          <p><strong>{column}</strong> is exactly 0 for {share}. Do those zeros mean “no data”?</p>
          <button onclick={() => answer(question, () => withMissing(column, [...missingValues(column), 0]))}>
            No data: leave them out
          </button>
          <button onclick={() => answer(question)}>Real zeros: keep them</button>
        {:else if kind === 'blankClaims'}
          <p><strong>{column}</strong> is blank for {share}. Are they a comparison group, or is their claim unknown?</p>
          <button onclick={() => answer(question, asParticipants)}>Unknown: leave them out</button>
          <button onclick={() => answer(question, () => asComparison(column))}>Comparison group: use 0</button>
        {:else}
          <p>
            <strong>{column}</strong> is 0 for {share}. Are they a comparison group, or participants who claim nothing?
          </p>
          <button onclick={() => answer(question, asParticipants)}>Participants</button>
          <button onclick={() => answer(question, () => asComparison(column))}>Comparison group</button>
        {/if}
      </div>
    {/each}
  </Card>
{/if}

<style>
  .question {
    padding-top: 12px;
    border-top: 1px solid var(--line);
  }
  p {
    flex-basis: 100%;
  }
  button {
    min-width: 200px;
  }
</style>

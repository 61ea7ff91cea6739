<script lang="ts">
  import { count, counted } from '@shared/format'
  import { headlineMeaning } from '@shared/headline'
  import Card from '../../components/Card.svelte'
  import Disclosure from '../../components/Disclosure.svelte'
  import Notice from '../../components/Notice.svelte'
  import Results from '../../components/Results.svelte'
  import { currentQuestions } from '../../state/questions.svelte'
  import { query } from '../../state/query.svelte'
  import { study } from '../../state/study.svelte'
  import BalanceNotice from '../comparison/BalanceNotice.svelte'
  import Attrition from '../data/bills/Attrition.svelte'
  import CoefficientTable from './CoefficientTable.svelte'
  import { equationInWords } from './equation'
  import HeadlineFigures from './HeadlineFigures.svelte'
  import ModelAdvice from './ModelAdvice.svelte'

  const questions = currentQuestions()
  const summary = query(
    'modelSummary',
    () => (questions.waiting ? undefined : null),
    () => study.fitPlan
  )
</script>

<Results of={summary}>
  {#snippet children(fit)}
    <Card>
      <HeadlineFigures plan={study.plan} {fit} />
      <p class="small muted">{headlineMeaning(study.plan).definition}</p>
      <BalanceNotice />
      {#each fit.warnings as { message } (message)}<Notice tone="warning">{message}</Notice>{/each}
    </Card>
    <ModelAdvice />
    {#if fit.leftOut.length > 0 && !study.plan.bills}
      <Card title="{counted(fit.read - fit.used, study.plan.panel ? 'customer' : 'row')} left out">
        <ul class="plain-list small">
          {#each fit.leftOut as cause, index (index)}
            <li><strong class="number">{count(cause.count)}</strong>{cause.label}</li>
          {/each}
        </ul>
        <Disclosure label="Who they are"><Attrition /></Disclosure>
      </Card>
    {/if}
    <Card title="The equation" lead={equationInWords(study.plan)}>
      <CoefficientTable summary={fit} />
    </Card>
    {#if study.plan.bills}<Attrition />{/if}
  {/snippet}
</Results>

<style>
  li {
    display: grid;
    grid-template-columns: 64px minmax(0, 1fr);
    gap: 12px;
  }
  li strong {
    text-align: right;
  }
</style>

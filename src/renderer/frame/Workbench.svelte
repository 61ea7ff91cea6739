<!-- @component An open study: the rail of steps, the headline bar, the current step, and a customer's panel beside it. -->
<script lang="ts">
  import StepPage from '../components/StepPage.svelte'
  import { provideColumns } from '../state/columns'
  import { review } from '../state/review.svelte'
  import { goTo } from '../state/program.svelte'
  import { provideQuestions } from '../state/questions.svelte'
  import { study } from '../state/study.svelte'
  import { view } from '../state/view.svelte'
  import PlanDialogs from '../steps/compare/plan-file/PlanDialogs.svelte'
  import CustomerPanel from '../steps/diagnose/CustomerPanel.svelte'
  import HeadlineBar from './HeadlineBar.svelte'
  import Rail from './Rail.svelte'
  import ReviewDialog from './review/ReviewDialog.svelte'
  import { steps } from './steps'
  import StudyDialogs from './studies/StudyDialogs.svelte'

  provideColumns()
  // A question about this study does not outlive it.
  $effect(() => () => review.open?.settle())
  const questions = provideQuestions()

  const step = $derived(steps[view.step])
</script>

<div class="workbench">
  <Rail />
  <HeadlineBar />
  {#key view.step}
    <main>
      {#if view.step !== 'data' && questions.aboutBills}
        <StepPage
          title={step.title}
          lead="The Data step has a question about the bills, whose answer changes the result."
        >
          <div><button class="primary" onclick={() => goTo('data')}>Go to Data</button></div>
        </StepPage>
      {:else if step.needsModel && (!study.plan.model || questions.blocking)}
        <StepPage
          title={step.title}
          lead={study.plan.model
            ? 'The Model step has a question whose answer changes the result.'
            : 'This step needs a model. Choose a study design first.'}
        >
          <div><button class="primary" onclick={() => goTo('model')}>Go to Model</button></div>
        </StepPage>
      {:else}
        <step.page />
      {/if}
    </main>
  {/key}
  {#if view.customer !== null}
    <aside aria-label="Customer"><CustomerPanel row={view.customer} /></aside>
  {/if}
</div>
<PlanDialogs />
<StudyDialogs />
{#each review.open ? [review.open] : [] as open (open)}<ReviewDialog review={open} />{/each}

<style>
  .workbench {
    display: grid;
    grid-template: 'rail bar bar' 60px 'rail main panel' minmax(0, 1fr) / 164px minmax(0, 1fr) auto;
    height: 100%;
  }
  main {
    position: relative;
    grid-area: main;
    overflow: hidden scroll;
    container: main / inline-size;
  }
  aside {
    position: relative;
    grid-area: panel;
    width: clamp(360px, 28vw, 480px);
    overflow: auto;
    border-left: 1px solid var(--line);
    background: var(--surface);
  }
</style>

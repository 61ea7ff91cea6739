<!-- @component The report has every study's figure, so it waits on the other studies' questions as on the open one's. -->
<script lang="ts">
  import { quoted } from '@shared/format'
  import type { Snippet } from 'svelte'
  import StepPage from '../../components/StepPage.svelte'
  import { questionsAbout } from '../../state/questions.svelte'
  import { study } from '../../state/study.svelte'
  import { view } from '../../state/view.svelte'

  const { children }: { children: Snippet<[isWaiting: boolean]> } = $props()

  const others = study.all
    .filter(({ name }) => name !== study.name)
    .map((first) => {
      const current = (): typeof first => study.all.find(({ name }) => name === first.name) ?? first
      return { name: first.name, current, questions: questionsAbout(current) }
    })
  // A study without a model has no figure to get wrong.
  const withFigures = $derived(others.filter(({ current }) => current().plan.model))
  const blocked = $derived(withFigures.find(({ questions }) => questions.blocking))

  function open({ name, questions }: (typeof others)[number]): void {
    view.step = questions.aboutBills ? 'data' : 'model'
    study.switchTo(study.all.findIndex((one) => one.name === name))
  }
</script>

{#if blocked}
  <StepPage title="Report" lead="The study {quoted(blocked.name)} has a question whose answer changes its result.">
    <div><button class="primary" onclick={() => blocked && open(blocked)}>Go to the question</button></div>
  </StepPage>
{:else}
  {@render children(withFigures.some(({ questions }) => questions.waiting))}
{/if}

<!-- @component The current model beside the same with one change, before the user commits to it. -->
<script lang="ts">
  import { counted } from '@shared/format'
  import type { Plan } from '@shared/plan/plan'
  import type { Remedy } from '@shared/queries/model'
  import Dialog from '../../components/Dialog.svelte'
  import Results from '../../components/Results.svelte'
  import { query } from '../../state/query.svelte'
  import { study } from '../../state/study.svelte'
  import CoefficientTable from './CoefficientTable.svelte'
  import { equationInWords } from './equation'
  import HeadlineFigures from './HeadlineFigures.svelte'
  import { optionChanges } from './options'
  import { remedied, remedyName } from './remedies'
  import { withSaved } from './saved-models'

  const { remedy, onclose }: { remedy: Remedy; onclose: () => void } = $props()

  const keys = $derived(optionChanges(study.plan, remedied(study.plan, remedy)))
  const title = $derived(`With ${remedyName(remedy)}`)
  const trialPlan = $derived({ ...study.fitPlan, ...keys })
  const sides = [(): Plan => study.fitPlan, (): Plan => trialPlan].map((plan) => ({
    plan,
    summary: query('modelSummary', () => null, plan)
  }))

  /** Both models are saved, so that Compare and the report can show what the change did. */
  function adopt(): void {
    const withFormer = withSaved(study.plan.savedModels ?? [], study.plan, `Without ${remedyName(remedy)}`)
    study.edit(`Use ${remedyName(remedy)}`, { ...keys, savedModels: withSaved(withFormer, trialPlan, title) })
    onclose()
  }
</script>

<Dialog title="Two models, side by side" width={1180} {onclose}>
  <div class="sides">
    {#each sides as { plan, summary }, index (index)}
      {const name = $derived(index === 0 ? 'Current model' : title)}
      <section class="stack" aria-label={name}>
        <h3>{name}</h3>
        <Results of={summary}>
          {#snippet children(fit)}
            <HeadlineFigures plan={plan()} {fit} />
            <p class="small muted">
              {equationInWords(plan())} The low DFFITS cutoff flags {counted(fit.flagged, 'customer')}.
            </p>
            <CoefficientTable summary={fit} />
          {/snippet}
        </Results>
      </section>
    {/each}
  </div>
  {#snippet actions()}
    <button onclick={onclose}>Keep the current model</button>
    <button class="primary" disabled={!sides[1].summary.value} onclick={adopt}>Use the new model</button>
  {/snippet}
</Dialog>

<style>
  .sides {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 32px;
    min-height: 320px;
  }
  section {
    gap: 12px;
  }
  h3 {
    padding-bottom: 6px;
    border-bottom: 1px solid var(--line);
  }
</style>

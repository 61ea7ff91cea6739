<!-- @component The design that suits the study and why, with the others beside it. -->
<script lang="ts">
  import { designs, isMonthly } from '@shared/design/designs'
  import { type DesignKind, designKinds } from '@shared/plan/choices'
  import type { Proposal } from '@shared/queries/model'
  import Segmented from '../../components/Segmented.svelte'
  import { editDesign } from '../../state/program.svelte'
  import { study } from '../../state/study.svelte'

  const { proposal }: { proposal: Proposal } = $props()

  const chosen = $derived(study.plan.choices?.kind)
  const { kind: recommended, reason } = $derived(proposal.recommendation)
  const byMonths = $derived(isMonthly(chosen ?? recommended))
  const needsClaim = (kind: DesignKind): boolean => designs[kind].required.includes('claimed')
  /** A design is not offered where the program, as stated, rules it out. */
  const isRuledOut = (kind: DesignKind): boolean =>
    study.plan.claimed === undefined
      ? needsClaim(kind) && !needsClaim(recommended)
      : Boolean(designs[kind].compares) && proposal.facts?.comparison === 0
  const others = $derived(
    designKinds.filter(
      (kind) => kind !== recommended && isMonthly(kind) === byMonths && (kind === chosen || !isRuledOut(kind))
    )
  )
  const periods = [
    { value: false, label: 'A year before and after' },
    { value: true, label: 'Month by month' }
  ]

  const choose = (label: string, kind: DesignKind, follows?: boolean): Promise<void> =>
    editDesign(label, ({ choices }) => ({ choices: { ...choices, kind, recommended: follows } }))
  const pick = (kind: DesignKind): Promise<void> => choose(`Choose ${designs[kind].title}`, kind)
</script>

<div role="group" aria-label="Study design" class="designs">
  <button class="tile" aria-pressed={recommended === chosen} onclick={() => pick(recommended)}>
    <span class="row tight">
      <strong>{designs[recommended].title}</strong><span class="badge accent">Recommended</span>
    </span>
    <span class="muted reason">{reason}</span>
  </button>
  <div class="stack tight">
    <div class="row tight">
      {#if study.plan.bills}
        <Segmented
          label="Usage"
          value={byMonths}
          options={periods}
          onchange={(monthly) =>
            choose(monthly ? 'Model each month' : 'Model the year', monthly ? 'monthlyEffects' : 'ratioOfSums', true)}
        />
      {:else}
        <span class="small muted">Other designs</span>
      {/if}
    </div>
    <div class="row tight">
      {#each others as kind (kind)}
        <button class="small" title={designs[kind].summary} aria-pressed={kind === chosen} onclick={() => pick(kind)}>
          {designs[kind].title}
        </button>
      {/each}
    </div>
  </div>
</div>

<style>
  .designs {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(380px, 100%), 1fr));
    align-items: start;
    gap: 8px var(--gap);
  }
  button.tile {
    padding: 10px 14px;
  }
  .reason {
    font-size: 12.5px;
    line-height: 1.4;
  }
</style>

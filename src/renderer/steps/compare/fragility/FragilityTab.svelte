<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import { estimateDecimals } from '@shared/compare/columns'
  import { targetWords } from '@shared/compare/fragility-words'
  import { fullRowOf } from '@shared/compare/rows'
  import { fixed } from '@shared/format'
  import { headlineMeaning } from '@shared/headline'
  import type { FragilityTarget } from '@shared/plan/plan'
  import NumberField from '../../../components/NumberField.svelte'
  import { study } from '../../../state/study.svelte'
  import { comparison } from '../live-comparison.svelte'
  import Finding from './Finding.svelte'

  /** A search refits once for each customer removed, so on a larger sample each waits to be asked for. */
  const searchUnaskedUpTo = 5000

  const reported = $derived(study.plan.fragility ?? [])
  const offers: { title: string; target: FragilityTarget }[] = $derived.by(() => {
    const full = fullRowOf(comparison.rows)
    const ends = (['lower', 'upper'] as const).map((target) => ({
      title: `The interval’s ${target} end: ${fixed(full[target], estimateDecimals(comparison.rows))}`,
      target
    }))
    return [
      ...ends,
      ...(headlineMeaning(study.plan).isRealizationRate ? [{ title: 'Savings as claimed: 1', target: 1 }] : []),
      { title: 'No effect: 0', target: 0 }
    ]
  })

  let asked: FragilityTarget[] = $state.raw([])
  const unasked = $derived((comparison.n ?? Infinity) <= searchUnaskedUpTo ? offers.map(({ target }) => target) : [])
  const targets = $derived([...new Set([...asked, ...unasked, ...reported])])

  const add = (target: FragilityTarget): void => void (asked = [target, ...asked])

  function report(target: FragilityTarget, isWanted: boolean): void {
    // Taken out of the report, it stays on show.
    if (!isWanted && !unasked.includes(target)) asked = [...asked, target]
    const fragility = isWanted ? [...reported, target] : reported.filter((other) => other !== target)
    study.edit(isWanted ? 'Report a target' : 'Drop a target', { fragility: fragility.length ? fragility : undefined })
  }
</script>

<div class="row bottom">
  <NumberField
    label="A threshold, such as a contract’s"
    placeholder="Type, then Enter"
    value={undefined}
    onchange={(target) => target !== undefined && add(target)}
  />
  {#each offers.filter(({ target }) => !targets.includes(target)) as { title, target } (target)}
    <button class="number" onclick={() => add(target)}><Plus size={16} />{title}</button>
  {/each}
</div>
<div class="columns findings">
  {#each targets as target (target)}
    <Finding
      {target}
      title={offers.find((offer) => offer.target === target)?.title ?? `Threshold: ${targetWords(target)}`}
      isReported={reported.includes(target)}
      onreport={(isWanted) => report(target, isWanted)}
    />
  {:else}
    <p class="muted">Choose a target above, or type one.</p>
  {/each}
</div>
<p class="small muted">
  The search removes whoever moves the answer furthest toward the target, refits, and repeats, up to a tenth of the
  customers. It leaves those that you chose to keep.
</p>

<style>
  .findings {
    --column: 440px;
    align-items: start;
  }
</style>

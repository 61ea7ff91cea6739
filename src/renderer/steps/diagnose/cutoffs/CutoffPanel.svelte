<!-- @component The cutoffs of the plot in view. -->
<script lang="ts">
  import type { FlagRule } from '@shared/diagnose/scatter'
  import { listed } from '@shared/format'
  import type { FlagEffect } from '@shared/queries/diagnose'
  import Explain from '../../../components/Explain.svelte'
  import Segmented from '../../../components/Segmented.svelte'
  import { explorationOf } from '../exploration.svelte'
  import type { Level, Plot, Setting } from '../plots/plot'
  import AllCutoffs from './AllCutoffs.svelte'
  import type { AdjustableRule } from './cutoff-options'
  import CutoffControl from './CutoffControl.svelte'
  import { sparedNames } from './effect-words'

  interface Props {
    plot: Plot
    setting: Setting
    /** The plot's rules; while a line is dragged, with that line where the pointer is. */
    rules: FlagRule[]
    effects: FlagEffect[] | undefined
    onchange: (rule: AdjustableRule) => void
  }
  const { plot, setting, rules, effects, onchange }: Props = $props()

  const exploration = explorationOf()
  const levels: { value: Level; label: string }[] = [
    { value: 'low', label: 'Low' },
    { value: 'high', label: 'High' }
  ]
  const { screened } = $derived(plot)
  const isOwn = $derived(rules.some((rule) => 'measure' in rule && setting.choices.cutoffs[rule.measure] !== undefined))
  let opened: number | undefined = $state()
  const openedRule = $derived(opened === undefined ? undefined : rules[opened])
  const spared = $derived(sparedNames(effects ?? []))
</script>

<section aria-label="Cutoffs">
  <div class="heading">
    <h2>{screened === undefined ? 'Cutoffs' : 'Screen'}</h2>
    {#if screened === undefined}<Explain term="Low and high cutoffs">
        A low cutoff flags more customers, about 5% even of clean data. A high one flags only the extreme.
      </Explain>{/if}
    {#if 'measure' in rules[0]}
      <Segmented
        label="All cutoffs"
        value={isOwn ? undefined : setting.choices.level}
        options={levels}
        onchange={(level) => exploration.setLevel(level)}
      />
    {/if}
  </div>
  {#each rules as rule, place (place)}
    <CutoffControl {rule} effect={effects?.[place]} {setting} {screened} {onchange} onmore={() => (opened = place)} />
  {/each}
  {#if spared.length > 0}
    <p class="small spared" role="note">
      <strong>Spared:</strong>
      {listed(spared, 2)}. {spared.length > 1 ? 'Each' : 'This group'} alone carries a coefficient.<Explain
        term="Spared groups"
      >
        A small group looks influential because nobody else informs its coefficient, and that is no fault of theirs. Its
        customers are shown as flagged, but scenarios by that diagnostic leave them in. Here: {listed(spared, 12)}.
      </Explain>
    </p>
  {/if}
</section>

{#if openedRule && !('robust' in openedRule)}
  <AllCutoffs rule={openedRule} {setting} {screened} {onchange} onclose={() => (opened = undefined)} />
{/if}

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 8px;
    min-width: 0;
  }
  .spared {
    padding: 6px 8px;
    border-radius: var(--radius-small);
    background: var(--accent-soft);
    line-height: 1.35;
  }
  .heading {
    display: flex;
    align-items: center;
    min-height: 32px;
  }
  .heading > :global([role='radiogroup']) {
    margin-left: auto;
  }
</style>

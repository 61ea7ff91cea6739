<!-- @component One of a plot's rules: its cutoff, whom it flags, and what the headline would be without them. -->
<script lang="ts">
  import type { FlagRule } from '@shared/diagnose/scatter'
  import { flagWords } from '@shared/diagnose/words'
  import { capitalized, count, figure, percent } from '@shared/format'
  import { diagnosticCatalogue, isJudgedBySide, notation, sideNotation } from '@shared/diagnostics'
  import { variableLabel, type Variable } from '@shared/plan/variable'
  import type { FlagEffect } from '@shared/queries/diagnose'
  import Explain from '../../../components/Explain.svelte'
  import NumberField from '../../../components/NumberField.svelte'
  import Select from '../../../components/Select.svelte'
  import { compareToo } from '../../compare/scenario-edits'
  import { explorationOf } from '../exploration.svelte'
  import { isChange } from '../plots/data-plots'
  import type { Setting } from '../plots/plot'
  import { ruleOptions, type AdjustableRule } from './cutoff-options'
  import { byChanceText, groupsText, ruleTitle } from './effect-words'

  interface Props {
    rule: FlagRule
    effect: FlagEffect | undefined
    setting: Setting
    screened?: Variable
    onchange: (rule: AdjustableRule) => void
    onmore: () => void
  }
  const { rule, effect, setting, screened, onchange, onmore }: Props = $props()

  const title = $derived(ruleTitle(rule))
  const bySide = $derived(setting.outline.lopsided && 'measure' in rule && isJudgedBySide(rule.measure, rule.cutoff))
  const rounded = (value: number | null | undefined, digits: number): number | undefined =>
    typeof value === 'number' ? Number(value.toPrecision(digits)) : undefined
</script>

<div class="control small" role="group" aria-label={title}>
  <div class="title">
    <h3 class="truncate" {title}>{title}</h3>
    {#if 'measure' in rule}
      {const diagnostic = $derived(diagnosticCatalogue[rule.measure])}
      <Explain term="{diagnostic.statisticalName}: {diagnostic.name.toLowerCase()}">
        {diagnostic.explanation}
        <span class="muted">As a formula: {diagnostic.formula}. {notation} {bySide ? sideNotation : ''}</span>
      </Explain>
    {/if}
    {#if !('robust' in rule)}
      <button class="link push" aria-label="All cutoffs: {title}" onclick={onmore}>All cutoffs</button>
    {/if}
  </div>
  {#if 'robust' in rule}
    {#if effect}<p class="muted">{capitalized(flagWords(rule, effect.limits))}.</p>{/if}
  {:else}
    <div class={['inputs', { range: 'variable' in rule }]}>
      <Select bare label="Cutoff rule" value={rule} options={ruleOptions(rule, setting, screened)} {onchange} />
      {#if 'measure' in rule && bySide}
        {const { cutoff } = $derived(rule)}
        <NumberField
          bare
          label="Times the low cutoff"
          placeholder="× low"
          min={0}
          value={typeof cutoff === 'object' && 'timesLow' in cutoff ? cutoff.timesLow : undefined}
          onchange={(timesLow) => timesLow !== undefined && onchange({ ...rule, cutoff: { timesLow } })}
        />
      {:else if 'measure' in rule}
        <NumberField
          bare
          label="Cutoff"
          min={0}
          value={typeof rule.cutoff === 'number' ? rule.cutoff : rounded(effect?.limits.cutoff, 3)}
          onchange={(cutoff) => cutoff !== undefined && onchange({ ...rule, cutoff })}
        />
      {:else}
        {const { variable } = $derived(rule)}
        {const unit = $derived(isChange(variable) ? 100 : 1)}
        {const limits = $derived({ min: effect?.limits.min ?? undefined, max: effect?.limits.max ?? undefined })}
        {#each ['min', 'max'] as const as side (side)}
          <NumberField
            label="{side === 'min' ? 'From' : 'To'}{unit === 1 ? '' : ' (%)'}"
            placeholder="No limit"
            value={rounded(limits[side] && limits[side] * unit, side in rule ? 12 : 5)}
            onchange={(value) => onchange({ variable, ...limits, [side]: value && value / unit })}
          />
        {/each}
      {/if}
    </div>
    {#if 'measure' in rule && bySide && effect?.limits.comparison}
      <p class="muted number"><span class="line"></span>{figure(effect.limits.cutoff)} for participants</p>
      <p class="muted number">
        <span class="line dotted"></span>{figure(effect.limits.comparison.cutoff)} for the comparison group
      </p>
    {/if}
    {#if 'variable' in rule && screened && variableLabel(screened) !== variableLabel(rule.variable)}
      <p class="muted">This screen is on another scale than the plot, so it has no line.</p>
    {/if}
  {/if}
  {#if effect}
    <div class="number" role="status">
      <p>
        <strong>{count(effect.customers)} flagged</strong>{#if effect.byChance !== null}<span class="muted">
            , {byChanceText(effect.byChance)} by chance
          </span>{/if}
      </p>
      {#if effect.customers > 0}
        {#if effect.groups.every(({ size }) => size < 0.98 * setting.outline.n) && effect.groups.length > 1}
          {const groups = $derived(groupsText(effect))}
          <p class="muted groups" title={groups}>{groups}</p>
        {/if}
        <p class="muted">
          Answer without them{setting.plan.decisions?.length && !explorationOf().after ? ', before decisions,' : ''}
          <strong class="headline">{figure(effect.headlineWithout)}</strong>
        </p>
        {#if effect.claimedShare !== null}<p class="muted">
            They hold {percent(effect.claimedShare)} of claimed savings
          </p>{/if}
        {#if effect.staying > 0}<p class="muted">{count(effect.staying)} spared or kept stay in</p>{/if}
      {/if}
    </div>
    {#if effect.customers > 0 && !('robust' in rule)}
      <div><button class="link" onclick={() => compareToo({ steps: [{ rules: [rule] }] })}>Add to Compare</button></div>
    {/if}
  {/if}
</div>

<style>
  .control {
    --control-height: 26px;
    display: flex;
    flex-direction: column;
    gap: 2px;
    min-width: 0;
    line-height: 1.35;
  }
  .title {
    display: flex;
    align-items: center;
    white-space: nowrap;
  }
  .title .link {
    padding-left: 8px;
  }
  h3 {
    font-size: 13px;
  }
  .inputs {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 76px;
    gap: 6px;
  }
  .range {
    grid-template-columns: 1fr 1fr;
  }
  .range > :global(select) {
    grid-column: span 2;
  }
  .groups {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .line {
    display: inline-block;
    width: 14px;
    margin-right: 4px;
    border-top: 1.5px dashed var(--accent);
    vertical-align: middle;
  }
  .dotted {
    border-top-style: dotted;
  }
  .headline {
    color: var(--text);
  }
</style>

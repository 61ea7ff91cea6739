<!-- @component What the selected customers amount to, and what can be done with them. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { sizeOf } from '@shared/diagnose/row-set'
  import { count, counted, percent } from '@shared/format'
  import { amountWithUnit, headlineMeaning } from '@shared/headline'
  import { ask, query } from '../../state/query.svelte'
  import { selection } from '../../state/selection.svelte'
  import { study } from '../../state/study.svelte'
  import { toasts } from '../../state/toasts.svelte'
  import { groupsText } from './cutoffs/effect-words'
  import DecisionDialog from './decisions/DecisionDialog.svelte'
  import { mostAtOnce } from './decisions/decisions'
  import { explorationOf } from './exploration.svelte'
  import { compareToo } from '../compare/scenario-edits'

  const exploration = explorationOf()
  const effect = query(
    'selectionEffect',
    () => ({ after: exploration.after, selection: selection.rows }),
    () => study.fitPlan
  )
  /** Those who have left the fit since they were selected do not count. */
  const rows = $derived(effect.pending || !effect.value ? selection.rows : effect.value.rows)
  const size = $derived(sizeOf(rows))
  let deciding = $state(false)

  function canName(): boolean {
    if (size <= mostAtOnce) return true
    toasts.problem(
      `Up to ${counted(mostAtOnce, 'customer')} can be named one by one. To see the answer without more, set a cutoff and add it to Compare from “All cutoffs”.`
    )
    return false
  }

  async function compare(): Promise<void> {
    const ids = canName() && (await ask('idsOfRows', rows, study.fitPlan))
    if (ids) compareToo({ steps: [{ rules: [{ ids }] }] })
  }

  function close(recorded: boolean): void {
    deciding = false
    if (recorded) selection.clear()
  }
</script>

<section aria-label="Selection" aria-busy={effect.pending}>
  <p class="number" role="status">
    <strong>{count(size)} selected</strong>
    {#if effect.value}
      {const { headlineWithout, claimedShare, customers } = $derived(effect.value)}
      <span class={['muted', { stale: effect.pending }]} title={groupsText(effect.value)}>
        {#if customers < size && !effect.pending}({count(size - customers)} already out){/if}
        · answer without them{study.plan.decisions?.length ? ', after your decisions,' : ''}
        <strong class="headline">{amountWithUnit(headlineWithout, headlineMeaning(study.plan))}</strong>
        {#if claimedShare !== null}· {percent(claimedShare)} of claims{/if}
      </span>
    {/if}
  </p>
  <button class="primary small" disabled={effect.pending || size === 0} onclick={() => (deciding = canName())}>
    Decide…
  </button>
  <button class="small" disabled={effect.pending || size === 0} onclick={compare}>Add to Compare</button>
  <button class="icon small" aria-label="Clear the selection" onclick={() => selection.clear()}><X size={16} /></button>
</section>

{#if deciding}<DecisionDialog {rows} action="exclude" onclose={close} />{/if}

<style>
  section {
    position: sticky;
    bottom: 10px;
    z-index: 2;
    display: flex;
    align-items: center;
    align-self: end;
    gap: 8px;
    max-width: 100%;
    padding: 6px 8px 6px 14px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
    font-size: 13px;
  }
  p {
    margin-right: 6px;
  }
  .headline {
    color: var(--text);
  }
</style>

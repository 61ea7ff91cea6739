<!-- @component What would become of one study's plan under other files. -->
<script lang="ts">
  import { areDistinct } from '@shared/agreed-plan/match-columns'
  import { counted } from '@shared/format'
  import type { Plan } from '@shared/plan/plan'
  import { carriedWords, settledPlan } from '@shared/project/carried'
  import { SvelteMap } from 'svelte/reactivity'
  import ColumnMatches from '../../components/ColumnMatches.svelte'
  import Effects from '../../components/Effects.svelte'
  import Notice from '../../components/Notice.svelte'
  import Results from '../../components/Results.svelte'
  import { query } from '../../state/query.svelte'
  import type { Proposal } from '../../state/review.svelte'
  import ChangedCells from './ChangedCells.svelte'

  const { proposal, onplan }: { proposal: Proposal; onplan: (plan: Plan | undefined) => void } = $props()
  const chosen = new SvelteMap<string, string | null>()
  const live = query(
    'carryOver',
    () => ({ anchors: proposal.anchors, matches: [...chosen] }),
    () => proposal.plan,
    () => proposal.files
  )
  const carried = $derived(live.pending || live.problem ? undefined : live.value)
  /** Whether each questioned correction stays. Other matches give other questions, so the answers go with them. */
  const stays = $derived(carried ? new SvelteMap<number, boolean>() : undefined)

  const plan = $derived.by(() => {
    if (!carried || !stays || !areDistinct(carried.columns) || stays.size < carried.changedCells.length)
      return undefined
    return settledPlan(carried, new Set([...stays].flatMap(([decision, isKept]) => (isKept ? [] : decision))))
  })
  $effect(() => onplan(plan))

  const trial = query(
    'scenarioFit',
    () => (plan?.model ? {} : undefined),
    () => plan ?? proposal.plan,
    () => proposal.files
  )
  const problem = $derived(trial.pending ? undefined : (trial.problem?.message ?? trial.value?.problem))
</script>

<Results of={live}>
  {#snippet children(shown)}
    <Effects {...carriedWords(shown)} />
    {#if shown.columns.length > 0}
      <ColumnMatches headings={['A column that is gone', 'Use in its place']} {...shown} {chosen} />
    {/if}
    {#if stays && shown.changedCells.length > 0}<ChangedCells carried={shown} {stays} />{/if}
  {/snippet}
</Results>
{#if problem}
  <Notice tone="warning">There will be no answer until this is put right: {problem}</Notice>
{:else if trial.value?.n && !trial.pending}
  <p class="muted">The model will be fitted to {counted(trial.value.n, 'customer')}.</p>
{/if}

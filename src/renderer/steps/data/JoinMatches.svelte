<script lang="ts">
  import { suggestCombine } from '@shared/design/suggest'
  import { count, counted } from '@shared/format'
  import type { Plan } from '@shared/plan/plan'
  import type { Combine } from '@shared/plan/source'
  import type { JoinSummary } from '@shared/queries/data'
  import Notice from '../../components/Notice.svelte'
  import Results from '../../components/Results.svelte'
  import Stat from '../../components/Stat.svelte'
  import { saveAnswer } from '../../state/exports'
  import { query } from '../../state/query.svelte'
  import { study } from '../../state/study.svelte'
  import CombinedRows from './program/CombinedRows.svelte'

  const { fileName, join }: { fileName: string; join: NonNullable<Plan['join']> } = $props()
  const columns = query('fileColumns', () => ({ role: 'join' as const }))
  const summary = query('joinSummary', () => null)

  const combine = (label: string, combine: Combine | undefined): void =>
    study.edit(label, { join: { ...join, combine } })
</script>

{#snippet combineRows()}
  <button
    class="primary"
    disabled={!columns.value}
    onclick={() => combine('Combine each customer’s measures', suggestCombine(columns.value ?? []))}
  >
    Each row is a measure: combine them by customer
  </button>
{/snippet}

{#snippet unmatched(label: string, side: JoinSummary['customers'])}
  <div>
    <Stat {label} value={count(side.count)} />
    <p class="small muted number">
      {side.ids.map((id) => id || '(blank id)').join(', ')}{side.count > side.ids.length ? ', …' : ''}
    </p>
  </div>
{/snippet}

{#if join.combine && columns.value}<CombinedRows
    combine={join.combine}
    columns={columns.value}
    onchange={combine}
  />{/if}
<Results of={summary} remedy={summary.problem?.code === 'joinIdRepeated' ? combineRows : undefined}>
  {#snippet children({ matched, byLeadingZeros, ambiguous, customers, others })}
    <div class="columns" style:--column="200px">
      <Stat label="Customers matched" value={count(matched)} />
      {@render unmatched('Customers without a match', customers)}
      {@render unmatched(`Rows of ${fileName} not used`, others)}
    </div>
    {#if byLeadingZeros > 0}
      <Notice>
        {counted(byLeadingZeros, 'id')} matched only once leading zeros were ignored (0041207 and 41207). Excel drops them
        when it takes an id for a number.
      </Notice>
    {/if}
    {#if ambiguous > 0}
      <Notice tone="warning">
        {counted(ambiguous, 'id')} would match but for leading zeros, and had more than one candidate. Export both files with
        their ids as text.
      </Notice>
    {/if}
    {#if customers.count + others.count > 0}
      <div class="row">
        <button class="small" onclick={() => saveAnswer('unmatchedIdsFile', null, 'Unmatched', 'csv')}>
          Save all unmatched ids…
        </button>
        {#if customers.count > 0}<span class="small muted">
            A customer without a match has no data in the added columns.
          </span>{/if}
      </div>
    {/if}
  {/snippet}
</Results>

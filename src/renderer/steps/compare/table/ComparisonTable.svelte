<!-- @component A comparison as one table, with its interval chart down the middle. -->
<script lang="ts">
  import { cautionOf, comparisonColumns, estimateLabel, signed } from '@shared/compare/columns'
  import { type ComparisonRow, fullRowOf } from '@shared/compare/rows'
  import { count, counted } from '@shared/format'
  import { confidenceLabel, withUnit } from '@shared/headline'
  import type { Plan } from '@shared/plan/plan'
  import Notice from '../../../components/Notice.svelte'
  import type { LiveComparison } from '../live-comparison.svelte'
  import IntervalMark from './IntervalMark.svelte'
  import { scaleOf } from './scale'
  import TableFoot from './TableFoot.svelte'
  import Ticks from './Ticks.svelte'
  import ScenarioKey from './ScenarioKey.svelte'

  interface Props {
    label: string
    plan: Plan
    of: LiveComparison
    chosen?: ComparisonRow
    onchoose?: (row: ComparisonRow) => void
  }
  const { label, plan, of: comparison, chosen, onchoose }: Props = $props()

  const { rows, stale, interruption } = $derived(comparison)
  const full = $derived(fullRowOf(rows))
  const columns = $derived(new Map(comparisonColumns(plan, rows).map((column) => [column.key, column])))
  const text = (key: string, row: ComparisonRow): string => columns.get(key)?.text(row) ?? ''
  const scale = $derived(
    scaleOf(
      rows.flatMap(({ estimate, lower, upper, formula }) => [
        estimate,
        lower ?? formula?.lower,
        upper ?? formula?.upper
      ])
    )
  )
  const extras = $derived(
    Object.entries({
      claimedRemoved: 'Claims removed',
      ratioOfSums: 'Ratio\u00a0of sums',
      programSavings: withUnit('Program savings', plan)
    }).filter(([key]) => columns.has(key))
  )
</script>

{#snippet interval(row: ComparisonRow)}
  {#if row.lower === null}
    <span class="muted">{row.interval === 'pending' ? 'pending…' : 'none'}</span>
  {:else}
    {text('lower', row)} to {text('upper', row)}
  {/if}<span class="sign">{row.interval === 'bootstrap' ? (row.failedDraws > 0 ? '‡' : '†') : ''}</span>
{/snippet}

{#snippet removed(row: ComparisonRow)}
  {#if row.downweighted && !row.removed}
    <span class="muted">{count(row.downweighted)} weigh less</span>
  {:else}
    {text('removed', row)}
    {#if row.removed && row.removedByGroup.length > 0}
      <span
        class="muted"
        title={row.removedByGroup.map((group) => `${group.label}: ${counted(group.count, 'customer')}`).join('\n')}
      >
        ({count(row.removedByGroup[0].count)})
      </span>
    {/if}
  {/if}
{/snippet}

{#if interruption}
  <Notice>
    {interruption.message}
    {#snippet actions()}<button class="small" onclick={comparison.retry}>Try again</button>{/snippet}
  </Notice>
{/if}
<div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="table-scroll" tabindex="0">
    <table class="data" aria-label={label} aria-busy={comparison.fitting}>
      <thead>
        <tr>
          <th scope="col" style:white-space="nowrap">Scenario<ScenarioKey /></th>
          <th scope="col" class="right">{estimateLabel(plan)}</th>
          <th scope="col" class="chart"><span class="visually-hidden">Interval chart</span><Ticks {scale} /></th>
          <th scope="col" class="right">{confidenceLabel(plan)} interval<span class="sign"></span></th>
          <th scope="col" class="right">Relative precision</th>
          <th scope="col" class="right">Change</th>
          <th scope="col" class="right">
            {full.removedByGroup.length > 0 ? 'Removed' : 'Customers removed'}{#if full.removedByGroup.length > 0}<span
                class="group truncate"
              >
                ({full.removedByGroup[0].label.toLowerCase()})
              </span>{/if}
          </th>
          {#each extras as [key, heading] (key)}<th scope="col" class="right">{heading}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as row, place (place)}
          <tr
            class={[row.kind, { choosable: onchoose, chosen: row === chosen, stale: stale[place] }]}
            onclick={() => onchoose?.(row)}
          >
            <th scope="row" title={row.words}>
              <div class="name">
                {#if onchoose}
                  <button class="truncate" aria-expanded={row === chosen}>{row.name}</button>
                {:else}
                  <span class="truncate">{row.name}</span>
                {/if}
                {#if row.reported}<span class="badge accent">Reported</span>{/if}
                {#if row.mark === 'recommended'}<span class="badge" title="Safest in the rehearsal">★</span>{/if}
                {#if cautionOf(row)}
                  <span class="badge warning" title={cautionOf(row)}>
                    {row.highSavers?.removesSavings ? 'Removes savings' : 'Can miss'}
                  </span>
                {/if}
              </div>
            </th>
            {#if row.estimate === null}
              <td colspan={6 + extras.length} class="muted">
                {row.problem ?? (comparison.fitting ? 'Fitting…' : 'Not worked out.')}
                {#if row.problem && onchoose && row.kind === 'scenario'}Select it to edit or delete it.{/if}
              </td>
            {:else}
              <td class="right estimate">{text('estimate', row)}</td>
              <td class="chart"><IntervalMark {scale} {row} band={full} /></td>
              <td class="right">{@render interval(row)}</td>
              <td class="right">{row.precision === null ? '' : `±${text('precision', row)}`}</td>
              <td class="right">{row.change === null ? '' : signed(text('change', row))}</td>
              <td class="right">{@render removed(row)}</td>
              {#each extras as [key] (key)}<td class="right">{text(key, row)}</td>{/each}
            {/if}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  <TableFoot {label} {plan} {rows} columns={[...columns.values()]} />
</div>

<style>
  table.data tbody :is(th, td) {
    height: 25px;
    padding-block: 2px;
  }
  table.data :is(th, td):not(.chart) {
    padding-inline: 8px;
  }
  table.data thead th {
    padding-top: 0;
  }
  tbody th {
    font-weight: 400;
  }
  .fullSample th,
  .estimate {
    font-weight: 600;
  }
  .name {
    display: flex;
    align-items: center;
    gap: 8px;
    max-width: max(230px, 22cqw);
  }
  .name button,
  .name button:hover:enabled {
    display: block;
    min-height: 0;
    padding: 0;
    border: 0;
    background: none;
    font-weight: inherit;
  }
  .group {
    display: block;
    max-width: 130px;
    margin-left: auto;
    font-weight: 400;
  }
  .badge {
    padding-block: 0;
  }
  .chart {
    position: relative;
    width: 40%;
    min-width: 130px;
  }
  .sign {
    display: inline-block;
    width: 9px;
    color: var(--muted);
  }
</style>

<!-- @component A customer's cells as the file has them, and where each stands among the other customers'. -->
<script lang="ts">
  import { figure, percent } from '@shared/format'
  import type { Decision } from '@shared/plan/decision'
  import { matchKey } from '@shared/plan/variable'
  import type { SourceValue } from '@shared/queries/customer'
  import { columnLabel } from '@shared/report/column-words'
  import { study } from '../../../state/study.svelte'

  const { values, decisions }: { values: SourceValue[]; decisions: Decision[] } = $props()

  const correctionOf = ({ column }: SourceValue): string | number | undefined =>
    decisions
      .filter((decision) => decision.action === 'correct')
      .find((made) => matchKey(made.column) === matchKey(column))?.value

  /** A worked-out figure has more digits than anyone would read. */
  const textOf = ({ text, number }: SourceValue): string => (number && /\.\d{7}/.test(text) ? figure(number) : text)

  const shareText = (share: number): string => (share < 0.001 ? '0.1%' : percent(share, share < 0.01 ? 1 : 0))

  function rankText(percentileRank: number): string {
    if (percentileRank > 0.9) return `top ${shareText(1 - percentileRank)}`
    return percentileRank < 0.1 ? `lowest ${shareText(percentileRank)}` : `above ${percent(percentileRank, 0)}`
  }
</script>

<table class="data" aria-label="Source values">
  <thead>
    <tr><th scope="col">Column</th><th scope="col" class="right">Value and rank</th></tr>
  </thead>
  <tbody>
    {#each values as value (value.column)}
      {const correction = $derived(correctionOf(value))}
      {const { percentileRank, sharedBy } = $derived(value)}
      <tr>
        <th scope="row">{columnLabel(value.column, study.plan)}{value.isMean ? ' (mean)' : ''}</th>
        <td class="value number" title={value.text}>
          {#if correction === undefined}
            {textOf(value)}
          {:else}
            <del class="muted">{textOf(value)}</del> <ins>{correction === '' ? 'no data' : correction}</ins>
          {/if}
          <div class="muted rank">
            {#if typeof percentileRank === 'number'}
              {rankText(percentileRank)}
              <span class={['track', { extreme: Math.abs(percentileRank - 0.5) > 0.475 }]} style:--at={percentileRank}
              ></span>
            {:else if typeof sharedBy === 'number'}
              {sharedBy < 0.001 ? '<0.1%' : shareText(sharedBy)} have this
            {:else if value.number === null || value.text === ''}
              no data
            {/if}
          </div>
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    table-layout: fixed;
  }
  tbody th {
    font-weight: 400;
    line-height: 1.25;
    overflow-wrap: break-word;
  }
  table.data td.value {
    text-align: right;
    overflow-wrap: break-word;
    line-height: 1.25;
  }
  .rank {
    font-size: 11.5px;
    white-space: nowrap;
  }
  .track {
    position: relative;
    display: inline-block;
    width: 56px;
    height: 3px;
    margin: 0 4px 3px 6px;
    border-radius: 2px;
    background: var(--line);
  }
  .track::after {
    content: '';
    position: absolute;
    top: -2px;
    left: calc(var(--at) * 100% - 3.5px);
    width: 7px;
    height: 7px;
    border-radius: 50%;
    background: var(--accent);
  }
  .extreme::after {
    border-radius: 0;
    background: var(--warning);
    rotate: 45deg;
  }
  ins {
    font-weight: 600;
    text-decoration: none;
  }
</style>

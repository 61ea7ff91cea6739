<!-- @component One row of an interval chart, which fills a table's cell. -->
<script lang="ts">
  import type { ComparisonRow } from '@shared/compare/rows'
  import { isRobust } from '@shared/scenarios/words'
  import type { Scale } from './scale'

  interface Props {
    scale: Scale
    row: Pick<ComparisonRow, 'estimate' | 'lower' | 'upper'> & Partial<ComparisonRow>
    /** What is shaded behind the row, with a line at its `estimate`. */
    band?: { lower: number | null; upper: number | null; estimate?: number | null }
  }
  const { scale, row, band }: Props = $props()
  const ends = $derived(row.lower === null ? row.formula : row)
  const shape = $derived(
    row.kind === 'scenario' || !row.kind ? (isRobust(row.scenario ?? {}) ? 'robust' : 'screen') : row.kind
  )
</script>

{#snippet span(kind: string, lower?: number | null, upper?: number | null)}
  {#if typeof lower === 'number' && typeof upper === 'number'}
    <span class={kind} style:left={scale.at(lower)} style:right="calc(100% - {scale.at(upper)})"></span>
  {/if}
{/snippet}

<div class={{ reported: row.reported }} aria-hidden="true">
  {@render span('band', band?.lower, band?.upper)}
  {@render span('centre', band?.estimate, band?.estimate)}
  {@render span(row.lower === null ? 'interval provisional' : 'interval', ends?.lower, ends?.upper)}
  {#if row.estimate !== null}<span class="mark {shape}" style:left={scale.at(row.estimate)}></span>{/if}
</div>

<style>
  div {
    position: absolute;
    inset: 0 10px -1px;
    color: var(--accent);
  }
  .reported {
    color: var(--text);
  }
  span {
    position: absolute;
  }
  .band,
  .centre {
    inset-block: 0;
  }
  .band {
    background: color-mix(in srgb, var(--accent) 11%, transparent);
  }
  .centre {
    border-left: 1px solid color-mix(in srgb, var(--accent) 50%, transparent);
  }
  .interval {
    top: calc(50% - 1px);
    border-top: 2px solid;
  }
  .provisional {
    border-top: 2px dotted var(--line-strong);
  }
  .mark {
    top: 50%;
    width: 9px;
    height: 9px;
    background: currentColor;
    translate: -50% -50%;
  }
  .screen {
    border-radius: 50%;
  }
  .robust {
    rotate: 45deg;
    scale: 0.9;
  }
  .beforeDecisions {
    border: 2px solid;
    background: var(--surface);
  }
</style>

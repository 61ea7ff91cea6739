<!-- @component The attrition as a table in which every count leads to its customers. -->
<script lang="ts">
  import { count } from '@shared/format'
  import type { Attrition, AttritionCause, AttritionCount } from '@shared/queries/bills'
  import type { Cell } from '@shared/table-text'
  import TableActions from '../../../components/TableActions.svelte'

  type Line = AttritionCount & Partial<AttritionCause>
  interface Props {
    attrition: Attrition
    splitBy: string[]
    onlist: (line: Line, group?: number) => void
  }
  const { attrition, splitBy, onlist }: Props = $props()

  const lines: Line[] = $derived([attrition.received, ...attrition.causes, attrition.analysed])
  const cells = (): Cell[][] => [
    ['Cause', 'Step', ...attrition.groups, 'All', 'Remaining'],
    ...lines.map(({ label, stage, byGroup, customers, remaining }) => [label, stage, ...byGroup, customers, remaining])
  ]
</script>

{#snippet amount(line: Line, customers: number, group?: number)}
  <td class="right">
    {#if customers === 0}
      <span class="muted">0</span>
    {:else}
      <button class="link" onclick={() => onlist(line, group)}>{line.stage ? '−' : ''}{count(customers)}</button>
    {/if}
  </td>
{/snippet}

<div>
  <div class="table-scroll">
    <table class="data" aria-label="Attrition">
      <thead>
        <tr>
          <th scope="col">Cause</th>
          <th scope="col">Step</th>
          {#each [...attrition.groups, 'All', 'Remaining'] as heading, index (index)}
            <th scope="col" class="right">{heading}</th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each lines as line (line.key)}
          <tr class={{ total: !line.stage }}>
            <th scope="row">{line.label}</th>
            <td class="muted">{line.stage}</td>
            {#each line.byGroup as customers, group (group)}{@render amount(line, customers, group)}{/each}
            {@render amount(line, line.customers)}
            <td class="right">{count(line.remaining ?? line.customers)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  <div class="row foot">
    <span class="small muted">Click a count to see who they are.</span>
    <TableActions label="Attrition" {cells} {splitBy} />
  </div>
</div>

<style>
  tbody th {
    font-weight: 400;
  }
  .total :is(th, td, button) {
    font-weight: 600;
  }
  .foot {
    justify-content: space-between;
    margin: 6px 0 -6px;
  }
</style>

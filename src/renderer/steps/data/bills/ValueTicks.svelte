<!-- @component Some of the few values of a column. -->
<script lang="ts">
  import type { ColumnValues } from '@shared/plan/bills'
  import { matchKey } from '@shared/plan/variable'
  import type { FileColumns } from '@shared/queries/bills'

  interface Props {
    legend: string
    file: FileColumns<unknown>
    chosen: ColumnValues
    onchange: (chosen: ColumnValues) => void
  }
  const { legend, file, chosen, onchange }: Props = $props()

  const values = $derived(file.columns.find(({ name }) => matchKey(name) === matchKey(chosen.column))?.values ?? [])
  const same =
    (value: string) =>
    (other: unknown): boolean =>
      matchKey(String(other)) === matchKey(value)

  function toggle(value: string): void {
    const others = chosen.among.filter((other) => !same(value)(other))
    onchange({ ...chosen, among: others.length < chosen.among.length ? others : [...others, value] })
  }
</script>

<fieldset>
  <legend class="small muted">{legend}</legend>
  <div class="row">
    {#each values as value (value)}
      <label class="check">
        <input type="checkbox" checked={chosen.among.some(same(value))} onchange={() => toggle(value)} />{value}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    margin-bottom: 6px;
    padding: 0;
    font-weight: 500;
  }
  .row {
    gap: 4px 16px;
  }
</style>

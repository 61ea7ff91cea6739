<!-- @component The period of a table with a row for each customer and month. -->
<script lang="ts">
  import type { ColumnInfo } from '@shared/queries/model'
  import { optionsOf } from '../../../components/options'
  import Select from '../../../components/Select.svelte'
  import { editProgram } from '../../../state/program.svelte'
  import { study } from '../../../state/study.svelte'

  const { columns }: { columns: ColumnInfo[] } = $props()

  const forget = (): void =>
    study.edit('Stop taking rows as months', {
      panel: undefined,
      choices: undefined,
      model: undefined,
      design: undefined
    })
</script>

<div class="fields">
  <Select
    label="Each row’s month"
    value={study.plan.panel?.period}
    options={optionsOf(columns.filter(({ isId }) => !isId).map(({ name }) => name))}
    onchange={(period) => editProgram('Choose the month', ({ panel }) => ({ panel: { ...panel, period } }))}
  />
</div>
<p class="small muted">
  Each row is a customer’s month. <button class="link" onclick={forget}>That is not so</button>
</p>

<!-- @component States the program once, for every later step to read. -->
<script lang="ts">
  import { matchKey } from '@shared/plan/variable'
  import type { QueryAnswer } from '@shared/queries'
  import Card from '../../../components/Card.svelte'
  import Notice from '../../../components/Notice.svelte'
  import { optionsOf } from '../../../components/options'
  import Results from '../../../components/Results.svelte'
  import Select from '../../../components/Select.svelte'
  import { editProgram, isFinishedOnly } from '../../../state/program.svelte'
  import { query } from '../../../state/query.svelte'
  import { study } from '../../../state/study.svelte'
  import { chooseId } from '../reading'
  import CombinedRows from './CombinedRows.svelte'
  import MonthlyRows from './MonthlyRows.svelte'
  import ProgramFields from './ProgramFields.svelte'
  import RowQuestion from './RowQuestion.svelte'
  import StartDate from './StartDate.svelte'
  import StateProgram from './StateProgram.svelte'

  const { billsHint }: { billsHint: QueryAnswer<'looksLikeBills'> | undefined } = $props()

  const { id, combine, panel, bills } = $derived(study.plan)
  const reading = (): typeof study.plan => study.fitPlan
  const file = query('fileColumns', () => ({ role: 'data' as const }), reading)
  const table = query('dataColumns', () => (file.value?.length ? null : undefined), reading)
  const idProblem = $derived(table.value?.idProblem)
  const isFinished = $derived(isFinishedOnly(study.plan))
  const proposal = query('proposal', () => (table.value && !idProblem && !isFinished ? null : undefined), reading)
  const names = $derived((file.value ?? []).map(({ name }) => name))
</script>

{#snippet idField()}
  <Select
    label="Customer id"
    value={names.find((name) => matchKey(name) === matchKey(id ?? '')) ?? id ?? null}
    options={[
      ...optionsOf(names),
      { value: null, label: 'None: number the rows', disabled: Boolean(combine ?? panel) }
    ]}
    onchange={(chosen) => chooseId(chosen ?? undefined)}
  />
{/snippet}

<!-- A file that cannot be read says so in its own card. -->
{#if file.value?.length && !file.problem}
  <Card title="The program">
    {#if proposal.value && !proposal.problem}
      <Results of={proposal}>
        {#snippet children(value)}<ProgramFields proposal={value}>{@render idField()}</ProgramFields>{/snippet}
      </Results>
      <StartDate />
    {:else}
      <div class="fields" aria-busy={table.pending || proposal.pending}>{@render idField()}</div>
      {#if idProblem?.code === 'idRepeated'}
        <RowQuestion problem={idProblem} columns={file.value} {billsHint} />
      {:else if idProblem}
        <Notice tone="problem">{idProblem.message}</Notice>
      {:else if proposal.problem}
        <Notice tone="problem">{proposal.problem.message}</Notice>
      {/if}
    {/if}
    {#if combine}
      <CombinedRows
        {combine}
        columns={file.value}
        onchange={(label, chosen) => editProgram(label, () => ({ combine: chosen }))}
      />
    {:else if panel && !bills}
      <MonthlyRows columns={file.value} />
    {/if}
  </Card>
  {#if isFinished}<StateProgram />{/if}
{/if}

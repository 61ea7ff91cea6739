<!-- @component Who took part: everyone, or those with a claim, a date, a yes, or some values of a column. -->
<script lang="ts">
  import { participantLevels, withAnswers } from '@shared/design/suggest'
  import type { Plan } from '@shared/plan/plan'
  import { isByValue, type Participant, participantColumn } from '@shared/plan/program'
  import { matchKey, variableLabel } from '@shared/plan/variable'
  import type { ColumnInfo } from '@shared/queries/model'
  import type { Option } from '../../../components/options'
  import Select from '../../../components/Select.svelte'
  import { editProgram } from '../../../state/program.svelte'

  const { plan, columns }: { plan: Plan; columns: ColumnInfo[] } = $props()

  const mostLevels = 12
  const { participant, claimed, bills } = $derived(plan)
  const byValue = $derived(participant !== undefined && isByValue(participant) ? participant : undefined)
  const levels = $derived(columns.find(({ name }) => name === byValue?.column)?.levels ?? [])

  function optionsFor(column: ColumnInfo): Option<Participant>[] {
    const { name, type, isDummy, levels = [] } = column
    if (bills && name === participantColumn) return [{ value: name, label: 'Those with a claim or a date of work' }]
    if (column.isPart || (bills && name === 'bills_out_of_line')) return []
    if (isDummy) return levels.length > 1 ? [{ value: name, label: `Those with a yes in ${name}` }] : []
    if (type === 'date') return [{ value: { year: name }, label: `Those with a date in ${name}` }]
    if (byValue?.column === name) return [{ value: byValue, label: `By ${name}` }]
    if (levels.length < 1 || levels.length > mostLevels || name === claimed) return []
    const among = participantLevels(column)
    return [{ value: { column: name, among: among.length > 0 ? among : levels }, label: `By ${name}` }]
  }
  const options = $derived<Option<Participant>[]>([
    { value: 1, label: bills ? 'Everyone in the tracking table' : 'Everyone' },
    ...(claimed === undefined ? [] : [{ value: claimed, label: 'Those with a claim' }]),
    ...columns.flatMap(optionsFor)
  ])

  /** Someone must have taken part, so unticking the last value ticks the rest. */
  const without = <Value,>(level: string, others: Value[]): (Value | string)[] =>
    others.length > 0 ? others : levels.length > 1 ? levels.filter((other) => other !== level) : levels

  /** Saying who took part also says what those without a claim are. */
  function choose(chosen: Participant): void {
    const settled =
      typeof claimed === 'string' ? ['blankClaims', 'zeroClaims'].map((kind) => `${kind}:${matchKey(claimed)}`) : []
    editProgram('Say who took part', (current) => ({
      participant: chosen,
      ...(chosen === claimed && { claimed }),
      answered: withAnswers(current, ...settled)
    }))
  }
</script>

<div class="stack tight">
  <Select
    label="Who took part"
    value={participant}
    placeholder={participant === undefined || isByValue(participant) ? undefined : variableLabel(participant)}
    {options}
    onchange={choose}
  />
  {#if byValue}
    <div class="row levels" role="group" aria-label="Values of {byValue.column} that took part">
      {#each levels as level (level)}
        {const others = $derived(byValue.among.filter((value) => matchKey(String(value)) !== matchKey(level)))}
        {const checked = $derived(others.length < byValue.among.length)}
        <label class="check small">
          <input
            type="checkbox"
            {checked}
            onchange={() => choose({ ...byValue, among: checked ? without(level, others) : [...others, level] })}
          />
          {level}
        </label>
      {/each}
    </div>
  {/if}
</div>

<style>
  .levels {
    gap: 0 12px;
  }
</style>

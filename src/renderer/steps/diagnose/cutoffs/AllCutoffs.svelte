<!-- @component Every usual cutoff of one diagnostic, or screen of one variable, side by side. -->
<script lang="ts">
  import { count, figure, percent } from '@shared/format'
  import { headlineMeaning } from '@shared/headline'
  import type { Variable } from '@shared/plan/variable'
  import type { FlagEffect } from '@shared/queries/diagnose'
  import Dialog from '../../../components/Dialog.svelte'
  import NumberField from '../../../components/NumberField.svelte'
  import type { Option } from '../../../components/options'
  import Results from '../../../components/Results.svelte'
  import Select from '../../../components/Select.svelte'
  import type { TableColumn } from '../../../components/table-column'
  import Table from '../../../components/Table.svelte'
  import { currentColumns } from '../../../state/columns'
  import { query } from '../../../state/query.svelte'
  import { study } from '../../../state/study.svelte'
  import { explorationOf } from '../exploration.svelte'
  import type { Setting } from '../plots/plot'
  import { ruleOptions, type AdjustableRule } from './cutoff-options'
  import { byChanceText, ruleTitle } from './effect-words'

  interface Props {
    rule: AdjustableRule
    setting: Setting
    screened?: Variable
    onchange: (rule: AdjustableRule) => void
    onclose: () => void
  }
  const { rule, setting, screened, onchange, onclose }: Props = $props()

  const exploration = explorationOf()
  const columnsOfData = currentColumns()
  const options = $derived(ruleOptions(rule, setting, screened))
  const effects = query(
    'flagEffects',
    () => ({ after: exploration.after, rules: options.map(({ value }) => value), groupBy: exploration.groupBy }),
    () => study.fitPlan
  )
  const groupings = $derived([
    { value: undefined, label: 'Participation' },
    ...(columnsOfData.value ?? [])
      .filter(({ levels, isId, varies }) => levels && !isId && !varies)
      .map(({ name }) => ({ value: { category: name }, label: name }))
  ])

  type Row = FlagEffect & Option<AdjustableRule>

  function limitsText({ limits: { cutoff, min, max } }: Row): string {
    return cutoff === undefined ? `${figure(min)} to ${figure(max)}` : figure(cutoff)
  }

  function columnsFor(all: FlagEffect[]): TableColumn<Row>[] {
    const [first] = all
    const bySide = all.some(({ limits }) => limits.comparison?.cutoff !== undefined)
    const number = (
      label: string,
      value: (row: Row) => number | null,
      text: (value: number) => string
    ): TableColumn<Row> => ({
      label,
      value,
      text: (row) => (value(row) === null ? '–' : text(value(row) as number)),
      numeric: true
    })
    return [
      { label: 'Rule', value: ({ label }) => label, cell: ruleCell },
      {
        label: bySide ? 'Participants’ cutoff' : 'Cutoff',
        value: (row) => row.limits.cutoff ?? limitsText(row),
        text: limitsText,
        numeric: true
      },
      ...(bySide
        ? [number('Comparison group’s', ({ limits }) => (limits.comparison ?? limits).cutoff ?? null, figure)]
        : []),
      number('Flagged', ({ customers }) => customers, count),
      ...(first.byChance === null ? [] : [number('By chance', ({ byChance }) => byChance, byChanceText)]),
      ...(first.claimedShare === null ? [] : [number('Share of claims', (row) => row.claimedShare, percent)]),
      number(`${headlineMeaning(study.plan).name} without them`, (row) => row.headlineWithout, figure),
      ...first.groups.map(({ label, size }, place) =>
        number(`${label} (of ${count(size)})`, ({ groups }) => groups[place].count, count)
      )
    ]
  }
</script>

{#snippet ruleCell({ label }: Row)}<span style:white-space="nowrap">{label}</span>{/snippet}

{#snippet own(label: string, max: number, ruleOf: (value: number) => AdjustableRule)}
  <NumberField {label} min={1e-12} {max} value={undefined} onchange={(value) => value && onchange(ruleOf(value))} />
{/snippet}

<Dialog title="All cutoffs: {ruleTitle(rule)}" width={880} {onclose}>
  <Results of={effects}>
    {#snippet children(all)}
      <Table
        label="Cutoffs of {ruleTitle(rule)}"
        rows={options.slice(0, all.length).map((option, place) => ({ ...option, ...all[place] }))}
        columns={columnsFor(all)}
        isChosen={({ value }) => JSON.stringify(value) === JSON.stringify(rule)}
        onchoose={({ value }) => onchange(value)}
      >
        {#snippet footnote()}
          Click a row to use it. With everyone in, the answer is {figure(setting.outline.headline)}. Spared and kept
          customers stay in. “By chance” is for a correct model with normal errors.
        {/snippet}
      </Table>
    {/snippet}
  </Results>
  <div class="fields">
    <Select
      label="Count by"
      value={exploration.groupBy}
      options={groupings}
      onchange={(groupBy) => (exploration.groupBy = groupBy)}
    />
    {#if 'variable' in rule}
      {const variable = $derived(screened ?? rule.variable)}
      {@render own('Your own number of SDs', 1000, (sd) => ({ variable, sd }))}
      {@render own('Your own percentile', 50, (percentile) => ({ variable, percentile }))}
    {:else if rule.measure === 'rstudent'}
      {@render own('Your own α', 0.999, (alpha) => ({ ...rule, cutoff: { alpha } }))}
      {@render own('Your own α, divided by n', 0.999, (alpha) => ({ ...rule, cutoff: { alpha, bonferroni: true } }))}
    {:else}
      {@render own('Your own: MADs above the median', 1000, (c) => ({ ...rule, cutoff: { centre: 'median', c } }))}
      {@render own('Your own: SDs above the mean', 1000, (c) => ({
        ...rule,
        cutoff: { centre: 'mean', c }
      }))}
    {/if}
  </div>
  {#snippet actions()}
    <button class="primary" onclick={onclose}>Done</button>
  {/snippet}
</Dialog>

<script lang="ts">
  import { type ComparisonRow, methodOf } from '@shared/compare/rows'
  import { othersNote, splittersOf } from '@shared/compare/subgroups'
  import { confidenceLabel, withUnit } from '@shared/headline'
  import { columnsOf } from '@shared/plan/variable'
  import type { Splitter } from '@shared/queries/compare'
  import type { ProgramResults } from '@shared/queries/program'
  import type { LevelResults } from '@shared/results/figures'
  import { shownGroups } from '@shared/results/shown'
  import { amountText, estimateText, type FigureKey, figureLabels, isEnergy, precisionOf } from '@shared/results/words'
  import { percent } from '@shared/format'
  import Card from '../../components/Card.svelte'
  import Results from '../../components/Results.svelte'
  import type { TableColumn } from '../../components/table-column'
  import { query } from '../../state/query.svelte'
  import { study } from '../../state/study.svelte'
  import GroupPicker from '../compare/variants/GroupPicker.svelte'
  import { analysedColumn, claimedColumn, participantsColumn } from './columns'
  import FigureTable from './FigureTable.svelte'
  import { resultsPlan } from './results-plan'

  const { results, row }: { results: ProgramResults; row: ComparisonRow } = $props()
  const { plan } = $derived(study)
  const whole = $derived(results.figures)
  let splitter: Splitter | undefined = $state.raw(splittersOf(study.plan).at(-1))
  const groups = query('groupResults', () => splitter && { scenario: methodOf(row.scenario), splitter }, resultsPlan)

  /** A figure beside the charted one. Its interval is the same share of it, and is copied with it. */
  function figureColumns(key: FigureKey, label: string): TableColumn<LevelResults>[] {
    if (!whole[key] || (key === 'perParticipant' && !whole.rate)) return []
    const size = whole[key].estimate
    const text = (line: LevelResults): string =>
      isEnergy(key) ? amountText(line[key]?.estimate ?? null, size) : estimateText(key, line[key])
    return [
      {
        label: isEnergy(key) ? withUnit(label, plan) : label,
        numeric: true,
        value: (line) => line[key]?.estimate ?? null,
        text
      },
      ...(['lower', 'upper'] as const).map((end) => ({
        label: `${figureLabels[key]}, ${confidenceLabel(plan)} ${end}`,
        hidden: true,
        value: (line: LevelResults) => line[key]?.[end] ?? null
      }))
    ]
  }

  const after = $derived<TableColumn<LevelResults>[]>([
    {
      label: 'Precision',
      numeric: true,
      value: (line) => precisionOf(plan, line)?.precision ?? null,
      text: (line) => percent(precisionOf(plan, line)?.precision, 0).replace(/^\d/, '±$&')
    },
    ...figureColumns('total', 'Saved'),
    ...figureColumns('perParticipant', 'Each'),
    ...figureColumns('share', 'Of usage')
  ])
  const notesOn = (levels: LevelResults[]): string[] => [
    `Each group is fitted alone${results.comparison > 0 ? ', against the whole comparison group' : ''}, so their savings need not add up to the program’s.`,
    ...(plan.program?.claimedTotal === undefined && plan.program?.participants === undefined
      ? []
      : ['Groups are counted from the data, and not from what you typed.']),
    ...othersNote(levels)
  ]
</script>

<Card
  title="By group"
  lead={splitter ? undefined : 'The same figures for each contractor, year, region or other group.'}
>
  <GroupPicker bind:splitter />
  <Results of={groups}>
    {#snippet children(found)}
      <FigureTable
        label="Results by {found.name}"
        lines={shownGroups(found, row).levels}
        {whole}
        before={[
          { label: found.name.replace(/^year/, 'Year'), value: ({ name }) => name },
          participantsColumn,
          analysedColumn,
          claimedColumn(plan, whole)
        ]}
        {after}
        isWidened={row.interval === 'bootstrap'}
        notes={notesOn(found.levels)}
        splitBy={columnsOf(splitter ?? 0)}
      />
    {/snippet}
  </Results>
</Card>

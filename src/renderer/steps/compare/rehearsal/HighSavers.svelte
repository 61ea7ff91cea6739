<!-- @component Whether each screen removes more high savers from the participants than from the comparison group. -->
<script lang="ts">
  import type { ComparisonRow } from '@shared/compare/rows'
  import { percent } from '@shared/format'
  import { isScreened } from '@shared/scenarios/words'
  import Card from '../../../components/Card.svelte'
  import Table from '../../../components/Table.svelte'
  import type { TableColumn } from '../../../components/table-column'
  import { comparison } from '../live-comparison.svelte'

  const share = (label: string, side: 'participants' | 'comparison'): TableColumn<ComparisonRow> => ({
    label,
    value: ({ highSavers }) => highSavers?.[side] ?? 0,
    text: ({ highSavers }) => percent(highSavers?.[side] ?? 0),
    numeric: true
  })
  const columns: TableColumn<ComparisonRow>[] = [
    { label: 'Screen', value: ({ name }) => name },
    share('Of participants', 'participants'),
    share('Of the comparison group', 'comparison'),
    {
      label: 'Finding',
      value: ({ highSavers }) => (highSavers?.removesSavings ? 'It removes savings' : 'No sign of it')
    }
  ]
  const rows = $derived(comparison.rows.filter(({ scenario, estimate }) => isScreened(scenario) && estimate !== null))
</script>

<Card
  title="High savers removed"
  lead="The comparison group saves nothing, so its high savers are noise. A screen that removes clearly more of them from the participants, and not as many more low savers, is removing savings."
>
  <Table label="High savers removed by each screen" {rows} {columns} />
</Card>

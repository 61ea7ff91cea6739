<!-- @component The rehearsal's figures, and why any row has none. -->
<script lang="ts">
  import { capitalized } from '@shared/format'
  import type { Rehearsal, RehearsedRow } from '@shared/queries/rehearsal'
  import type { Verdict } from '@shared/rehearsal/verdict'
  import { conditionWords, missText, rowName, rowNote } from '@shared/rehearsal/words'
  import Table from '../../../components/Table.svelte'
  import type { TableColumn } from '../../../components/table-column'

  const { rehearsal, verdict }: { rehearsal: Rehearsal; verdict: Verdict | undefined } = $props()

  const columns: TableColumn<RehearsedRow>[] = $derived([
    { label: 'Scenario', value: rowName },
    ...rehearsal.conditions.flatMap((condition, place) =>
      (['miss', 'bias', 'spread'] as const).map((figure): TableColumn<RehearsedRow> => ({
        label: `${capitalized(figure)}, ${conditionWords(condition)}`,
        value: ({ accuracy }) => accuracy[place]?.[figure] ?? null,
        text: ({ accuracy }) => missText(rehearsal, accuracy[place]?.[figure]),
        emphasized: (row) => verdict?.judged.find((judged) => judged.row === row)?.worstAt === place,
        numeric: true,
        hidden: figure !== 'miss'
      }))
    ),
    { label: 'Note', value: (row) => rowNote(row, verdict) }
  ])
</script>

<Table label="Misses in the rehearsal" rows={rehearsal.rows} {columns}>
  {#snippet footnote()}A miss is the typical distance from the planted answer: bias and spread together. Bold is a row’s
    worst.{/snippet}
</Table>

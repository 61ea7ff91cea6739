import { count } from '@shared/format'
import { withUnit } from '@shared/headline'
import type { Plan } from '@shared/plan/plan'
import type { ProgramFigures } from '@shared/results/figures'
import { amountText } from '@shared/results/words'
import type { TableColumn } from '../../components/table-column'

const countColumn = <Key extends string>(label: string, key: Key): TableColumn<Record<Key, number>> => ({
  label,
  numeric: true,
  value: (line) => line[key],
  text: (line) => count(line[key])
})

export const participantsColumn = countColumn('Participants', 'participants')
export const analysedColumn = countColumn('Analysed', 'analysed')

export const claimedColumn = <Line extends Pick<ProgramFigures, 'claimed'>>(
  plan: Plan,
  whole: ProgramFigures
): TableColumn<Line> => ({
  label: withUnit('Claimed', plan),
  numeric: true,
  hidden: plan.claimed === undefined,
  value: ({ claimed }) => claimed,
  text: ({ claimed }) => amountText(claimed, whole.claimed)
})

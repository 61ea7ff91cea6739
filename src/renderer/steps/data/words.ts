import type { ColumnType, DateOrder, DecimalMark, Separator } from '@shared/plan/source'
import type { ColumnProfile, SetAsideReason } from '@shared/queries/data'
import type { Option } from '../../components/options'

export const typeWords: Record<ColumnType, string> = {
  number: 'Number',
  date: 'Date',
  yesNo: 'Yes or no',
  text: 'Text',
  empty: 'Empty'
}
export const separatorWords: Record<Separator, string> = {
  ',': 'Commas',
  ';': 'Semicolons',
  '\t': 'Tabs',
  '|': 'Vertical bars',
  ' ': 'Spaces'
}
export const decimalWords: Record<DecimalMark, string> = { '.': 'Point: 1,234.5', ',': 'Comma: 1.234,5' }
export const dateOrderWords: Record<DateOrder, string> = {
  mdy: 'Month first: 12/31/2024',
  dmy: 'Day first: 31/12/2024'
}

export const setAsideWords: Record<SetAsideReason, string> = {
  title: 'Above the column names',
  units: 'Units',
  header: 'Column names again',
  total: 'Total or other statistic',
  note: 'Note',
  chosen: 'Your choice'
}

export const oddWords: Record<ColumnProfile['odd'][number]['reason'], string> = {
  unreadable: 'Cannot be read, so counts as missing',
  far: 'Far from the rest',
  negative: 'Negative, unlike the rest',
  placeholder: 'May be a code for no data',
  misspelt: 'May be a commoner value, misspelt'
}

export const optionsFrom = <Value extends string>(words: Record<Value, string>): Option<Value>[] =>
  Object.entries<string>(words).map(([value, label]) => ({ value: value as Value, label }))

import type { ColumnInfo } from '@shared/queries/model'
import { createContext } from 'svelte'
import { query, type Live } from './query.svelte'
import { study } from './study.svelte'

const [currentColumns, setColumns] = createContext<Live<ColumnInfo[]>>()

/** The customer table's columns, asked for once and shared by every picker. */
export { currentColumns }

export const provideColumns = (): Live<ColumnInfo[]> =>
  setColumns(
    query(
      'columns',
      () => null,
      () => {
        const { model, design, choices, ratio, include, decisions, confidence, spareGroups, answered, ...reading } =
          study.fitPlan
        return reading
      }
    )
  )

import { hasRow, rowSetOf, sizeOf, toggled, union, type RowSet } from '@shared/diagnose/row-set'
import { study } from './study.svelte'

const nobody = rowSetOf([])

/** The customers who are selected, in every plot and table at once. */
class Selection {
  private chosen = $state.raw({ rows: nobody, rowsKey: '' })

  /** Rows mean other customers once the customer table is read anew, so a selection does not outlive it. */
  readonly rows: RowSet = $derived(this.chosen.rowsKey === study.rowsKey ? this.chosen.rows : nobody)
  readonly size: number = $derived(sizeOf(this.rows))

  has(row: number): boolean {
    return hasRow(this.rows, row)
  }

  choose(rows: RowSet | readonly number[]): void {
    this.chosen = { rows: rows instanceof Uint8Array ? rows : rowSetOf(rows), rowsKey: study.rowsKey }
  }

  add(rows: RowSet): void {
    this.choose(union(this.rows, rows))
  }

  toggle(row: number): void {
    this.choose(toggled(this.rows, row))
  }

  clear(): void {
    this.choose(nobody)
  }
}

export const selection = new Selection()

import { hasRow, rowSetOf, sizeOf, toggled, union, type RowSet } from '@shared/diagnose/row-set'
import { keyOfFiles } from './file-lists'
import { study } from './study.svelte'

const nobody = rowSetOf([])

/** The customers who are selected, in every plot and table at once. */
class Selection {
  private chosen = $state.raw({ rows: nobody, table: '' })

  /** Rows mean other customers once the customer table is read anew, so a selection does not outlive it. */
  private readonly table = $derived(
    JSON.stringify([study.id, keyOfFiles(study.files), study.plan.source, study.plan.combine, study.plan.bills])
  )

  readonly rows: RowSet = $derived(this.chosen.table === this.table ? this.chosen.rows : nobody)
  readonly size: number = $derived(sizeOf(this.rows))

  has(row: number): boolean {
    return hasRow(this.rows, row)
  }

  choose(rows: RowSet | readonly number[]): void {
    this.chosen = { rows: rows instanceof Uint8Array ? rows : rowSetOf(rows), table: this.table }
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

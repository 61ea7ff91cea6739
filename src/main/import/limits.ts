import type { FileRole } from '@shared/workspace'

export interface Limits {
  rows: number
  cells: number
}

export const maxCustomers = 2_000_000
const customerLimits: Limits = { rows: maxCustomers, cells: 64_000_000 }
const recordLimits: Limits = { rows: 12_000_000, cells: 100_000_000 }

/** The data may have a row for each of a customer's months. */
export const limitsOf = (role: FileRole): Limits => (role === 'join' ? customerLimits : recordLimits)

export const maxColumns = 2000
/** Reading a workbook takes up to about eight times its unpacked size in memory. */
export const maxUnpackedBytes = 250e6
/** Text passes through a string, and strings end a little above this. */
export const maxFileBytes = 500e6
/** A row of text is split in one go. */
export const maxRowBytes = 4e6
/** A pass over fewer rows is too quick to pay for other threads. */
export const threadsFromRows = 400_000

import type { SourceFile } from '@main/import/inputs'
import type { TemperaturePlan } from '@shared/plan/bills'

/** A format whose columns have no names, and always stand in the same places. */
export interface KnownLayout {
  name: string
  opening: RegExp
  plan: TemperaturePlan
  /** Readings from this one up mean that there is none. */
  missingFrom?: number
}

const headless = { separator: ',', decimal: '.', headerRow: 0 } as const

const layouts: KnownLayout[] = [
  {
    name: 'an EnergyPlus weather file (EPW)',
    opening: /^\W*LOCATION,/i,
    plan: {
      year: 'Column A',
      month: 'Column B',
      day: 'Column C',
      temperature: 'Column G',
      unit: 'C',
      source: { ...headless, skipRows: [1, 2, 3, 4, 5, 6, 7, 8] }
    },
    missingFrom: 99
  },
  {
    name: 'a GHCN-Daily file',
    opening: /^\W*[A-Z]{2}[A-Z\d]{9},\d{8},[A-Z\d]{4},/,
    plan: {
      station: 'Column A',
      date: 'Column B',
      element: 'Column C',
      temperature: 'Column D',
      unit: 'tenthsC',
      source: headless
    }
  }
]

export const firstLineOf = ({ bytes }: SourceFile): string =>
  Buffer.from(bytes.subarray(0, 200))
    .toString()
    .split(/[\r\n]/)[0]

export const knownLayoutOf = (file: SourceFile): KnownLayout | undefined =>
  layouts.find(({ opening }) => opening.test(firstLineOf(file)))

import { dayOf } from '../calendar'

// A month is a number: twelve times its year, plus 0 for January to 11 for December.

const [firstYear, lastYear] = [1900, 2199]
export const monthCount = 12 * (lastYear + 1)

export const firstDayOf = (month: number): number => dayOf(Math.floor(month / 12), (month % 12) + 1, 1)

/** The same for each month up to the one after the last, for loops over every bill. */
export const firstDays = Int32Array.from({ length: monthCount + 1 }, (_, month) =>
  dayOf(firstYear, month - 12 * firstYear + 1, 1)
)
export const knownDays = { from: firstDays[12 * firstYear], to: firstDays[monthCount] }
export const daysInMonth = 365.2425 / 12

export const lengthOf = (month: number): number => firstDays[month + 1] - firstDays[month]

export function monthOfDay(day: number): number {
  // Months of average length stray from the real ones by only a few days.
  const guess = 12 * 1970 + Math.floor(day / daysInMonth)
  return day < firstDays[guess] ? guess - 1 : day >= firstDays[guess + 1] ? guess + 1 : guess
}

/** "2023-01". */
export const monthName = (month: number): string =>
  `${Math.floor(month / 12)}-${String((month % 12) + 1).padStart(2, '0')}`

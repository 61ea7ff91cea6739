export const day = (iso: string) => Date.parse(iso) / 86_400_000
export const date = (value: number | null) =>
  value === null ? '' : new Date(value * 86_400_000).toISOString().slice(0, 10)
export const csv = (header: string, rows: unknown[][]) => [header, ...rows.map((row) => row.join())].join('\n')

/** °F, seasonal and rough, and never the same two years running. */
export const temperatureOn = (one: number) =>
  Math.round(
    10 *
      (54 -
        24 * Math.cos((2 * Math.PI * (one - day('2021-01-18'))) / 365.25) +
        7 * Math.sin(one * 0.9) +
        4 * Math.sin(one / 23))
  ) / 10

export const daysBetween = (from: string, to: string) =>
  Array.from({ length: day(to) - day(from) }, (_, i) => day(from) + i)

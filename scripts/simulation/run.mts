// npm run simulate [-- NAME... TIMES]: the manual's tables of bias and coverage. TIMES scales the number of programs.
import { basename } from 'node:path'
import type { SimulationStudy } from './tables.mts'

const studies = import.meta.glob<SimulationStudy>('./studies/*.mts', { eager: true, import: 'default' })
const words = process.argv.slice(2)
const names = words.filter((word) => Number.isNaN(Number(word)))
const times = Number(words.find((word) => !names.includes(word)) ?? 1)

for (const [path, study] of Object.entries(studies)) {
  const name = basename(path, '.mts')
  if (names.length > 0 && !names.includes(name)) continue
  console.log(`## ${name}\n`)
  for await (const table of study(times)) console.log(`${table}\n`)
}

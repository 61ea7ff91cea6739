// Writes the example of a whole evaluation, and prints its truth: npx tsx scripts/simulate-weatherization-example.mts
import { writeFileSync } from 'node:fs'
import { simulateWeatherization } from './simulate-weatherization.mts'

const { files, trueRates } = simulateWeatherization()
for (const [name, text] of Object.entries(files)) writeFileSync(`resources/examples/weatherization-${name}.csv`, text)
console.log('True realization rates:', trueRates)

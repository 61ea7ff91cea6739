// Writes the example of a randomized trial, and prints its truth: npx tsx scripts/simulate-reports-example.mts
import { writeFileSync } from 'node:fs'
import { simulateReports } from './simulate-reports.mts'

const { files, trueSavings } = simulateReports()
for (const [name, text] of Object.entries(files)) writeFileSync(`resources/examples/reports-${name}.csv`, text)
console.log('True savings per participant, in kWh a year:', trueSavings)

// node probe.js ACTION DATA PLAN: loads the file, then prints the action's time, processor time and answer.
import type { Inputs } from '@main/import/inputs'
import { readSourceFile } from '@main/import/source-file'
import { readPlanFile } from '@main/project/plan-file'
import { cutoffCurve } from '@main/study/compare/cutoff-curve'
import { scenarioFit } from '@main/study/compare/scenario-fit'
import { customersOf } from '@main/study/sample/customers'
import { summaryOf } from '@main/study/estimates'
import { awaitFragility } from '@main/study/scenarios/fragility'
import { diagnosticOf } from '@main/study/diagnostics'
import { sampleOf } from '@main/study/sample/sample'
import { awaitOutcome } from '@main/study/scenarios/await-outcome'
import { studyOf } from '@main/study/study'
import { standardSet } from '@shared/scenarios/standard-set'
import { diagnosticKeys } from '@shared/diagnostics'
import { setImmediate } from 'node:timers/promises'

const editCounts: Record<string, number> = { edits: 200, fewEdits: 16 }

async function edits(inputs: Inputs, editCount: number) {
  const peaks = [0, 0]
  for (let edit = 0; edit < editCount; edit++) {
    const decisions = [{ id: customersOf(inputs).ids.idAt(edit), action: 'exclude' as const }]
    const study = studyOf({ ...inputs, plan: { ...inputs.plan, decisions } })
    await awaitOutcome(study, { steps: [{ rules: [{ measure: 'dffits', cutoff: 'low' }] }] })
    await setImmediate()
    const half = Math.floor((2 * edit) / editCount)
    peaks[half] = Math.max(peaks[half], process.memoryUsage.rss() / 2 ** 20)
  }
  if (peaks[1] > 1.2 * peaks[0]) throw new Error(`memory grew from ${peaks[0]} MB to ${peaks[1]} MB`)
}

function measures(inputs: Inputs) {
  const study = studyOf(inputs)
  for (const measure of diagnosticKeys) diagnosticOf(study, measure)
  return [diagnosticOf(study, 'cook')[0], diagnosticOf(study, 'covratio')[0]]
}

const actions: Record<string, (inputs: Inputs) => unknown> = {
  curve: (inputs) => void cutoffCurve(studyOf(inputs), 'dfbetas'),
  fragility: async (inputs) => (await awaitFragility(studyOf(inputs), -100)).estimate,
  async standard(inputs) {
    for (const scenario of standardSet) if (!scenario.estimator) await scenarioFit(inputs, scenario)
  },
  edits: (inputs) => edits(inputs, editCounts.edits),
  fewEdits: (inputs) => edits(inputs, editCounts.fewEdits),
  measures
}

async function main([action, data, plan]: string[]) {
  const inputs = { files: [await readSourceFile('data', data)], plan: await readPlanFile(plan) }
  if (action === 'measures') sampleOf(inputs)
  else summaryOf(studyOf(inputs))
  const [start, usage] = [performance.now(), process.cpuUsage()]
  const answer = [(await actions[action](inputs)) ?? []].flat()
  const { user, system } = process.cpuUsage(usage)
  const seconds = [(performance.now() - start) / 1000, (user + system) / 1e6]
  console.log([...seconds.map((total) => total / (editCounts[action] ?? 1)), ...answer].join(' '))
}

void main(process.argv.slice(2))

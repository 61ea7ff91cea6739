// How the scenario that a rehearsal recommends, from one program's file, does on fresh programs of the same kind.
import type { Inputs } from '@main/import/inputs'
import { sourceFile } from '@main/import/source-file'
import { scenarioFit } from '@main/study/compare/scenario-fit'
import { rehearsalOf } from '@main/study/rehearsal/rehearsal'
import { fixed, percent } from '@shared/format'
import type { Plan } from '@shared/plan/plan'
import { verdictOf } from '@shared/rehearsal/verdict'
import { standardSet } from '@shared/scenarios/standard-set'
import { type Random, randomOf } from '../../random.mts'
import { billingModel, programIn, trueRate, type World, worlds } from '../programs.mts'
import { markdownTable } from '../tables.mts'

const programs = { fresh: 1000, rehearsed: 12 }
/** MM would take longer than all the rest together. */
const scenarios = standardSet.filter(({ estimator }) => estimator !== 'mm')
const plan: Plan = { ...billingModel, participant: 'claimed', usageBefore: 'pre', scenarios }

const programOf = (world: World, random: Random): Inputs => ({
  files: [sourceFile('data', 'program.csv', Buffer.from(programIn(world, random)))],
  plan
})

async function trueErrors(world: World, random: Random, count: number): Promise<number[]> {
  const squares = scenarios.map(() => 0)
  for (let program = 0; program < count; program++) {
    const inputs = programOf(world, random)
    for (const [k, scenario] of scenarios.entries()) {
      squares[k] += (((await scenarioFit(inputs, scenario)).headline?.estimate ?? NaN) - trueRate) ** 2
    }
  }
  return squares.map((sum) => Math.sqrt(sum / count))
}

async function simulate(world: World, seed: number, times: number): Promise<string[]> {
  const random = randomOf(seed)
  const errors = await trueErrors(world, random, Math.ceil(programs.fresh * times))
  const chosen: number[] = []
  while (chosen.length < programs.rehearsed * times) {
    const verdict = verdictOf(await rehearsalOf(programOf(world, random), { rate: 1, bySize: true }))
    chosen.push(scenarios.findIndex(({ name }) => name === verdict?.recommended.row.name))
  }
  const best = errors.indexOf(Math.min(...errors))
  const error = Math.sqrt(chosen.reduce((sum, k) => sum + errors[k] ** 2, 0) / chosen.length)
  const counts = scenarios.map((_, k) => chosen.filter((other) => other === k).length)
  const usual = counts.indexOf(Math.max(...counts))
  return [
    `${scenarios[usual].name} (${percent(counts[usual] / chosen.length, 0)})`,
    fixed(error, 3),
    `${fixed(errors[best], 3)} (${scenarios[best].name})`,
    `${fixed(error / errors[best], 2)}×`,
    fixed(errors[0], 3),
    fixed(Math.max(...errors), 3)
  ]
}

export default async function* (times: number): AsyncGenerator<string> {
  const rows: string[][] = []
  for (const [seed, [name, world]] of Object.entries(worlds).entries()) {
    rows.push([name, ...(await simulate(world, seed, times))])
  }
  const headings = ['Program', 'Usually recommended', 'Its error', 'The best', 'Ratio', 'Full sample', 'The worst']
  yield markdownTable('The recommended scenario against the best', headings, rows)
}

// Faults of state depend on the order of clicks. Here one engine lives through a random sequence, with all that it has
// cached, and after each step must answer as one that has only just started.
import { expect, test, vi } from 'vitest'
import { answer } from '@main/engine/answer'
import { customersOf } from '@main/study/sample/customers'
import { planKeys } from '@shared/agreed-plan/keys'
import { parsePlan } from '@shared/plan/parse'
import { randomOf } from '../../../scripts/random.mts'
import { billsWorld } from './bills-world'
import { tableWorld } from './table-world'
import { User } from './user'

const questions = ['fullFit', 'comparisonFits', 'proposal', 'fingerprint']

async function figuresOf(ask, inputs) {
  const figures = {}
  for (const name of questions)
    figures[name] = await ask(name, inputs, null).catch(({ problem, stack }) => problem ?? expect.unreachable(stack))
  return figures
}

async function freshFiguresOf({ files, plan }) {
  vi.resetModules()
  const fresh = await import('@main/engine/answer')
  return figuresOf(fresh.answer, { files: files.map((file) => ({ ...file })), plan: structuredClone(plan) })
}

const keysSeen = new Set<string>()

test.each([
  ['a table', 1, 45, tableWorld],
  ['a table', 2, 45, tableWorld],
  ['bills', 3, 27, billsWorld]
])(
  'random work on a study of %s gives a fresh engine’s figures at every step (seed %i)',
  async (_, seed, steps, world) => {
    const { uniform: random } = randomOf(seed)
    const user = new User(world, random)
    const due = Object.keys(world.edits).sort(() => random() - 0.5)
    const edit = () => user.edit(due.pop() ?? user.pick(Object.keys(world.edits)))
    const changeFiles = () => user.changeFiles(user.pick(Object.keys(world.fileChanges)))
    const moves = {
      edit,
      editTwice: () => [edit(), edit()],
      editThrice: () => [edit(), edit(), edit()],
      changeFiles,
      editAndChangeFiles: () => (user.edit('correct'), changeFiles()),
      undo: user.undo,
      undoTwice: () => [user.undo(), user.undo()],
      redo: user.redo,
      applyPlan: () => user.applyPlan(),
      study: () => (user.history.present.studies.length < 2 ? user.addOtherFuel() : user.switchStudy()),
      reopen: () => (random() < 0.5 ? user.reopen() : user.recover())
    }
    /** The figures that each state of a study had when it was last seen. */
    const seen = new Map()
    const played: string[] = []
    let fitted = 0
    for (let step = 0; step < steps; step++) {
      const move = due.length > 0 && step % 3 === 0 ? 'editThrice' : user.pick(Object.keys(moves))
      const before = user.study
      played.push(move)
      await moves[move]()
      const inputs = user.inputsOf(user.study)
      const figures = await figuresOf(answer, inputs)
      const story = played.join(', ')
      expect(figures, story).toEqual(await freshFiguresOf(inputs))
      expect(figures, story).toEqual(seen.get(move === 'reopen' ? before : user.study) ?? figures)
      seen.set(user.study, figures)

      parsePlan(inputs.plan)
      for (const id of world.neverCustomers) expect(customersOf(inputs).ids.rowOf(id), story).toBe(-1)
      // A change of files may leave too few customers to fit, but never a name that points at nothing.
      expect(['unknownCustomers', 'columnUnknown'], story).not.toContain(figures.fullFit.code)
      if (figures.fullFit.headline) fitted++
      for (const { after } of user.history.past)
        for (const key of Object.keys(after.studies[after.open].plan)) keysSeen.add(key)
    }
    expect(due).toEqual([])
    // Some choices do not go together, and their refusals are compared too. Most steps must still give figures.
    expect(fitted).toBeGreaterThan(0.6 * steps)
  }
)

test('the sequences have used every key of a plan', () => {
  expect(Object.keys(planKeys).filter((key) => !keysSeen.has(key))).toEqual([])
})

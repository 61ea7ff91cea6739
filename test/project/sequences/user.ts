// Does to a project what the window does, through the same history, store, queries and files.
import { join } from 'node:path'
import { answer } from '@main/engine/answer'
import { FileStore } from '@main/project/file-store'
import { readProject, writeProject } from '@main/project/project-file'
import { keepRecovery, readRecovery } from '@main/project/recovery'
import { customersOf } from '@main/study/sample/customers'
import { answersAtStake, appliedPlan, keepingAnswers } from '@shared/agreed-plan/applied-plan'
import { suggestMatches } from '@shared/agreed-plan/match-columns'
import { planColumns } from '@shared/agreed-plan/plan-columns'
import { portablePlan } from '@shared/agreed-plan/portable-plan'
import { withDerivedModel } from '@shared/design/derive'
import { carriedStudy, settledPlan } from '@shared/project/carried'
import { changedStudy, recorded, redone, startHistory, switchedTo, undone, withChanges } from '@shared/project/history'
import { fuelUnits, otherFuel, otherFuelPlan, suggestFuelColumns } from '@shared/project/other-fuel'
import { newFolder } from '../folder'

export class User {
  store = new FileStore()
  history

  constructor(
    private readonly world,
    private readonly random: () => number
  ) {
    const plan = withChanges({ version: 1 }, withDerivedModel({ version: 1, ...world.plan }))
    this.open({ studies: [{ name: 'First', files: world.files, plan }], open: 0 })
  }

  pick = (choices) => choices[Math.floor(this.random() * choices.length)]
  inputsOf = ({ files, plan }) => ({ files: this.store.withBytes(files), plan })

  get study() {
    return this.history.present.studies[this.history.present.open]
  }

  private get content() {
    const { studies, open } = this.history.present
    return { studies: studies.map((study) => ({ name: study.name, ...this.inputsOf(study) })), open }
  }

  private open({ studies, open }) {
    this.store = new FileStore()
    this.history = startHistory({
      studies: studies.map((study) => ({ ...study, files: this.store.add(study.files) })),
      open
    })
  }

  private record(study) {
    const { studies, open } = this.history.present
    this.history = recorded(this.history, 'Edit', { studies: studies.with(open, study), open })
  }

  /** What an edit may look at. */
  private situation() {
    const { ids, table } = customersOf(this.inputsOf(this.study))
    const anyId = () => ids.idAt(Math.floor(this.random() * Math.min(table.rowCount, 30)))
    return { ...this.study, pick: this.pick, anyId, columns: table.columns.map(({ name }) => name) }
  }

  /** As through the dialog that shows what carries over, with each of its questions answered at random. */
  private async review(changes, files = this.study.files) {
    const anchors = await answer('anchors', this.inputsOf(this.study), null)
    const carried = await answer('carryOver', this.inputsOf(changedStudy(this.study, changes, files)), { anchors })
    const givenUp = carried.changedCells.flatMap(({ decision }) => (this.random() < 0.5 ? decision : []))
    this.record(carriedStudy(this.study, settledPlan(carried, new Set(givenUp)), files))
  }

  edit = (name) => this.record(changedStudy(this.study, this.world.edits[name](this.situation())))

  changeFiles(name) {
    const { files, changes = {} } = this.world.fileChanges[name](this.situation())
    return this.review(changes, [
      ...this.store.add(files.filter((file) => file.bytes)),
      ...files.filter((file) => !file.bytes)
    ])
  }

  undo = () => void (this.history = undone(this.history))
  redo = () => void (this.history = redone(this.history))
  switchStudy = () =>
    void (this.history = switchedTo(this.history, this.pick([...this.history.present.studies.keys()])))

  async addOtherFuel() {
    const { plan, files } = this.study
    const [fuel, inputs] = [otherFuel(plan), this.inputsOf(this.study)]
    const columns = await answer('columns', inputs, null)
    const billed = await answer('billsForFuel', inputs, { fuel })
    const answers = { matches: suggestFuelColumns(plan, columns), unit: fuelUnits[fuel][0], bills: billed?.bills }
    const { studies } = this.history.present
    const added = { name: `Study ${studies.length}`, files, plan: otherFuelPlan(plan, columns, answers).plan }
    this.history = recorded(this.history, 'Add', { studies: [...studies, added], open: studies.length })
  }

  /** Applies the plan that this study had some edits ago. */
  async applyPlan() {
    const { plan, name } = this.study
    const earlier = this.history.past.flatMap(({ before }) => before.studies.filter((study) => study.name === name))
    const saved = JSON.parse(JSON.stringify(portablePlan(this.pick([...earlier, this.study]).plan).plan))
    const columns = await answer(
      'columns',
      this.inputsOf({ ...this.study, plan: { ...plan, panel: saved.panel } }),
      null
    )
    const matches = suggestMatches(
      planColumns(saved),
      columns.map(({ name }) => name)
    )
    const applied = appliedPlan(
      plan,
      saved,
      matches,
      planColumns(saved).filter((column) => !matches.has(column))
    )
    await this.review(keepingAnswers(plan, applied, answersAtStake(plan, applied)))
  }

  async reopen() {
    const path = join(newFolder(), 'project.leverpoint')
    await writeProject(path, this.content)
    this.open(await readProject(path))
  }

  async recover() {
    const folder = join(newFolder(), 'recovery')
    await keepRecovery(folder, { name: 'Project', ...this.content })
    this.open((await readRecovery(folder))!)
  }
}

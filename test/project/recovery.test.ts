import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { sourceFile } from '@main/import/source-file'
import { loneStudy } from '@main/project/project'
import { clearRecovery, keepRecovery, readRecovery } from '@main/project/recovery'
import { newFolder } from './folder'

const studyOf = (csv) => ({
  name: 'Gas',
  path: 'Gas.leverpoint',
  ...loneStudy({ files: [sourceFile('data', 'gas.csv', Buffer.from(csv))], plan: { version: 1, id: 'id' } })
})

test('the latest study comes back, and no copy of earlier data stays', async () => {
  const folder = join(newFolder(), 'recovery')
  const latest = studyOf('id\n2')
  await keepRecovery(folder, studyOf('id\n1'))
  await keepRecovery(folder, latest)
  expect(await readRecovery(folder)).toEqual(latest)
  expect(readdirSync(folder).sort()).toEqual([latest.studies[0].files[0].sha256, 'study.json'])
  await clearRecovery(folder)
  expect(existsSync(folder)).toBe(false)
  expect(await readRecovery(folder)).toBeNull()
})

test('data that was copied before its index could be is removed at the next start', async () => {
  const folder = join(newFolder(), 'recovery')
  await keepRecovery(folder, studyOf('id\n1'))
  rmSync(join(folder, 'study.json'))
  expect(await readRecovery(folder)).toBeNull()
  expect(existsSync(folder)).toBe(false)
})

test('a damaged copy is moved aside, where the next study cannot overwrite it', async () => {
  const parent = newFolder()
  const folder = join(parent, 'recovery')
  const study = studyOf('id\n1')
  await keepRecovery(folder, study)
  writeFileSync(join(folder, study.studies[0].files[0].sha256), 'id\n9')
  await expect(readRecovery(folder)).rejects.toThrow(/has been moved to .*recovery-damaged/)
  expect(readdirSync(join(parent, readdirSync(parent)[0]))).toContain('study.json')
  expect(await readRecovery(folder)).toBeNull()
})

test('several studies come back, and their many files of bills take one copy', async () => {
  const folder = join(newFolder(), 'recovery')
  const [gas] = studyOf('id\n1').studies
  const bills = Array.from({ length: 300 }, (_, i) => sourceFile('bills', `${i}.csv`, Buffer.from(`use\n${i}`)))
  const files = [...gas.files, ...bills]
  const studies = [gas, { ...gas, name: 'Billed', files }, { ...gas, name: 'Again', files }]
  await keepRecovery(folder, { name: 'All', studies, open: 2 })
  expect(await readRecovery(folder)).toEqual({ name: 'All', studies, open: 2 })
  expect(readdirSync(folder)).toHaveLength(3)
})

test('work that the first release left unsaved comes back', async () => {
  const folder = join(newFolder(), 'recovery')
  const project = studyOf('id\n1')
  const [
    {
      plan,
      files: [{ bytes, ...file }]
    }
  ] = project.studies
  mkdirSync(folder)
  writeFileSync(join(folder, file.sha256), bytes)
  writeFileSync(join(folder, 'study.json'), JSON.stringify({ name: 'Gas', path: project.path, plan, files: [file] }))
  expect(await readRecovery(folder)).toEqual(project)
})

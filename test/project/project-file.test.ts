import { createHash, randomBytes } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { sourceFile } from '@main/import/source-file'
import { readProject, writeProject } from '@main/project/project-file'
import { loneStudy } from '@main/project/project'
import { Refusal } from '@shared/problems'
import { fileRoles } from '@shared/workspace'
import { newFolder } from './folder'

const csv = 'id,pre,post\n007,10,9\n008,12,10\n'
const inputs = {
  files: [sourceFile('data', 'customers.csv', Buffer.from(csv))],
  plan: JSON.parse('{"version":1,"missing":{"__proto__":[0]},"decisions":[{"id":"007","action":"keep","reason":"ü"}]}')
}

async function saved(content = inputs) {
  const path = join(newFolder(), 'study.leverpoint')
  await writeProject(path, loneStudy(content))
  return path
}

/** A saved project, after `change` has had its way with the unpacked entries. */
async function altered(change) {
  const path = await saved()
  const entries = unzipSync(readFileSync(path))
  const manifest = JSON.parse(strFromU8(entries['manifest.json']))
  change(entries, manifest)
  writeFileSync(path, zipSync({ ...entries, 'manifest.json': strToU8(JSON.stringify(manifest)) }))
  return path
}

test('a project is a zip archive with the source file as it was', async () => {
  const entries = unzipSync(readFileSync(await saved()))
  expect(Object.keys(entries)).toEqual(['manifest.json', 'plan.json', 'files/1/customers.csv'])
  expect(strFromU8(entries['files/1/customers.csv'])).toBe(csv)
})

test('any files, under any names, and the plan read back as they were written', async () => {
  const file = fc.tuple(fc.constantFrom(...fileRoles), fc.string({ unit: 'grapheme' }), fc.uint8Array({ minLength: 1 }))
  await fc.assert(
    fc.asyncProperty(fc.array(file, { minLength: 1 }), async (parts) => {
      const files = parts.map((part) => sourceFile(...part))
      const [read] = (await readProject(await saved({ files, plan: inputs.plan }))).studies
      expect(read.files).toEqual(files)
      expect(JSON.stringify(read.plan)).toBe(JSON.stringify(inputs.plan))
    }),
    { numRuns: 30 }
  )
})

test('studies that share a file store it once, and read back under their own names and roles', async () => {
  const [data] = inputs.files
  const bills = Array.from({ length: 1500 }, (_, i) =>
    sourceFile('bills', `${i}.csv`, Buffer.from(`end,use\n2024-01-31,${i}`))
  )
  const content = {
    studies: [
      { name: 'Electricity', files: [data, ...bills], plan: inputs.plan },
      { name: 'Gas', files: [data, { ...data, role: 'join', name: 'again.csv' }], plan: { version: 1, unit: 'therms' } }
    ],
    open: 1
  }
  const path = join(newFolder(), 'both.leverpoint')
  await writeProject(path, content)
  expect(Object.keys(unzipSync(readFileSync(path)))).toHaveLength(3 + 1 + bills.length)
  const read = await readProject(path)
  expect(read).toEqual(content)
  expect(read.studies[1].files[0].bytes).toBe(read.studies[0].files[0].bytes)
})

test('a file of many slices reads back, after a first save and after a second', async () => {
  const files = [sourceFile('data', 'large.csv', Buffer.from(randomBytes(11e6).toString('hex')))]
  for (const plan of [{ version: 1 }, { version: 1, seed: 2 }]) {
    const [read] = (await readProject(await saved({ files, plan }))).studies
    expect(read.plan).toEqual(plan)
    expect(Buffer.compare(read.files[0].bytes, files[0].bytes)).toBe(0)
  }
})

test('a project with a changed or cut-off byte is refused, or else reads as it was saved', async () => {
  const path = await saved()
  const bytes = readFileSync(path)
  const place = fc.nat(bytes.length - 1)
  const flipped = fc.tuple(place, fc.integer({ min: 1, max: 255 })).map(([i, bits]) => bytes.with(i, bytes[i] ^ bits))
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(
        flipped,
        flipped,
        place.map((end) => bytes.subarray(0, end))
      ),
      async (mangled) => {
        writeFileSync(path, mangled)
        const read = await readProject(path).catch((error) => error)
        if (read instanceof Refusal) expect(read.message).toMatch(/^“study.leverpoint” /)
        else expect(read).toEqual(loneStudy(inputs))
      }
    ),
    { numRuns: 1000 }
  )
})

test.each([
  ['edited data', (entries) => (entries['files/1/customers.csv'][20] ^= 1), /copy of “customers.csv” has changed/],
  ['an edited plan', (entries) => (entries['plan.json'] = strToU8('{"version":1}')), /its plan has changed/],
  ['a lost file', (entries) => delete entries['files/1/customers.csv'], /customers.csv” is missing/],
  ['a plan listed twice', (_, { studies }) => studies.push(studies[0]), /is damaged/],
  ['an open study that it lacks', (_, manifest) => (manifest.open = 1), /is damaged/],
  ['a later format', (_, manifest) => Object.assign(manifest, { version: 3, studies: 0 }), /later release/],
  [
    'a later plan',
    (entries, manifest) => {
      entries['plan.json'] = strToU8('{"version":1,"unheardOf":true}')
      manifest.studies[0].planSha256 = createHash('sha256').update(entries['plan.json']).digest('hex')
    },
    /later release/
  ]
])('%s is refused with its cause', async (_, change, message) => {
  await expect(readProject(await altered(change))).rejects.toThrow(message)
})

test('a project that would unpack past the limit is refused unread', async () => {
  const path = await saved({ ...inputs, files: [sourceFile('data', 'large.csv', randomBytes(3e6))] })
  const bytes = readFileSync(path)
  const unpackedSizeField = bytes.lastIndexOf('PK\x01\x02') + 24
  bytes.writeUInt32LE(3e9, unpackedSizeField)
  writeFileSync(path, bytes)
  await expect(readProject(path)).rejects.toThrow(/holds more than a project may/)
})

test('a project that is not there is told from one that is damaged', async () => {
  await expect(readProject(join(newFolder(), 'gone.leverpoint'))).rejects.toThrow(/was not found/)
})

import { answer } from '@main/engine/answer'
import { sourceFile } from '@main/import/source-file'
import { pageText, workbookBytes } from '@main/report/export'
import { disclosureOf } from '@main/report/privacy/disclosure'
import { fingerprintOf } from '@main/study/compare/fingerprint'
import { parsePlan } from '@shared/plan/parse'
import { describe, expect, test } from 'vitest'
import { inputsOf } from '../../import/inputs'
import { csv, fullPlan, ids, simplePlan } from '../program'
import { partsOf, readBack } from '../read-back'

const inputs = { ...inputsOf(csv, fullPlan), files: [sourceFile('data', `extract ${ids[14]}.csv`, Buffer.from(csv))] }

/** An id's own digits, plain or with thousands marks, but not as a stretch of some longer number's. */
function idsIn(text: string) {
  const numbers = new Set(
    text
      .match(/(?<![\d.])\d[\d,]*\d/g)
      ?.flatMap((run) => [run.replaceAll(',', ''), ...run.split(',')])
      .map(Number)
  )
  return ids.filter((id) => numbers.has(Number(id.slice(-7))))
}

async function exported(identify: boolean) {
  const parts = partsOf(await workbookBytes(inputs, { identify }))
  return { ...parts, page: await pageText(inputs, { identify }) }
}

test('no real id and no other column is in any part of a default export', async () => {
  for (const [part, text] of Object.entries(await exported(false))) {
    expect({ part, ids: idsIn(text), owner: text.includes('Householder') }).toEqual({ part, ids: [], owner: false })
  }
}, 120_000)

test('the same search finds the ids when they are asked for', async () => {
  const parts = await exported(true)
  expect(idsIn(parts['xl/sharedStrings.xml']).length).toBeGreaterThan(230)
  expect(idsIn(parts.page).length).toBeGreaterThan(230)
}, 120_000)

test('nothing printed gives away the data’s order, or lets a guessed id be checked', async () => {
  const workbook = readBack(await workbookBytes(inputs, { identify: false }))
  const { include } = JSON.parse(workbook.rows('Plan').slice(2).join(''))
  expect(include[0].among).toEqual(include[0].among.toSorted())
  expect(workbook.text('Data notes')).toMatch(/cannot be read as a number/)
  expect(workbook.text('Data notes')).not.toMatch(/row \d/)
  expect(workbook.text('Provenance')).not.toContain(fingerprintOf(inputs.plan))
}, 120_000)

test('rules that name nobody keep their fingerprint', async () => {
  const plain = inputsOf(csv, simplePlan)
  expect(readBack(await workbookBytes(plain, { identify: false })).text('Provenance')).toContain(
    fingerprintOf(plain.plan)
  )
})

test('an id in a column’s name is replaced as well', async () => {
  const name = `is ${ids[20]}`
  const plan = {
    ...simplePlan,
    model: { ...simplePlan.model, terms: ['pre', 'claimed', name], headline: { term: name } },
    scenarios: [{ name: 'Screen', steps: [{ rules: [{ variable: name, max: 2 }] }] }]
  }
  expect(idsIn(await pageText(inputsOf(csv.replace('lone', name), plan), { identify: false }))).toEqual([])
})

describe('a column whose name holds an id', () => {
  const name = `is ${ids[20]}`
  const named = (plan: object) => inputsOf(csv.replace('lone', name), { ...simplePlan, ...plan })

  test('is not named by the type that it was given', async () => {
    const inputs = named({ source: { types: { [name]: 'number' } } })
    expect(idsIn(await pageText(inputs, { identify: false }))).toEqual([])
  })

  test('has a stand-in in the text that the window draws into a picture', async () => {
    const { texts } = await answer('throughGate', named({}), { texts: [`${name}, adjusted`] })
    expect(texts[0]).toMatch(/^is [A-Z]{2}-[A-Z]{2}-[A-Z]{2}, adjusted$/)
  })
})

test('bounds on the id column are withheld however its name is spaced', async () => {
  const plan = { ...simplePlan, id: 'account no', include: [{ variable: 'account  no', min: Number(ids[1]) }] }
  expect(idsIn(await pageText(inputsOf(csv.replace('account', 'account no'), plan), { identify: false }))).toEqual([])
})

test('every typed text and label that can be printed is listed as it will be', () => {
  const { texts, labels } = disclosureOf([inputs])
  expect(texts.map(({ printed }) => printed.replace(/[A-Z]{2}-[A-Z]{2}-[A-Z]{2}/, '#'))).toEqual(
    expect.arrayContaining([
      'Agreed after looking at account #',
      'Shares a meter with #',
      'Checked against #.',
      'Moved',
      'Three rounds',
      'Without #',
      'Model for #',
      'Study of #'
    ])
  )
  expect(labels).toEqual([{ column: 'sector', printed: ['Office', 'Retail'], withheld: 0 }])
})

test('a plan cannot ask for real ids', () => {
  expect(() => parsePlan({ version: 1, report: { identify: true } })).toThrow(/identify/)
})

test('a column named for a customer does not give the id away as a cause of attrition', async () => {
  const column = `post ${ids[14]}`
  const plan = { ...simplePlan, model: { ...simplePlan.model, outcome: column } }
  const workbook = readBack(
    await workbookBytes(inputsOf(csv.replace(',post,', `,${column},`), plan), { identify: false })
  )
  expect(workbook.text('Attrition')).toContain('No value of post')
  expect(idsIn(workbook.text('Attrition'))).toEqual([])
})

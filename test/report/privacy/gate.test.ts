import { createHash } from 'node:crypto'
import { pageText } from '@main/report/export'
import { disclosureOf } from '@main/report/privacy/disclosure'
import { gateOf } from '@main/report/privacy/gate'
import { savedPlanOf } from '@main/report/privacy/saved-plan'
import { standInsOf } from '@main/report/privacy/stand-ins'
import { fingerprintOf } from '@main/study/compare/fingerprint'
import { parsePlan } from '@shared/plan/parse'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { inputsOf } from '../../import/inputs'
import { csv, fullPlan, ids, simplePlan } from '../program'

const standIn = /[B-Z]{2}-[B-Z]{2}-[B-Z]{2}/g

describe('stand-ins', () => {
  const namesIn = (content: string, plan = simplePlan, of = ids) => of.map(standInsOf(inputsOf(content, plan)).nameOf)
  const many = (count: number) => {
    const known = Array.from({ length: count }, (_, row) => `C${row}`)
    return namesIn(['id,x', ...known.map((id) => `${id},1`)].join('\n'), { id: 'id' }, known)
  }

  test('are never shared, by customers or by accounts that only the bills have', () => {
    expect(new Set(many(100_000)).size).toBe(100_000)
    const untracked = Array.from({ length: 20_000 }, (_, place) => `U${place}`)
    expect(new Set(namesIn(csv, simplePlan, untracked)).size).toBe(20_000)
  })

  test('outlast edits of the plan, a row set aside and another id column', () => {
    const names = namesIn(csv)
    expect(namesIn(csv, fullPlan)).toEqual(names)
    expect(namesIn(csv, { ...simplePlan, source: { skipRows: [3] } }, ids.toSpliced(1, 1))).toEqual(
      names.toSpliced(1, 1)
    )
    for (const id of ['owner', undefined]) {
      const gate = gateOf(inputsOf(csv, { ...simplePlan, id, source: { skipRows: [2] } }))
      expect(names.slice(1).map((_, row) => gate.customer(row))).toEqual(names.slice(1))
    }
  })

  test('never have the first release’s shape, so that an old key names nobody', () => {
    for (const name of namesIn(csv, simplePlan, [...ids, 'untracked']))
      expect(name).not.toMatch(/\b[B-Z]{3}-[B-Z]{3}\b/)
  })

  test('depend on all of the file, and neither its ids nor its checksum give them', () => {
    const own = new Set(namesIn(csv))
    const checksum = createHash('sha256').update(csv).digest('hex')
    for (const other of [csv.replace('Householder7,', 'Householder,'), csv.replace('Householder7,', `${checksum},`)])
      expect(namesIn(other).filter((name) => own.has(name))).toEqual([])
  })

  test('have an alphabetical order that is unrelated to the data’s', () => {
    const names = many(20_001)
    const rises = names.filter((name, row) => row > 0 && name > names[row - 1]).length
    // In a random order, half of the steps rise, with a standard deviation of √(n / 12) = 41.
    expect(Math.abs(rises - 10_000)).toBeLessThan(200)
  })
})

describe('typed text', () => {
  function printed(known: (string | number)[], text: string, settled = {}) {
    const report = { settled: Object.entries(settled).map(([word, namesCustomer]) => ({ text, word, namesCustomer })) }
    const gate = gateOf(inputsOf(['id,x', ...known.map((id) => `"${id}",1`)].join('\n'), { id: 'id', report }))
    const idOf = new Map(known.map((id) => [gate.customerById(String(id)), id]))
    return gate.typed(text).replace(standIn, (name) => `<${idOf.get(name)}>`)
  }

  test.each([
    ['Same site as 0041207.', 'Same site as <0041207>.'],
    ['same as 41207, and acct#0041207', 'same as <0041207>, and acct#<0041207>'],
    ['acct0041207/ab-12-7', 'acct<0041207>/<AB-12-7>'],
    ['See AB127 and (ab 12 7)', 'See <AB-12-7> and (<AB-12-7>)'],
    ['Next to north mill', 'Next to <North Mill>'],
    ['Like 12-34-56', 'Like <12-34-56>'],
    ['41207,55555', '<0041207>,<55555>'],
    ['billed under 55555', 'billed under <55555>'],
    ['55555 may have added a car', '<55555> may have added a car'],
    ['55555 meters swapped', '<55555> meters swapped'],
    ['Meter 99887766 is missing', 'Meter [withheld] is missing'],
    ['Uses 1,250,000 kWh in a year', 'Uses 1,250,000 kWh in a year'],
    ['Not 141207x', 'Not [withheld]x']
  ])('loses the long ids in “%s”, whatever the words around them', (text, expected) => {
    expect(printed(['0041207', 'AB-12-7', 'North Mill', '12-34-56', '55555', 'A'], text)).toBe(expected)
  })

  test('withholds a short id until the user settles it', () => {
    const numbers = Array.from({ length: 3000 }, (_, row) => row + 1)
    const text = 'Same as 17, vacant in 2023; DFFITS is 2.5'
    expect(printed(numbers, text)).toBe('Same as [withheld], vacant in [withheld]; DFFITS is 2.5')
    expect(printed(numbers, text, { 17: true, 2023: false })).toBe('Same as <17>, vacant in 2023; DFFITS is 2.5')
  })

  test('cannot have a long id settled into print', () => {
    expect(printed(['55555', '1'], 'Uses 55555 kWh', { 55555: false })).toBe('Uses <55555> kWh')
  })

  test('loses an id whatever stands around it', () => {
    const { typed } = gateOf(inputsOf(csv, simplePlan))
    const around = fc.string({ unit: fc.constantFrom(...'ab ,.-_/#()“\n=é') })
    fc.assert(
      fc.property(around, fc.constantFrom(...ids), around, (before, id, after) => {
        expect(typed(before + id + after)).not.toContain(id.slice(-7))
      })
    )
  })
})

describe.each([1001, 10_001])('labels, where ids run from %i', (first) => {
  const contractors = [`C-${first + 19}`, `${first + 29}`, 'Acme']
  const rows = Array.from({ length: 600 }, (_, row) => {
    const contractor = row < 2 ? 'Bob' : row < 6 ? 'Rare & Sons' : contractors[row % 3]
    return [first + row, contractor, row % 17, (row * row) % 23].join()
  })
  const scenario = {
    rules: [{ measure: 'dfbetas', cutoff: 'low', coefficient: 'contractor: Bob' }],
    passes: 1020 - 1000
  }
  const plan = {
    id: 'id',
    model: { outcome: 'y', terms: ['x', { category: 'contractor' }], headline: { term: 'x' } },
    include: [
      { variable: 'contractor', among: [...contractors, 'Bob', 'Rare & Sons'] },
      { variable: 'x', max: first + 40 }
    ],
    scenarios: [{ name: 'DFBETAS of contractor: Bob, low, 20 rounds', steps: [scenario] }],
    bootstraps: [{ scenario: 'DFBETAS of contractor: Bob, low, 20 rounds', replicates: 100 }],
    subgroups: ['contractor'],
    report: { omit: ['flags', 'curves'] }
  }
  const inputs = inputsOf(['id,contractor,x,y', ...rows].join('\n'), plan)

  test('are never rewritten as ids, and are withheld where under five customers have them', async () => {
    const page = await pageText(inputs, { identify: false })
    for (const label of contractors.slice(1)) expect(page).toContain(`&quot;${label}&quot;`)
    expect(page).toContain(`contractor: ${contractors[0]}`)
    expect(page).toContain(`&quot;max&quot;:${first + 40}`)
    expect(page).toContain('contractor: [withheld]')
    expect(page).toContain(fingerprintOf(inputs.plan))
    expect(page.match(/.{0,40}(Bob|Rare).{0,20}/g)).toBeNull()
    expect(disclosureOf([inputs]).labels).toEqual(
      [{ column: 'contractor', printed: contractors.toSorted(), withheld: 2 }].map((entry) => ({
        ...entry,
        printed: expect.arrayContaining(entry.printed)
      }))
    )
  }, 60_000)

  test('go from a saved plan’s lists if they are rare, and it says so', () => {
    const { plan: saved, leftOut } = savedPlanOf(inputs, inputs.plan)
    expect(parsePlan(saved).include[0].among).toEqual(contractors)
    expect(JSON.stringify(saved)).not.toMatch(/Bob|Rare/)
    expect(leftOut).toContain('2 listed values of contractor')
  })
})

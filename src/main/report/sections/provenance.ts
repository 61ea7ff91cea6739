import { fingerprintOf } from '@main/study/compare/fingerprint'
import { counted } from '@shared/format'
import { defaultSeed } from '@shared/plan/seed'
import type { FileRole } from '@shared/workspace'
import { version } from '../../../../package.json'
import { paragraph, tableOf, type Sheet } from '../content'
import type { Context } from './context'

const roles: Record<FileRole, string> = {
  data: 'Customers',
  join: 'Joined table',
  bills: 'Bills',
  weather: 'Weather',
  typicalYear: 'Typical year'
}
const lineLength = 96

const isPlain = (value: unknown): value is string | number | boolean | null | undefined =>
  typeof value !== 'object' || value === null

/** JSON in short lines: a part goes on one line if it fits there or has no parts of its own, and a list of plain values fills its lines. */
function jsonLines(value: object | string | number | boolean | null, opening = '', indent = ''): string[] {
  const whole = `${indent}${opening}${JSON.stringify(value)}`
  if (whole.length <= lineLength || isPlain(value) || (!Array.isArray(value) && Object.values(value).every(isPlain)))
    return [whole]
  const isList = Array.isArray(value)
  const parts = Object.entries(value).filter(([, part]) => part !== undefined)
  const lines = [`${indent}${opening}${isList ? '[' : '{'}`]
  parts.forEach(([key, part], place) => {
    const own = jsonLines(part, isList ? '' : `${JSON.stringify(key)}: `, `${indent}  `)
    if (place < parts.length - 1) own[own.length - 1] += ','
    const joined = `${lines.at(-1)} ${own[0].trimStart()}`
    if (isList && place > 0 && isPlain(part) && joined.length <= lineLength) lines[lines.length - 1] = joined
    else for (const line of own) lines.push(line)
  })
  lines.push(`${indent}${isList ? ']' : '}'}`)
  return lines
}

export function provenanceSheets(context: Context): Sheet[] {
  const { inputs, gate, printedPlan: plan } = context
  const code = gate.fingerprint
  const isOwn = code === fingerprintOf(inputs.plan)
  const facts = [
    ['Program', `Leverpoint ${version}`],
    ['Project code', context.projectCode],
    ...inputs.files.flatMap(({ role, name, size, sha256 }) => [
      [`${roles[role]}: file`, `${gate.identify ? name : 'Its name is withheld'} (${counted(size, 'byte')})`],
      [`${roles[role]}: SHA-256`, sha256]
    ]),
    ['Seed', String(plan.seed ?? defaultSeed)],
    [
      'Plan fingerprint',
      isOwn ? code : `${code} (of the plan as printed: its rules name customers, so the evaluator’s differs)`
    ],
    [
      'Customers are named by',
      gate.identify ? 'Their real ids' : 'Stand-ins. The evaluator holds the key, which is a separate file.'
    ]
  ]
  const table = tableOf('Provenance', facts, [
    ['Item', 'text', ([item]) => item],
    ['Value', 'prose', ([, value]) => value]
  ])
  const meaning =
    'The same files and plan always give the same numbers, random draws included. The project code covers the files and the whole plan, ' +
    'decisions included: the project behind this report shows the same code in its Report step. The plan fingerprint covers the model, eligibility and scenarios: ' +
    'if it matches one agreed beforehand, these are the agreed rules.'
  const ids = gate.identify
    ? ''
    : ' Where it names customers, stand-ins have taken the place of ids; to run it again, use the evaluator’s project file.'
  return [
    {
      name: 'Provenance',
      title: 'Provenance',
      lead: 'What these results were made from.',
      blocks: [paragraph(meaning), table]
    },
    {
      name: 'Plan',
      title: 'The plan',
      lead: `The whole analysis, as Leverpoint reads it.${ids}`,
      blocks: [{ kind: 'code', lines: jsonLines(plan) }]
    }
  ]
}

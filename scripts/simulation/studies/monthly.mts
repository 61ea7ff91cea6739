// The bias and coverage of the monthly designs, as the table of docs/monthly.md.
import { sourceFile } from '@main/import/source-file'
import { meanAndSd } from '@main/stats/quantile'
import { headlineOf } from '@main/study/estimates'
import { studyOf } from '@main/study/study'
import { withDerivedModel } from '@shared/design/derive'
import { fixed } from '@shared/format'
import type { Plan } from '@shared/plan/plan'
import type { Headline } from '@shared/result'
import { randomOf } from '../../random.mts'
import { type Staggered, staggeredProgram, trueRate, weather } from '../staggered.mts'
import { covers, markdownTable, shareOf } from '../tables.mts'

const programs = 400

const bills = {
  account: 'account',
  start: 'start',
  end: 'end',
  usage: 'usage',
  installed: 'installed',
  blackoutDays: 15
}
const stated: Plan = {
  version: 1,
  id: 'account',
  claimed: 'claimed',
  participant: 'claimed',
  choices: { kind: 'monthlyEffects' }
}
const withWeather = withDerivedModel({
  ...stated,
  bills: { ...bills, weather: { date: 'date', temperature: 'temperature' } }
})
const { outcome, terms, headline } = withWeather.model as NonNullable<Plan['model']>

const designs: Record<string, Plan> = {
  'Default, with weather': withWeather,
  Textbook: { ...withWeather, model: { outcome, terms: [headline.term, ...terms.slice(-1)], headline } },
  'Default, without weather': withDerivedModel({ ...stated, bills })
}

function simulate(world: Staggered, seed: number, times: number): string[][] {
  const random = randomOf(seed)
  const found = Object.values(designs).map((): Headline[] => [])
  const weatherFile = sourceFile('weather', 'weather.csv', Buffer.from(weather))
  for (let program = 0; program < programs * times; program++) {
    const { tracking, bills } = staggeredProgram(world, random)
    const files = [
      sourceFile('data', 'tracking.csv', Buffer.from(tracking)),
      sourceFile('bills', 'bills.csv', Buffer.from(bills))
    ]
    Object.values(designs).forEach((plan, k) =>
      found[k].push(headlineOf(studyOf({ files: [...files, weatherFile], plan })))
    )
  }
  return Object.keys(designs).map((name, k) => {
    const { mean, sd } = meanAndSd(Float64Array.from(found[k], ({ estimate }) => estimate))
    const coverage = shareOf(found[k].map((interval) => covers(interval, trueRate)))
    return [name, fixed(mean - trueRate, 3), fixed(sd, 3), coverage]
  })
}

const worlds: Record<string, Staggered> = {
  'Flat savings, with a comparison group': { savings: 'flat', comparison: true },
  'Flat savings, without one': { savings: 'flat', comparison: false },
  'Heating savings, with a comparison group': { savings: 'heating', comparison: true },
  'Heating savings, without one': { savings: 'heating', comparison: false },
  'Flat savings, with one, as all usage falls 2% a year': { savings: 'flat', comparison: true, trend: -0.02 }
}

export default async function* (times: number): AsyncGenerator<string> {
  for (const [seed, [name, world]] of Object.entries(worlds).entries()) {
    yield markdownTable(name, ['Design', 'Bias', 'Spread', 'Covers'], simulate(world, seed, times))
  }
}

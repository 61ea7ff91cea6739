import { bootstrapOf } from '@main/study/bootstrap/bootstrap'
import { outlierMapOf } from '@main/study/robust/outlier-map'
import { weightsOf } from '@main/study/scenarios/scenario-outcome'
import { missingBootstraps } from '@shared/bootstrap'
import { isRobust } from '@shared/scenarios/words'
import { outlierScales } from '@shared/estimators'
import { count, counted, figure } from '@shared/format'
import { confidenceLabel } from '@shared/headline'
import { heading, note, paragraph, tableOf, type Block, type Sheet } from '../content'
import { orWhyNot, type Context } from './context'
import { fittedRowsOf, outcomeOf } from './fits'

async function robustBlocks(context: Context): Promise<Block[]> {
  const { meaning, decimals, printedPlan: plan } = context
  const fits = []
  for (const row of await fittedRowsOf(context, ({ scenario }) => isRobust(scenario))) {
    const fit = row.estimate === null ? undefined : await outcomeOf(context, row)
    const slight = fit && weightsOf(fit.study, fit.outcome).reduce((sum, weight) => sum + +(weight < 0.5), 0)
    fits.push({ ...row, slight, robust: fit?.outcome.robust, zero: fit?.outcome.removed.length })
  }
  if (fits.length === 0) return [paragraph('No scenario uses a robust estimator.')]
  const level = confidenceLabel(plan)
  const table = tableOf('Robust fits', fits, [
    ['Scenario', 'prose', ({ name }) => name],
    [meaning.name, decimals, ({ estimate }) => estimate],
    [`${level} lower`, decimals, ({ formula }) => formula?.lower],
    [`${level} upper`, decimals, ({ formula }) => formula?.upper],

    ['Robust scale', 'figure', ({ robust }) => robust?.scale],
    ['Outliers', 0, ({ robust }) => robust?.outliers.length],
    ['Under half weight', 0, ({ slight }) => slight],
    ['No weight', 0, ({ zero }) => zero],
    plan.claimed !== undefined && ['Claimed savings removed', 'percent', (row) => row.claimedRemoved]
  ])
  return [
    table,
    ...fits.flatMap(({ name, problem }) => (problem ? [note(`${name} has no result. ${problem}`)] : [])),
    note(`Outliers lie more than ${outlierScales} robust scales from the fit. These intervals are the formula’s.`)
  ]
}

async function bootstrapBlocks(context: Context): Promise<Block[]> {
  const { inputs, study, meaning, decimals } = context
  const { plan } = inputs
  const rows = await fittedRowsOf(context, ({ scenario }) => scenario.steps !== undefined || isRobust(scenario))
  const unfitted = new Set(rows.flatMap(({ scenario, estimate }) => (estimate === null ? [scenario.name] : [])))
  const wanted = [...(plan.bootstraps ?? []), ...missingBootstraps(plan, study.sample.rows.length)]
  // All at once, so that they share their draws.
  const drawn = await Promise.all(
    wanted
      .filter(({ scenario }) => !unfitted.has(scenario))
      .map(async (bootstrap) => ({
        ...(await bootstrapOf(inputs, bootstrap)),
        name: context.gate.scenarioName(bootstrap.scenario)
      }))
  )
  const undrawn = wanted.filter(({ scenario }) => unfitted.has(scenario))
  const notes = [
    ...drawn.flatMap(({ warnings }) => warnings.map(({ message }) => context.gate.message(message))),
    ...undrawn.map(
      ({ scenario }) => `${context.gate.scenarioName(scenario)} has no bootstrap, because it cannot be fitted.`
    )
  ].map(note)
  if (drawn.length === 0) return [paragraph('No bootstrap was run.'), ...notes]
  const level = confidenceLabel(plan)
  const table = tableOf('Bootstraps', drawn, [
    [
      'Scenario',
      'prose',
      ({ name, method, size }) => (method === 'cases' ? name : `${name} (subsamples of ${count(size)})`)
    ],
    [meaning.name, decimals, ({ formula }) => formula?.estimate],
    [`Bootstrap ${level} lower`, decimals, ({ lower }) => lower],
    [`Bootstrap ${level} upper`, decimals, ({ upper }) => upper],
    ['Formula’s lower', decimals, ({ formula }) => formula?.lower],
    ['Formula’s upper', decimals, ({ formula }) => formula?.upper],
    ['Mean of the draws', decimals, ({ mean }) => mean],
    ['Standard error', 'figure', ({ se }) => se],
    ['Draws', 0, ({ replicates }) => replicates],
    drawn.some(({ failed }) => failed > 0) && ['Failed draws', 0, ({ failed }) => failed]
  ])
  const purpose =
    (drawn.some(({ failed }) => failed > 0) ? '' : 'No draw failed. ') +
    'The bootstrap shows how much unusual customers make an estimate wobble. It does not remove their pull.'
  return [table, ...notes, note(purpose)]
}

async function mapBlocks(context: Context): Promise<Block[]> {
  if (!context.inputs.plan.outlierMap) return []
  const title = heading('Outlier map')
  const map = await orWhyNot(context, () => outlierMapOf(context.inputs))
  if (typeof map === 'string') return [title, paragraph(map)]
  const { badLeverage, goodLeverage, vertical, residualCutoff, distanceCutoff } = map
  const text =
    `The map crosses the MM residual (beyond ${residualCutoff} scales) with the robust distance of the terms (beyond ${figure(distanceCutoff)}). ` +
    `It finds ${counted(badLeverage.length, 'bad leverage point')} (beyond both), ${counted(goodLeverage.length, 'good leverage point')} ` +
    `(unusual, but in line with the rest) and ${counted(vertical.length, 'vertical outlier')} (unusual in outcome only).`
  return [title, paragraph(text), ...(map.note ? [note(context.gate.message(map.note.message))] : [])]
}

export const robustSheets = async (context: Context): Promise<Sheet[]> => [
  {
    name: 'Robust and bootstrap',
    title: 'Robust fits and bootstraps',
    lead: 'Each robust fit’s scale and outliers, and each bootstrap beside the formula. A robust fit gives less weight to customers far from the fit, without a cutoff to argue over. A bootstrap redraws the customers and repeats a whole scenario each time.',
    blocks: [
      heading('Robust fits'),
      ...(await robustBlocks(context)),
      heading('Bootstraps'),
      ...(await bootstrapBlocks(context)),
      ...(await mapBlocks(context))
    ]
  }
]

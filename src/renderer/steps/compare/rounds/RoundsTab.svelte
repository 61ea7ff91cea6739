<script lang="ts">
  import { estimateLabel } from '@shared/compare/columns'
  import { onionWords, repeats } from '@shared/scenarios/rounds'
  import { fullRowOf } from '@shared/compare/rows'
  import { suggestedName } from '@shared/scenarios/words'
  import { count } from '@shared/format'
  import type { Step } from '@shared/plan/scenario'
  import Chart from '../../../charts/Chart.svelte'
  import Card from '../../../components/Card.svelte'
  import NumberField from '../../../components/NumberField.svelte'
  import Results from '../../../components/Results.svelte'
  import Select from '../../../components/Select.svelte'
  import type { TableColumn } from '../../../components/table-column'
  import Table from '../../../components/Table.svelte'
  import { query } from '../../../state/query.svelte'
  import { study } from '../../../state/study.svelte'
  import { firstRuleFor, tidy } from '../builder/draft'
  import { comparison } from '../live-comparison.svelte'
  import { compareToo } from '../scenario-edits'
  import { roundsDrawing } from './rounds-drawing'

  interface Round {
    round: number
    flagged: number | null
    n: number | null
    estimate: number | null
  }
  const usualRounds = 10
  const firstSteps: Step[] = [{ rules: [firstRuleFor(study.plan)] }]
  const columns: TableColumn<Round>[] = [
    { label: 'Round', value: ({ round }) => round, text: ({ round }) => (round ? String(round) : 'Full sample') },
    { label: 'Flagged', numeric: true, value: ({ flagged }) => flagged, text: ({ flagged }) => count(flagged) },
    { label: 'Left', numeric: true, value: ({ n }) => n, text: ({ n }) => count(n) },
    { label: estimateLabel(study.plan), numeric: true, value: ({ estimate }) => estimate }
  ]

  const screens = $derived(
    (study.plan.scenarios ?? []).flatMap(({ name, steps }) => (steps?.length ? { label: name, value: steps } : []))
  )
  const hasFirst = $derived(screens.some(({ value }) => JSON.stringify(value) === JSON.stringify(firstSteps)))
  const options = $derived(
    hasFirst ? screens : [...screens, { label: suggestedName({ steps: firstSteps }), value: firstSteps }]
  )

  let steps: Step[] = $state.raw(study.plan.scenarios?.find((scenario) => repeats({ scenario }))?.steps ?? firstSteps)
  let typedRounds: number | undefined = $state()
  // The step that is peeled is the one that repeats already, or else the last.
  const peeled = $derived(steps.findLast(({ passes = 1 }) => passes > 1) ?? steps[steps.length - 1])
  const rounds = $derived(typedRounds ?? ((peeled.passes ?? 1) > 1 ? peeled.passes : usualRounds))
  const scenario = $derived(
    tidy({ steps: steps.map((step) => (step === peeled ? { ...step, passes: rounds } : step)) })
  )
  const fit = query(
    'scenarioFit',
    () => scenario,
    () => study.fitPlan
  )
  const full = $derived(fullRowOf(comparison.rows))
</script>

<div class="row bottom">
  <Select
    label="Screen to repeat"
    value={steps}
    {options}
    onchange={(chosen) => ([steps, typedRounds] = [chosen, undefined])}
  />
  <NumberField
    label="Rounds, at most"
    whole
    min={2}
    max={1000}
    value={rounds}
    onchange={(value) => (typedRounds = value)}
  />
  <button class="push" onclick={() => compareToo(scenario)}>Make it a scenario</button>
</div>
<Results of={fit}>
  {#snippet children({ passes, problem })}
    {const { n, estimate, formula } = $derived(full)}
    <p role="status">
      {#if !fit.pending}{onionWords({ scenario: { name: '', ...scenario }, passes })} {problem}{/if}
      {#if peeled.rules.some((rule) => 'cutoff' in rule && rule.cutoff === 'low')}
        <span class="muted">A low cutoff flags about 5% of even clean data, so each round tends to find more.</span>
      {/if}
    </p>
    {#if passes.length > 0 && n !== null && estimate !== null && formula}
      <div class="columns">
        <Card>
          <Chart
            label="The answer round by round"
            drawing={roundsDrawing(study.fitPlan, { n, estimate, ...formula }, passes)}
            height={320}
          >
            {#snippet footnote()}Shaded: the full sample’s interval.{/snippet}
          </Chart>
        </Card>
        <Card>
          <Table
            label="Rounds"
            rows={[
              { round: 0, flagged: null, n, estimate },
              ...passes.map((pass, place) => ({ ...pass, round: place + 1 }))
            ]}
            {columns}
            maxHeight={320}
          />
        </Card>
      </div>
    {/if}
  {/snippet}
</Results>

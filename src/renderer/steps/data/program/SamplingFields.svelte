<!-- @component How many customers each row stands for: by a column of weights, or by strata. -->
<script lang="ts">
  import { fitsRole } from '@shared/design/headers'
  import { chosenKey, suggestStrata, withAnswers } from '@shared/design/suggest'
  import type { Plan } from '@shared/plan/plan'
  import type { Sampling } from '@shared/plan/program'
  import { variableLabel, type Variable } from '@shared/plan/variable'
  import type { ColumnInfo } from '@shared/queries/model'
  import { type Option, optionsOf } from '../../../components/options'
  import Select from '../../../components/Select.svelte'
  import { editProgram } from '../../../state/program.svelte'

  const { plan, columns }: { plan: Plan; columns: ColumnInfo[] } = $props()

  type Strata = { stratum?: string; population?: string }
  const byStrata = { strata: true }

  const { sampling } = $derived(plan)
  const weights = $derived(sampling && 'weights' in sampling ? sampling.weights : undefined)
  /** Strata reach the plan once they have both columns. */
  let strata: Strata | undefined = $derived(sampling && 'stratum' in sampling ? sampling : undefined)
  const amounts = $derived(optionsOf(columns.filter((column) => fitsRole(column, 'pre')).map(({ name }) => name)))
  const options = $derived<Option<Variable | typeof byStrata | undefined>[]>([
    { value: undefined, label: 'None' },
    ...amounts,
    ...(plan.panel ? [] : [{ value: byStrata, label: 'From strata and their populations' }])
  ])

  const keep = (chosen: Sampling | undefined): void =>
    editProgram('Change the sampling', (current) => ({
      sampling: chosen,
      answered: withAnswers(current, chosenKey('sampling'))
    }))

  function setStrata({ stratum, population }: Strata): void {
    strata = { stratum, population }
    if (stratum && population) keep({ stratum, population })
  }

  function choose(choice: Variable | typeof byStrata | undefined): void {
    if (choice === byStrata) return setStrata(suggestStrata(columns))
    strata = undefined
    keep(choice === undefined ? undefined : { weights: choice as Variable })
  }
</script>

<Select
  label="Sampling weights"
  hint="How many customers each row stands for."
  value={strata ? byStrata : weights}
  placeholder={weights === undefined ? undefined : variableLabel(weights)}
  {options}
  onchange={choose}
/>
{#if strata}
  <Select
    label="Stratum"
    value={strata.stratum}
    options={optionsOf(columns.filter(({ levels }) => levels).map(({ name }) => name))}
    onchange={(stratum) => setStrata({ ...strata, stratum })}
  />
  <Select
    label="Sites in the stratum"
    hint={strata.stratum && strata.population
      ? 'Sampled or not. A stratum that was taken whole adds no error.'
      : 'The answer uses the strata once both columns are chosen.'}
    value={strata.population}
    options={amounts}
    onchange={(population) => setStrata({ ...strata, population })}
  />
{/if}

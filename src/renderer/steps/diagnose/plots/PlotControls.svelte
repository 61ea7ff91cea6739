<!-- @component The choices that the plot in view depends on. -->
<script lang="ts">
  import { robustEstimators, type RobustEstimator } from '@shared/estimators'
  import { diagnosticCatalogue, type DiagnosticKey } from '@shared/diagnostics'
  import { variableLabel, type Variable } from '@shared/plan/variable'
  import { diagnosticsOf } from '@shared/scenarios/standard-set'
  import { indexOfValue, optionsOf, type Option } from '../../../components/options'
  import Select from '../../../components/Select.svelte'
  import { currentColumns } from '../../../state/columns'
  import { explorationOf } from '../exploration.svelte'
  import { otherCoefficient, type Control, type Plot, type Setting } from './plot'

  const { plot, setting }: { plot: Plot; setting: Setting } = $props()

  const exploration = explorationOf()
  const columns = currentColumns()

  const named = (keys: DiagnosticKey[]): Option<DiagnosticKey>[] =>
    keys.map((value) => ({ value, label: diagnosticCatalogue[value].statisticalName }))
  const residuals = named(['residual', 'rstudent', 'studentized', 'adjustedResidual', 'predictedResidual'])
  const estimators = Object.entries(robustEstimators).map(([value, { name }]) => ({
    value: value as RobustEstimator,
    label: name
  }))
  const numeric: Option<Variable>[] = $derived(
    optionsOf(
      (columns.value ?? [])
        .filter(({ type, isId }) => !isId && (type === 'number' || type === 'yesNo'))
        .map(({ name }) => name)
    )
  )

  interface Choice {
    label: string
    value: unknown
    options: Option<unknown>[]
  }

  function choiceOf(control: Exclude<Control, 'signs'>): Choice {
    const value = setting.choices[control]
    switch (control) {
      case 'measure':
      case 'xDiagnostic':
      case 'yDiagnostic':
        return {
          label: { measure: 'Diagnostic', xDiagnostic: 'Across', yDiagnostic: 'Up' }[control],
          value,
          options: named([...new Set([...diagnosticsOf(setting.plan), setting.choices[control]])])
        }
      case 'residual':
        return { label: 'Show', value, options: residuals }
      case 'estimator':
        return { label: 'Estimator', value, options: estimators }
      case 'against':
        return { label: 'Against', value, options: [{ value: undefined, label: 'Fitted values' }, ...numeric] }
      case 'coefficient': {
        const [headline, ...others] = setting.outline.coefficients.map(({ name }) => name)
        const options = [{ value: undefined, label: headline }, ...optionsOf(others)]
        return { label: 'Term', value: otherCoefficient(setting), options }
      }
      case 'variable': {
        const variable = plot.screened ?? ''
        const formula = indexOfValue(numeric, variable) < 0 ? [{ value: variable, label: variableLabel(variable) }] : []
        return { label: 'Column', value: variable, options: [...formula, ...numeric] }
      }
    }
  }

  const hasOneTerm = $derived(setting.outline.coefficients.length === 1)
  const controls = $derived(
    (plot.controls ?? [])
      .filter((control) => control !== 'signs')
      .filter((control) => control !== 'coefficient' || !hasOneTerm)
  )
</script>

{#if controls.length > 0}
  <div class="controls small">
    {#each controls as control (control)}
      {const choice = $derived(choiceOf(control))}
      <div>
        <span class="muted" aria-hidden="true">{choice.label}</span>
        <Select bare {...choice} onchange={(value) => exploration.choose({ [control]: value })} />
      </div>
    {/each}
  </div>
{/if}

<style>
  .controls {
    --control-height: 26px;
    display: flex;
    flex-wrap: wrap;
    gap: 4px 12px;
  }
  .controls > div {
    display: flex;
    align-items: center;
    gap: 6px;
    min-width: 0;
    max-width: min(260px, 48%);
  }
</style>

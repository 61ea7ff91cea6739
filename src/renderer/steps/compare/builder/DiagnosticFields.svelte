<script lang="ts">
  import { type DiagnosticKey, diagnosticCatalogue } from '@shared/diagnostics'
  import type { Cutoff, DiagnosticRule } from '@shared/plan/scenario'
  import NumberField from '../../../components/NumberField.svelte'
  import type { Option } from '../../../components/options'
  import Select from '../../../components/Select.svelte'
  import { query } from '../../../state/query.svelte'
  import { study } from '../../../state/study.svelte'
  import { levelLabel, diagnosticOptions } from '../diagnostic-options'

  const { rule, onchange }: { rule: DiagnosticRule; onchange: (rule: DiagnosticRule) => void } = $props()

  const { measure, cutoff } = $derived(rule)
  const named = $derived(diagnosticCatalogue[measure].cutoffs)
  const fit = query(
    'scenarioDetail',
    () => (measure === 'dfbetas' ? {} : undefined),
    () => study.fitPlan
  )
  const outline = query(
    'fitOutline',
    () => ({ after: true }),
    () => study.fitPlan
  )
  const lopsided = $derived(outline.value?.lopsided ?? false)
  const coefficients = $derived([
    { value: '', label: 'The answer’s term' },
    ...(fit.value?.coefficients ?? [])
      .filter(({ isHeadline }) => !isHeadline)
      .map(({ name }) => ({ value: name, label: name }))
  ])

  // Each choice carries the cutoff's own number where it has one, so that the chosen one matches by content.
  const form = $derived<{ alpha?: number; c?: number; centre?: string; timesLow?: number }>(
    typeof cutoff === 'object' ? cutoff : {}
  )
  const choices = $derived.by(() => {
    const [alpha, c] = [form.alpha ?? 0.01, form.c ?? 3]
    const all: (Option<Cutoff> | false | undefined)[] = [
      named && { value: 'low', label: levelLabel(measure, 'low', lopsided) },
      named && { value: 'high', label: levelLabel(measure, 'high', lopsided) },
      named &&
        (lopsided || form.timesLow !== undefined) && {
          value: { timesLow: form.timesLow ?? 2 },
          label: 'A multiple of the low one'
        },
      { value: typeof cutoff === 'number' ? cutoff : 1, label: 'A number' },
      measure === 'rstudent' && { value: { alpha }, label: 'A t test, at your own α' },
      measure === 'rstudent' && { value: { alpha, bonferroni: true }, label: 'A t test, at your own α ÷ n' },
      { value: { centre: 'mean', c }, label: 'Far above the mean' },
      { value: { centre: 'median', c }, label: 'Far above the median' }
    ]
    return all.filter((choice) => choice !== false && choice !== undefined)
  })

  const cutAt = (next: Cutoff): void => onchange({ ...rule, cutoff: next })
  const chooseDiagnostic = (next: DiagnosticKey): void =>
    onchange({
      measure: next,
      cutoff: diagnosticCatalogue[next].cutoffs ? (cutoff === 'high' ? 'high' : 'low') : { centre: 'mean', c: 3 }
    })
</script>

<Select
  label="Diagnostic"
  hint={rule.coefficient ? 'Pull on that coefficient' : diagnosticCatalogue[measure].name}
  value={measure}
  options={diagnosticOptions(study.plan, measure)}
  onchange={chooseDiagnostic}
/>
<Select label="Cutoff" value={cutoff} options={choices} onchange={cutAt} />
{#if typeof cutoff === 'number'}
  <NumberField label="Flag beyond" required min={0} value={cutoff} onchange={(value = 1) => cutAt(value)} />
{:else if typeof cutoff === 'object' && 'alpha' in cutoff}
  <NumberField
    label="Significance level, α"
    required
    min={1e-12}
    max={0.5}
    value={cutoff.alpha}
    onchange={(alpha = 0.01) => cutAt({ ...cutoff, alpha })}
  />
{:else if typeof cutoff === 'object' && 'timesLow' in cutoff}
  <NumberField
    label="Times the low cutoff"
    required
    min={0}
    value={cutoff.timesLow}
    onchange={(timesLow = 2) => cutAt({ timesLow })}
  />
{:else if typeof cutoff === 'object'}
  <NumberField
    label={cutoff.centre === 'mean' ? 'Standard deviations' : 'Median deviations (MAD)'}
    required
    min={0.1}
    value={cutoff.c}
    onchange={(c = 3) => cutAt({ ...cutoff, c })}
  />
{/if}
{#if measure === 'dfbetas' && (!study.plan.panel || rule.coefficient)}
  <Select
    label="Of the coefficient"
    placeholder={fit.value ? `${rule.coefficient} (not in the model)` : rule.coefficient}
    value={rule.coefficient ?? ''}
    options={coefficients}
    onchange={(name) => onchange({ measure, cutoff, ...(name && { coefficient: name }) })}
  />
{/if}

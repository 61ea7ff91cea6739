<!-- @component A robust estimator's constants. The usual ones are reported as undefined. -->
<script lang="ts">
  import { isValidTuning, type RobustEstimator, robustEstimators, usualTuning } from '@shared/estimators'
  import NumberField from '../../../components/NumberField.svelte'
  import Notice from '../../../components/Notice.svelte'

  interface Props {
    estimator: RobustEstimator
    tuning: number[] | undefined
    onchange: (tuning: number[] | undefined) => void
    /** Is told whether what is typed can be applied. */
    oncheck?: (isValid: boolean) => void
  }
  const { estimator, tuning, onchange, oncheck }: Props = $props()
  const usual = $derived(usualTuning(estimator))
  /** What is typed, which may be out of order on the way to a new set. */
  let typed = $derived(tuning ?? usual)

  $effect(() => {
    oncheck?.(isValidTuning(estimator, typed))
    return () => oncheck?.(true)
  })

  function change(place: number, value: number | undefined): void {
    typed = usual.map((constant, k) => (k === place ? value : typed[k]) ?? constant)
    if (isValidTuning(estimator, typed))
      onchange(typed.every((constant, k) => constant === usual[k]) ? undefined : typed)
  }
</script>

<p class="small muted">
  Distances from the fit, in robust scales. Smaller constants set more customers aside; larger ones come closer to least
  squares.
</p>
<div class="fields">
  {#each robustEstimators[estimator].constants as { label, value }, place (label)}
    <NumberField
      {label}
      hint="Usually {value}"
      required
      min={0.01}
      value={typed[place]}
      onchange={(to) => change(place, to)}
    />
  {/each}
</div>
{#if !isValidTuning(estimator, typed)}
  <Notice tone="warning">The constants must rise from first to last. They are not applied until they do.</Notice>
{/if}
{#if tuning}
  <div><button class="small" onclick={() => onchange(undefined)}>Use the usual constants</button></div>
{/if}

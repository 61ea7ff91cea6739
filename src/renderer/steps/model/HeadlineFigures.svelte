<script lang="ts">
  import { count, decimalsFor, figure, fixed, percent } from '@shared/format'
  import { confidenceLabel, headlineMeaning, relativePrecision } from '@shared/headline'
  import type { Plan } from '@shared/plan/plan'
  import type { FullFit } from '@shared/queries/model'
  import Stat from '../../components/Stat.svelte'

  const { plan, fit }: { plan: Plan; fit: FullFit } = $props()
  const meaning = $derived(headlineMeaning(plan))
  const decimals = $derived(decimalsFor(fit.headline.estimate))
</script>

<div class="figures">
  <Stat large label={meaning.name} value={figure(fit.headline.estimate)} detail={meaning.method} />
  <Stat
    label="{confidenceLabel(plan)} interval"
    value="{fixed(fit.headline.lower, decimals)} to {fixed(fit.headline.upper, decimals)}"
    detail="precision ±{percent(relativePrecision(fit.headline), 0)}"
  >
    The values that the data cannot rule out at {confidenceLabel(plan)} confidence. Relative precision is half the interval’s
    width as a share of the estimate: the “10” in a 90/10 requirement.
  </Stat>
  {#if meaning.kind === 'slopeRate'}
    <Stat label="Ratio of sums" value={figure(fit.ratioOfSums)} detail="measured ÷ claimed">
      Total measured savings over total claimed savings, for the same customers. Unlike the slope, this is the rate that
      turns a claimed total into program savings.
    </Stat>
  {/if}
  {#if fit.sides?.comparison}
    <Stat label="Participants" value={count(fit.sides.participants)} detail="analysed" />
    <Stat label="Comparison group" value={count(fit.sides.comparison)} detail="analysed" />
  {:else}
    <Stat label="Customers" value={count(fit.used)} detail="of {count(fit.read)}" />
  {/if}
</div>

<style>
  .figures {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 12px 28px;
  }
</style>

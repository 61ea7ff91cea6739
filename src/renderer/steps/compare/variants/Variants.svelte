<!-- @component The comparison under each of several models, a line each, and the chosen one in full. -->
<script lang="ts">
  import { comparisonRows, entriesOf } from '@shared/compare/rows'
  import type { Variant } from '@shared/compare/variants'
  import type { Plan } from '@shared/plan/plan'
  import Notice from '../../../components/Notice.svelte'
  import { query } from '../../../state/query.svelte'
  import { fitPlanOf } from '@shared/agreed-plan/keys'
  import { queryEach } from '../query-each.svelte'
  import VariantComparison from './VariantComparison.svelte'
  import VariantTable from './VariantTable.svelte'

  const { kind, variants }: { kind: 'Model'; variants: Variant[] } = $props()

  const requestOf = ({ plan }: Variant): Plan => ({ ...fitPlanOf(plan), scenarios: plan.scenarios })
  const fitsFor = queryEach(
    () => variants.map(requestOf),
    (plan) =>
      query(
        'comparisonFits',
        () => null,
        () => plan
      )
  )
  const answers = $derived(variants.map((variant) => fitsFor(requestOf(variant))))
  const interrupted = $derived(answers.filter((live) => live?.problem && !live.pending))
  const compared = $derived(
    variants.map((variant, place) => {
      const entries = entriesOf(variant.plan)
      const fits = entries.map((_, entry) => ({ fit: answers[place]?.value?.[entry] }))
      return { ...variant, rows: comparisonRows(variant.plan, entries, fits) }
    })
  )
  let chosenLabel: string | undefined = $state()
  const chosen = $derived(variants.find(({ label }) => label === chosenLabel))
</script>

{#if interrupted.length > 0}
  <Notice>
    {interrupted[0]?.problem?.message}
    {#snippet actions()}<button class="small" onclick={() => interrupted.forEach((live) => live?.retry())}>
        Try again
      </button>{/snippet}
  </Notice>
{/if}
<VariantTable {kind} variants={compared} awaited={interrupted.length > 0 ? '' : 'Fitting…'} bind:chosen={chosenLabel} />
{#if chosen}
  {#key chosen.label}<VariantComparison label={chosen.label} plan={chosen.plan} />{/key}
{/if}

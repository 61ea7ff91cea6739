<script lang="ts">
  import { fragilityWords, targetWords } from '@shared/compare/fragility-words'
  import { counted } from '@shared/format'
  import type { FragilityTarget } from '@shared/plan/plan'
  import Card from '../../../components/Card.svelte'
  import Disclosure from '../../../components/Disclosure.svelte'
  import Results from '../../../components/Results.svelte'
  import { query } from '../../../state/query.svelte'
  import { study } from '../../../state/study.svelte'
  import Customers from '../Customers.svelte'

  interface Props {
    target: FragilityTarget
    title: string
    isReported: boolean
    onreport: (isWanted: boolean) => void
  }
  const { target, title, isReported, onreport }: Props = $props()
  const finding = query(
    'fragility',
    () => target,
    () => study.fitPlan
  )
</script>

<Card {title}>
  {#snippet actions()}
    {#if finding.value && !finding.pending && !finding.problem}
      <span class={['badge', { accent: finding.value.reached }]}>
        {finding.value.reached ? counted(finding.value.removed, 'customer') : 'Not reached'}
      </span>
    {/if}
    <label class="row tight small">
      <input type="checkbox" checked={isReported} onchange={({ currentTarget }) => onreport(currentTarget.checked)} />
      In the report
    </label>
  {/snippet}
  <Results of={finding}>
    {#snippet children(found)}
      <p>{fragilityWords(found)}</p>
      {#if found.removed > 0}
        <Disclosure label="Who they are">
          <Customers label="Customers removed toward {targetWords(target)}" list={{ kind: 'fragility', target }} />
        </Disclosure>
      {/if}
    {/snippet}
  </Results>
</Card>

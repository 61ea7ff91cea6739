<script lang="ts">
  import { counted } from '@shared/format'
  import type { ProgramResults } from '@shared/queries/program'
  import { amountText, inUnit } from '@shared/results/words'
  import Card from '../../components/Card.svelte'
  import { study } from '../../state/study.svelte'
  import { coverIneligible } from './results-plan'

  const { results }: { results: ProgramResults } = $props()
  const { participants, claimed } = $derived(results.ineligible)
</script>

<Card title="Does the total cover those whom your eligibility rules leave out?">
  <p>
    The rules leave out {counted(Math.round(participants), 'participant')}{claimed === null
      ? ''
      : `, with claims of ${inUnit(amountText(claimed), study.plan)}`}. Say yes if they belong to the program and only
    their data is unfit to analyse. Say no if the rules mark out the program itself, such as one year or one sector.
  </p>
  <div class="row tight">
    <button onclick={() => coverIneligible(true)}>Yes, apply the result to them too</button>
    <button onclick={() => coverIneligible(false)}>No, leave them out of the total</button>
  </div>
</Card>

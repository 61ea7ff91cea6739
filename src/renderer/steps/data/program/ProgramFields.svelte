<!-- @component Who took part, the claim and its unit, and what they add up to. Suggestions show until they are taken. -->
<script lang="ts">
  import { unusedStrata } from '@shared/design/questions'
  import { wasChosen, withFuel } from '@shared/design/suggest'
  import { count, counted, listed, quoted } from '@shared/format'
  import { amountWithUnit } from '@shared/headline'
  import type { Proposal } from '@shared/queries/model'
  import type { Snippet } from 'svelte'
  import Notice from '../../../components/Notice.svelte'
  import Select from '../../../components/Select.svelte'
  import Stat from '../../../components/Stat.svelte'
  import { editProgram } from '../../../state/program.svelte'
  import { study } from '../../../state/study.svelte'
  import { billsAreUnbuilt } from '../bills/unbuilt'
  import RoleSelect from './RoleSelect.svelte'
  import SamplingFields from './SamplingFields.svelte'
  import WhoTookPart from './WhoTookPart.svelte'

  const { proposal, children }: { proposal: Proposal; children: Snippet } = $props()

  const { columns, facts } = $derived(proposal)
  // Once there is a design, the plan alone says what the program is.
  const plan = $derived(study.plan.choices ? study.plan : { ...study.plan, ...proposal.program })
  const strataColumn = $derived(unusedStrata(plan, columns))
  const units = [
    ...['kWh', 'MWh'].map((value) => ({ value, label: `Electricity, in ${value}` })),
    { value: 'kW', label: 'Demand, in kW' },
    ...['therms', 'Dth', 'CCF', 'MCF', 'm³'].map((value) => ({ value, label: `Gas, in ${value}` })),
    ...['MMBtu', 'kBtu', 'GJ', 'gallons'].map((value) => ({ value, label: `Any fuel, in ${value}` })),
    { value: undefined, label: 'Not stated' }
  ]
</script>

<div class="fields">
  {@render children()}
  <WhoTookPart {plan} {columns} />
  <RoleSelect {plan} role="claimed" {columns} optional />
  <Select
    label="Fuel and unit"
    value={plan.unit}
    placeholder={plan.unit}
    options={units}
    onchange={(unit) => editProgram('Change the fuel', (current) => withFuel(current, columns, unit))}
  />
  {#if plan.sampling || wasChosen(plan, 'sampling') || strataColumn}<SamplingFields {plan} {columns} />{/if}
</div>
{#if strataColumn}
  <Notice>
    {quoted(strataColumn)} looks like a sample’s strata. If these rows are a sample, say under “Sampling weights” how many
    sites each stands for.
  </Notice>
{/if}
{#if facts}
  <div class="row totals">
    <Stat label={plan.sampling ? 'Participants sampled' : 'Participants'} value={count(facts.participants)} />
    <Stat
      label="Comparison group"
      value={facts.comparison > 0 ? count(facts.comparison) : billsAreUnbuilt() ? 'None yet' : 'None'}
    />
    {#if facts.claimed !== null}
      <Stat
        label={plan.sampling ? 'Claimed in the sample' : 'Total claimed'}
        value={amountWithUnit(facts.claimed, plan)}
      />
    {/if}
    <p class="small muted">
      {#if facts.claimed !== null && facts.withoutClaim > 0}
        The claim is zero or blank for {counted(facts.withoutClaim, 'participant')}.
      {/if}
      {#if facts.measures.length > 0}
        By measure: {listed(facts.measures.map(({ name, claimed }) => `${name} ${count(claimed)}`))}.
      {/if}
    </p>
  </div>
  {#if facts.comparisonWithClaim > 0}
    <Notice tone="warning">
      {counted(facts.comparisonWithClaim, 'customer')} in the comparison group {facts.comparisonWithClaim === 1
        ? 'has'
        : 'have'}
      a claim. Check who took part.
    </Notice>
  {/if}
{/if}

<style>
  .totals {
    gap: 8px 32px;
    padding-top: 12px;
    border-top: 1px solid var(--line);
  }
  p {
    flex: 1 1 240px;
  }
</style>

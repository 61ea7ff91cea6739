<!-- @component One row of the comparison in full: who goes, and what becomes of every coefficient. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { cautionOf, estimateDecimals, estimateLabel, signed } from '@shared/compare/columns'
  import { keepScenarios } from '@shared/scenarios/edits'
  import { onionWords, repeats } from '@shared/scenarios/rounds'
  import { type ComparisonRow, methodOf } from '@shared/compare/rows'
  import { isRobust, isUntreated } from '@shared/scenarios/words'
  import { count, fixed, percent, quoted } from '@shared/format'
  import { confidenceLabel } from '@shared/headline'
  import Card from '../../../components/Card.svelte'
  import Disclosure from '../../../components/Disclosure.svelte'
  import Notice from '../../../components/Notice.svelte'
  import Stat from '../../../components/Stat.svelte'
  import { study } from '../../../state/study.svelte'
  import { toasts } from '../../../state/toasts.svelte'
  import Attrition from '../../data/bills/Attrition.svelte'
  import ScenarioBuilder from '../builder/ScenarioBuilder.svelte'
  import Customers from '../Customers.svelte'
  import { comparison } from '../live-comparison.svelte'
  import BootstrapPanel from '../robust/BootstrapPanel.svelte'
  import RobustPanel from '../robust/RobustPanel.svelte'
  import Coefficients from './Coefficients.svelte'
  import ReportDialog from './ReportDialog.svelte'

  const { row, onchoose }: { row: ComparisonRow; onchoose: (name: string | undefined) => void } = $props()

  let dialog: 'edit' | 'copy' | 'report' | undefined = $state()
  const { scenario, kind, name } = $derived(row)
  const isPlanned = $derived(study.plan.scenarios?.includes(scenario))
  const show = (value: number | null): string => fixed(value, estimateDecimals(comparison.rows))
  const close = (): void => (dialog = undefined)

  function reveal(card: HTMLElement): void {
    if (!name) return
    card.focus({ preventScroll: true })
    card.scrollIntoView({ block: 'start', behavior: 'smooth' })
  }

  function remove(): void {
    const others = (study.plan.scenarios ?? []).filter((other) => other !== scenario)
    const changes = keepScenarios(study.plan, others)
    toasts.done(`Deleted ${quoted(name)}. Undo brings it back.`)
    onchoose(undefined)
    study.edit('Delete a scenario', changes)
  }
</script>

<div class="detail" tabindex="-1" {@attach reveal}>
  <Card title={row.name} lead={row.words}>
    {#snippet actions()}
      {#if kind !== 'beforeDecisions' && (row.estimate !== null || row.reported)}
        <button onclick={() => (dialog = 'report')}>{row.reported ? 'Change the reason…' : 'Report this one…'}</button>
      {/if}
      {#if kind === 'scenario'}
        <button onclick={() => (dialog = 'edit')}>Edit…</button>
        <button onclick={() => (dialog = 'copy')}>Duplicate…</button>
        <button onclick={remove}>Delete</button>
      {/if}
      <button class="icon" aria-label="Close the scenario" onclick={() => onchoose(undefined)}><X size={17} /></button>
    {/snippet}
    {#if row.reported}<Notice>Reported, for this reason: {study.plan.reported?.reason}</Notice>{/if}
    {#if cautionOf(row)}<Notice tone="warning">{cautionOf(row)}</Notice>{/if}
    {#if row.problem}<Notice tone="warning">{row.problem}</Notice>{/if}
    {#if row.estimate !== null}
      <div class="row figures">
        <Stat
          label={estimateLabel(study.plan)}
          value={show(row.estimate)}
          detail={row.changeShare === null ? undefined : `${signed(percent(row.changeShare))} from the full sample`}
        />
        {#if !isUntreated(scenario)}
          <Stat
            label="Bootstrap interval"
            value={row.lower !== null
              ? `${show(row.lower)} to ${show(row.upper)}`
              : row.interval === 'pending'
                ? 'Pending…'
                : 'None'}
            detail="The one to quote: it repeats the whole scenario"
          />
        {/if}
        {#if row.formula}
          <Stat
            label={isUntreated(scenario) ? `${confidenceLabel(study.plan)} interval` : 'Formula’s interval'}
            value="{show(row.formula.lower)} to {show(row.formula.upper)}"
            detail={isUntreated(scenario) ? undefined : 'Ignores that the data chose who counts'}
          />
        {/if}
        <Stat
          label="Customers in the fit"
          value={count(row.n)}
          detail={row.downweighted
            ? `${count(row.downweighted)} with less weight`
            : isRobust(scenario)
              ? 'Each weighted by the robust fit'
              : undefined}
        />
      </div>
    {/if}
    {#if repeats(row) && row.passes.length > 0}<p>{onionWords(row)}</p>{/if}
    {#if kind !== 'beforeDecisions' && row.n !== null}
      <div class="columns">
        <div class="stack tight">
          <h3>Who is removed{row.downweighted ? ' or downweighted' : ''}</h3>
          <Customers label="Customers treated" list={{ kind: 'treated', scenario: methodOf(scenario) }} />
        </div>
        <Coefficients scenario={methodOf(scenario)} />
      </div>
    {/if}
  </Card>
</div>
{#if isPlanned && isRobust(scenario)}<RobustPanel {scenario} onrename={onchoose} />{/if}
{#if isPlanned && row.estimate !== null}
  <BootstrapPanel {scenario} interval={comparison.intervalOf(row)} />
  <Disclosure label="From accounts received to customers analysed"><Attrition scenario={name} /></Disclosure>{/if}
{#if dialog === 'report'}
  <ReportDialog {row} onclose={close} />
{:else if dialog}
  <ScenarioBuilder from={scenario} replaces={dialog === 'edit'} onsaved={onchoose} onclose={close} />
{/if}

<style>
  .detail {
    scroll-margin: 150px;
    outline: none;
  }
  .figures {
    align-items: start;
    gap: 8px 40px;
  }
</style>

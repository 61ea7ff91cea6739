<!-- @component Records what the evaluator decides about one customer or several, and why. -->
<script lang="ts">
  import type { RowSet } from '@shared/diagnose/row-set'
  import { decisionWords } from '@shared/diagnose/words'
  import { counted, figure, listed } from '@shared/format'
  import { headlineMeaning } from '@shared/headline'
  import type { Decision } from '@shared/plan/decision'
  import type { SourceValue } from '@shared/queries/customer'
  import Dialog from '../../../components/Dialog.svelte'
  import Field from '../../../components/Field.svelte'
  import Notice from '../../../components/Notice.svelte'
  import { optionsOf } from '../../../components/options'
  import Segmented from '../../../components/Segmented.svelte'
  import Select from '../../../components/Select.svelte'
  import { typedNumber } from '../../../components/typed-number'
  import { currentColumns } from '../../../state/columns'
  import { query } from '../../../state/query.svelte'
  import { study } from '../../../state/study.svelte'
  import { toasts } from '../../../state/toasts.svelte'
  import CorrectedValue, { correctedValue } from './CorrectedValue.svelte'
  import { contradicted, today, verbs, withVerdict, type Verdict } from './decisions'

  interface Props {
    rows: RowSet
    action: Decision['action']
    /** Of a single customer, what their cells hold. */
    values?: SourceValue[]
    onclose: (recorded: boolean) => void
  }
  let { rows, action, values, onclose }: Props = $props()

  const meanings = {
    exclude: 'Left out of every result. The comparison still starts with the fit before decisions.',
    keep: 'Researched and found sound: no cutoff or screen will remove or downweight them.',
    weight: 'Counted for less in every result.',
    correct: 'Every result uses the corrected value. The source file is never changed.'
  }
  const options = Object.entries(verbs).map(([value, label]) => ({ value: value as Decision['action'], label }))
  const columns = currentColumns()
  const formId = $props.id()

  let reason = $state('')
  let weightText = $state('0.5')
  let column: string | undefined = $state()
  let valueText = $state('')
  let noData = $state(false)
  let replacesEarlier = $state(false)

  const ids = query(
    'idsOfRows',
    () => rows,
    () => study.fitPlan
  )
  const corrected = $derived(columns.value?.find(({ name }) => name === column))

  /** The verdict as filled in so far, or what is wrong with it. */
  const draft: Verdict | string = $derived.by(() => {
    if (action === 'exclude' || action === 'keep') return { action }
    if (action === 'weight') {
      const weight = typedNumber(weightText) ?? NaN
      return weight > 0 && weight < 1 ? { action, weight } : 'Give a weight between 0 and 1, such as 0.5.'
    }
    if (!corrected) return 'Choose the column to correct.'
    const typed = noData ? { value: '' } : correctedValue(corrected, valueText)
    return typeof typed === 'string' ? typed : { action, column: corrected.name, ...typed }
  })

  const earlier = $derived(
    typeof draft === 'string' ? [] : contradicted(study.plan.decisions ?? [], ids.value ?? [], draft)
  )
  const isOneCustomer = $derived(ids.value?.length === 1)
  /** A decision on many leaves alone those who were researched one by one, unless the user says otherwise. */
  const decidedIds = $derived.by(() => {
    const spared = new Set(isOneCustomer || replacesEarlier ? [] : earlier.map(({ id }) => id))
    return (ids.value ?? []).filter((id) => !spared.has(id))
  })

  const ledgerWith = (verdict: Verdict): Decision[] =>
    withVerdict(study.plan.decisions ?? [], decidedIds, verdict, today())
  const trial = $derived(
    typeof draft === 'string' || decidedIds.length === 0
      ? undefined
      : { ...study.fitPlan, decisions: ledgerWith(draft) }
  )
  const now = query(
    'fitOutline',
    () => study.plan.model && { after: true },
    () => study.fitPlan
  )
  const next = query(
    'fitOutline',
    () => trial?.model && { after: true },
    () => trial ?? study.fitPlan
  )
  const waiting = $derived(ids.pending || next.pending)
  const ready = $derived(trial !== undefined && !waiting && (!next.problem || now.problem !== undefined))

  const who = $derived(decidedIds.length === 1 ? `customer ${decidedIds[0]}` : counted(decidedIds.length, 'customer'))
  let submitted = $state(false)

  // A decision is recorded only once the fit under it is known to work.
  $effect(() => {
    if (!submitted || waiting) return
    submitted = false
    if (!ready || typeof draft === 'string') return
    study.edit(`${verbs[action]} ${who}`, { decisions: ledgerWith({ ...draft, reason: reason.trim() }) })
    toasts.done(`Recorded the decision on ${who}.`)
    onclose(true)
  })

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault()
    submitted = true
  }
</script>

<Dialog title="Decide on {who}" width={520} onclose={() => onclose(false)}>
  <form id={formId} class="stack" {onsubmit}>
    {#if decidedIds.length > 1}<p class="small muted number">{listed(decidedIds, 8)}</p>{/if}
    <div class="stack tight">
      <Segmented label="Decision" value={action} {options} onchange={(chosen) => (action = chosen)} />
      <p class="small muted">{meanings[action]}</p>
    </div>
    {#if action === 'weight'}
      <Field label="Weight" hint="0.5 counts a customer as half of one.">
        <input class="number" inputmode="decimal" bind:value={weightText} />
      </Field>
    {:else if action === 'correct'}
      {const held = $derived(values?.find((value) => value.column === column))}
      <div class="fields">
        <Select
          label="Column"
          value={column}
          options={optionsOf((columns.value ?? []).filter(({ isId }) => !isId).map(({ name }) => name))}
          hint={held &&
            (held.isMean
              ? 'It changes by month, so correct it in the file.'
              : `The file has ${held.text || 'nothing'}.`)}
          onchange={(chosen) => ([column, valueText] = [chosen, ''])}
        />
        <div>
          {#key column}<CorrectedValue column={corrected} disabled={noData} bind:text={valueText} />{/key}
          <label class="check small"><input type="checkbox" bind:checked={noData} />It should be no data</label>
        </div>
      </div>
    {/if}
    {#if earlier.length > 0 && isOneCustomer}
      <Notice>This replaces your earlier decision. {decisionWords(earlier[0])}: {earlier[0].reason}</Notice>
    {:else if earlier.length > 0}
      <Notice>
        You have already decided on {counted(earlier.length, 'customer')} in the selection.
        {replacesEarlier ? 'Those decisions and their reasons will go.' : 'Those decisions stand.'}
        <label class="check">
          <input type="checkbox" bind:checked={replacesEarlier} />Replace the earlier decisions
        </label>
      </Notice>
    {/if}
    <Field label="Reason" hint="What you found out. It goes into the ledger and the workbook.">
      <!-- svelte-ignore a11y_autofocus (the dialog opens for this field) -->
      <input required pattern=".*\S.*" autofocus bind:value={reason} />
    </Field>
    {#if typeof draft === 'string'}
      <p class="muted" role="status">{draft}</p>
    {:else if next.problem && !next.pending}
      <Notice tone="problem">{next.problem.message}</Notice>
    {:else}
      <p class={['number', { stale: next.pending }]} role="status">
        {#if study.plan.model}
          {headlineMeaning(study.plan).name}: {figure(now.value?.headline)} now,
          <strong>{figure(next.value?.headline)}</strong> with this decision.
        {/if}
      </p>
    {/if}
  </form>
  {#snippet actions()}
    <button onclick={() => onclose(false)}>Cancel</button>
    <button class="primary" form={formId} disabled={typeof draft === 'string' || (!ready && !waiting)}>
      Record decision
    </button>
  {/snippet}
</Dialog>

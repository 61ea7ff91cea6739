<!-- @component The customers behind the plot, with every diagnostic. It shares the plots' selection. -->
<script lang="ts">
  import { count, counted, figure, percent, quoted } from '@shared/format'
  import type { ListedCustomer, Listing } from '@shared/queries/diagnose'
  import { shortId } from '@shared/short-id'
  import type { Cell } from '@shared/table-text'
  import { untrack } from 'svelte'
  import { innerHeight } from 'svelte/reactivity/window'
  import CustomerLink from '../../../components/CustomerLink.svelte'
  import Grid, { firstSpan, type Sorting } from '../../../components/Grid.svelte'
  import Results from '../../../components/Results.svelte'
  import Select from '../../../components/Select.svelte'
  import type { TableColumn } from '../../../components/table-column'
  import TableActions from '../../../components/TableActions.svelte'
  import { saveAnswer } from '../../../state/exports'
  import { ask, query } from '../../../state/query.svelte'
  import { selection } from '../../../state/selection.svelte'
  import { study } from '../../../state/study.svelte'
  import { toasts } from '../../../state/toasts.svelte'
  import { view } from '../../../state/view.svelte'
  import { explorationOf, type Scope } from '../exploration.svelte'
  import { isChange } from '../plots/data-plots'
  import type { Plot, Setting } from '../plots/plot'
  import { withoutStale } from '../without-stale'
  import { everyRule, listingColumns } from './listing-columns'

  const { plot, setting }: { plot: Plot; setting: Setting } = $props()

  const exploration = explorationOf()
  const mostCopied = 5000
  const scopes: { value: Scope; label: string; nobody: string }[] = [
    { value: 'plot', label: 'Flagged in this plot', nobody: 'Nobody is flagged at these cutoffs.' },
    {
      value: 'anyDiagnostic',
      label: 'Flagged by any diagnostic',
      nobody: 'No diagnostic flags anybody at these cutoffs.'
    },
    { value: 'selected', label: 'Selected', nobody: 'None of the selected customers is in this fit.' },
    { value: 'decided', label: 'Decided', nobody: 'No customer in this fit has a decision.' },
    { value: 'all', label: 'Everyone', nobody: '' }
  ]
  const { scope, search } = $derived(exploration)
  $effect.pre(() => {
    if (scope === 'selected' && selection.size === 0) exploration.list('plot')
  })

  let withWeights = $state(false)
  let span = $state.raw(firstSpan)
  let sortedBy: { label: string; descending: boolean } | undefined = $state.raw()

  const textColumns = { Customer: 'id', 'Why flagged': 'flags', Decision: 'decision' } as const
  const columns = $derived(listingColumns(setting, plot, withWeights))
  const order: Listing['order'] = $derived.by(() => {
    const by =
      columns.find(({ label }) => label === sortedBy?.label)?.quantity ??
      Object.entries(textColumns).find(([label]) => label === sortedBy?.label)?.[1]
    return by && sortedBy
      ? { by, descending: sortedBy.descending }
      : { by: { kind: 'score', measure: 'dfbetas' }, descending: true }
  })
  const listing: Listing = $derived({
    after: exploration.after,
    filter: scope === 'plot' || scope === 'anyDiagnostic' ? 'flagged' : scope,
    rules: [
      ...(scope === 'anyDiagnostic' ? [] : plot.flags.map(({ rule }) => rule)),
      ...(scope === 'plot' ? [] : everyRule(setting.plan, setting.choices))
    ],
    selection: scope === 'selected' ? selection.rows : undefined,
    search,
    order,
    columns
  })
  const page = query(
    'listedPage',
    () => ({ ...listing, ...span }),
    () => study.fitPlan
  )
  /** The columns that the page in hand was asked with. */
  const shownColumns = $derived(page.value ? untrack(() => columns) : [])

  const longestId = $derived(Math.max(9, ...(page.value?.customers ?? []).map(({ id }) => shortId(id).length)))
  const hasDecisions = $derived(Boolean(study.plan.decisions?.length))
  const gridColumns: (TableColumn<ListedCustomer> & { width: number })[] = $derived([
    { label: 'Customer', value: ({ id }) => id, cell: idCell, width: 28 + 9 * longestId },
    { label: 'Why flagged', value: ({ why }) => why, cell: whyCell, width: 330 },
    ...(hasDecisions ? [{ label: 'Decision', value: ({ decision }: ListedCustomer) => decision, width: 120 }] : []),
    ...shownColumns.map(({ label, quantity }, place) => ({
      label,
      value: ({ values }: ListedCustomer) => values[place],
      text: ({ values }: ListedCustomer) =>
        (quantity.kind === 'sheetRow'
          ? count
          : quantity.kind === 'variable' && isChange(quantity.variable)
            ? percent
            : figure)(values[place]),
      emphasized: ({ beyond }: ListedCustomer) => beyond[place],
      numeric: true,
      width: Math.max(96, Math.min(190, 36 + 7.5 * label.length))
    }))
  ])
  const sorting: Sorting | undefined = $derived(
    sortedBy && {
      column: gridColumns.findIndex(({ label }) => label === sortedBy?.label),
      descending: sortedBy.descending
    }
  )

  function choose({ row }: ListedCustomer, event: MouseEvent | KeyboardEvent): void {
    if (event.shiftKey || event.ctrlKey || event.metaKey) return selection.toggle(row)
    if (scope !== 'selected') selection.choose([row])
    view.customer = row
  }

  async function selectAll(): Promise<void> {
    const rows = await ask('listedRows', listing, study.fitPlan)
    if (rows) selection.choose(rows)
  }

  async function cellsToCopy(total: number): Promise<Cell[][] | undefined> {
    if (total <= mostCopied) return ask('listedCells', listing, study.fitPlan)
    toasts.problem(`Up to ${counted(mostCopied, 'row')} can be copied. Save these as CSV.`)
    return undefined
  }
</script>

{#snippet idCell({ id, row }: ListedCustomer)}<CustomerLink id={shortId(id)} {row} />{/snippet}
{#snippet whyCell({ why }: ListedCustomer)}<span title={why}>{why}</span>{/snippet}

<section class="card" aria-label="Customers">
  <div class="row tight bar">
    <h2>Who to research</h2>
    <Select
      bare
      label="Customers listed"
      value={scope}
      options={scopes.map((option) => ({ ...option, disabled: option.value === 'selected' && selection.size === 0 }))}
      onchange={(chosen) => exploration.list(chosen)}
    />
    <input
      type="search"
      aria-label="Find a customer by id"
      placeholder="Find by id"
      bind:value={() => search, (typed) => exploration.find(typed)}
    />
    <label class="check small push"><input type="checkbox" bind:checked={withWeights} />Robust weights</label>
    <button class="small" disabled={!page.value?.total || scope === 'selected'} onclick={selectAll}>
      Select all listed
    </button>
  </div>
  <Results of={withoutStale(page)}>
    {#snippet children({ total, first, customers })}
      {#if total === 0}
        <p class="muted nobody">
          {search.trim()
            ? `No customer ${scope === 'all' ? 'in the fit' : 'in this list'} has ${quoted(search.trim())} in their id.`
            : scopes.find(({ value }) => value === scope)?.nobody}
        </p>
      {:else}
        <Grid
          label="Customers"
          {total}
          {first}
          rows={customers}
          columns={gridColumns}
          height="{Math.max(320, (innerHeight.current ?? 0) - 320)}px"
          bind:span
          listKey={JSON.stringify([scope, search])}
          {sorting}
          onsort={({ column, descending }) => (sortedBy = { label: gridColumns[column].label, descending })}
          isChosen={({ row }) => selection.has(row)}
          onchoose={choose}
        >
          {#snippet actions()}
            <span>
              {#if !sortedBy}Strongest pull on the answer ({figure(setting.outline.headline)}{hasDecisions &&
                !exploration.after
                  ? ' before decisions'
                  : ''}) first.{/if}
              Bold is beyond its cutoff.
            </span>
            <TableActions
              label="Customers"
              realIds
              cells={() => cellsToCopy(total)}
              onexport={() => saveAnswer('listedCsv', listing, 'Customers', 'csv', study.fitPlan)}
            />
          {/snippet}
        </Grid>
      {/if}
    {/snippet}
  </Results>
</section>

<style>
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    padding: 10px 16px 14px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .bar {
    --control-height: 28px;
  }
  h2 {
    margin-right: 8px;
  }
  @container main (width < 860px) {
    h2 {
      display: none;
    }
  }
  input[type='search'] {
    width: 150px;
  }
  .nobody {
    padding: 20px 0 12px;
  }
</style>

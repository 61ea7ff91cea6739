<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy'
  import { summaryOf } from '@shared/compare/summary'
  import { shortId } from '@shared/short-id'
  import CustomerLink from '../../../components/CustomerLink.svelte'
  import { copyText } from '../../../state/exports'
  import { query } from '../../../state/query.svelte'
  import { study } from '../../../state/study.svelte'
  import { comparison } from '../live-comparison.svelte'

  const found = query(
    'drivers',
    () => null,
    () => study.fitPlan
  )
  const facts = $derived({ rows: comparison.rows, drivers: found.problem ? undefined : found.value })
  const busy = $derived(comparison.fitting || found.pending)
  const unfinished = $derived(busy || comparison.rows.some(({ pending }) => pending))

  // A customer's row stands between two of these in the text, so that every other piece of it is a link.
  const marker = '\0\0'
  const sentences = $derived(summaryOf(study.plan, facts, ({ row }) => `${marker}${row}${marker}`))

  const copy = (): Promise<void> =>
    copyText(
      (nameOf) => summaryOf(study.plan, facts, ({ id }) => nameOf(id)).join(' '),
      'the summary, with stand-ins for ids'
    )
</script>

<section aria-label="Summary" aria-busy={busy}>
  <ul class={{ stale: unfinished }}>
    {#each sentences as sentence, line (line)}
      <li>
        {#each sentence.split(marker) as piece, place (place)}
          {const customer = $derived(
            place % 2 ? facts.drivers?.customers.find(({ row }) => row === Number(piece)) : undefined
          )}
          {#if customer}<CustomerLink id={shortId(customer.id)} row={customer.row} />{:else}{piece}{/if}
        {/each}
      </li>
    {/each}
  </ul>
  <button class="icon" aria-label="Copy the summary" title="Copy the summary" disabled={unfinished} onclick={copy}>
    <Copy size={15} />
  </button>
</section>

<style>
  section {
    display: flex;
    gap: 8px;
    min-height: 96px;
    margin-block: -4px;
    font-size: 13px;
    line-height: 1.4;
  }
  ul {
    flex: 1;
    columns: 2 380px;
    column-gap: 36px;
    padding-left: 16px;
  }
  li {
    break-inside: avoid;
    padding-bottom: 2px;
  }
  li::marker {
    color: var(--accent);
  }
  button {
    align-self: start;
  }
</style>

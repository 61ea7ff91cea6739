<!-- @component Every label and typed text that the report can print, and the doubtful words for the user to settle. -->
<script lang="ts">
  import { count, counted, quoted } from '@shared/format'
  import type { SettledWord } from '@shared/plan/report'
  import type { Disclosure, DoubtfulWord } from '@shared/queries/report'
  import { untrack } from 'svelte'
  import Dialog from '../../components/Dialog.svelte'
  import { editReport, reportPlan } from './saving'

  const { disclosure, onclose }: { disclosure: Disclosure; onclose: () => void } = $props()

  const page = 200
  let shown = $state(page)
  // A text keeps its place while the user answers about it.
  const places = new Map(untrack(() => disclosure.texts).map(({ text }, place) => [text, place]))
  const texts = $derived(disclosure.texts.toSorted((a, b) => (places.get(a.text) ?? 0) - (places.get(b.text) ?? 0)))
  const unsettled = $derived(
    texts.flatMap(({ text, doubts }) =>
      doubts.flatMap(({ word, namesCustomer }) => (namesCustomer === undefined ? { text, word } : []))
    )
  )

  const why: Record<DoubtfulWord['why'], string> = {
    shortId: 'is also a customer’s id',
    longNumber: 'may be an account or a meter',
    rareText: 'is in your data for fewer than five customers'
  }

  function settle(words: Omit<SettledWord, 'namesCustomer'>[], namesCustomer: boolean): void {
    const isAsked = ({ text, word }: SettledWord): boolean =>
      words.some((asked) => asked.text === text && asked.word === word)
    const others = reportPlan().settled?.filter((answer) => !isAsked(answer)) ?? []
    editReport('Settle a word', { settled: [...others, ...words.map((asked) => ({ ...asked, namesCustomer }))] })
  }
</script>

<Dialog title="What the report prints" {onclose}>
  <h3>Text that you typed</h3>
  <p class="muted small">A name or an address that is not in your data cannot be recognized, so read for those.</p>
  <ul class="stack tight plain-list" aria-label="Text that you typed">
    {#each texts.slice(0, shown) as { text, printed, doubts } (text)}
      <li>
        {printed}
        {#if printed !== text}<p class="muted small">You typed: {text}</p>{/if}
        {#each doubts as { word, why: reason, namesCustomer } (word)}
          <div class="row small" role="radiogroup" aria-label={quoted(word)}>
            <span class="question">{quoted(word)} {why[reason]}.</span>
            {#each [true, false] as answer (answer)}
              <label class="check">
                <input
                  type="radio"
                  checked={namesCustomer === answer}
                  onchange={() => settle([{ text, word }], answer)}
                />
                {answer ? 'It names a customer' : 'Print it'}
              </label>
            {/each}
          </div>
        {/each}
      </li>
    {:else}
      <li class="muted">None.</li>
    {/each}
  </ul>
  {#if texts.length > shown}
    <button class="small" onclick={() => (shown += page)}>Show more of the {count(texts.length)}</button>
  {/if}

  <h3>Labels from your data</h3>
  <ul class="stack tight plain-list" aria-label="Labels from your data">
    {#each disclosure.labels as { column, printed, withheld } (column)}
      <li>
        <strong>{column}:</strong>
        {printed.join(', ')}
        {#if withheld > 0}<span class="badge">{counted(withheld, 'label')} withheld</span>{/if}
      </li>
    {/each}
    <li><strong>Names of columns and values in the plan:</strong> {disclosure.names.join(', ')}</li>
  </ul>
  {#snippet actions()}
    {#if unsettled.length > 1}
      <button onclick={() => settle(unsettled, false)}>Print the {count(unsettled.length)} unsettled words</button>
    {/if}
    <button class="primary" onclick={onclose}>Done</button>
  {/snippet}
</Dialog>

<style>
  li {
    overflow-wrap: anywhere;
  }
  li + li {
    padding-top: 6px;
    border-top: 1px solid var(--line);
  }
  .question {
    flex: 1;
  }
</style>

<!-- @component Shows what a change of files would do to each study, and asks what only the user can settle. -->
<script lang="ts">
  import type { Plan } from '@shared/plan/plan'
  import { SvelteMap, SvelteSet } from 'svelte/reactivity'
  import Dialog from '../../components/Dialog.svelte'
  import type { Review } from '../../state/review.svelte'
  import StudyReview from './StudyReview.svelte'

  const { review }: { review: Review } = $props()
  const { label, lead, action, proposals, settle } = $derived(review)
  /** Each study's plan, once its questions are answered. */
  const plans = new SvelteMap<number, Plan | undefined>()
  const leftAlone = new SvelteSet<number>()
  const places = $derived(proposals.map(({ place }) => place).filter((place) => !leftAlone.has(place)))
  const settled = $derived(
    new Map([...plans].flatMap(([place, plan]) => (plan && places.includes(place) ? [[place, plan]] : [])))
  )
</script>

<Dialog title={label} width={720} onclose={() => settle()}>
  <p>{lead} Nothing has changed yet, and Undo will bring everything back.</p>
  {#each proposals as proposal, order (proposal.place)}
    {const { place, name } = $derived(proposal)}
    <section class="stack" aria-label={name || 'The study'}>
      {#if order > 0}
        <label class="row tight other">
          <input
            type="checkbox"
            checked={!leftAlone.has(place)}
            onchange={({ currentTarget }) => (currentTarget.checked ? leftAlone.delete(place) : leftAlone.add(place))}
          />
          <strong>Also in {name}</strong>
        </label>
      {:else if proposals.length > 1}
        <strong>In {name}</strong>
      {/if}
      {#if !leftAlone.has(place)}<StudyReview {proposal} onplan={(plan) => plans.set(place, plan)} />{/if}
    </section>
  {/each}
  {#snippet actions()}
    <button onclick={() => settle()}>Cancel</button>
    <button class="primary" disabled={settled.size < places.length} onclick={() => settle(Object.fromEntries(settled))}>
      {action}
    </button>
  {/snippet}
</Dialog>

<style>
  .other {
    padding-top: 12px;
    border-top: 1px solid var(--line);
  }
</style>

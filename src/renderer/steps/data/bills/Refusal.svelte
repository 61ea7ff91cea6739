<!-- @component Why the bills cannot be used as the form stands, and the ways out that take one click. -->
<script lang="ts">
  import type { Problem } from '@shared/problems'
  import Notice from '../../../components/Notice.svelte'
  import type { LiveForm } from './form.svelte'
  import { remediesFor } from './remedies'

  const { problem, form }: { problem: Problem; form: LiveForm } = $props()
</script>

<Notice tone="problem">
  {problem.message}
  {#snippet actions()}
    {#each remediesFor(problem, form) as { label, take } (label)}<button onclick={take}>{label}</button>{/each}
  {/snippet}
</Notice>

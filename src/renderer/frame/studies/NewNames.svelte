<!-- @component The name of a new study and, where it has had none, that of the study that it comes from. -->
<script lang="ts">
  import { longestStudyName } from '@shared/project/studies'
  import type { Snippet } from 'svelte'
  import Field from '../../components/Field.svelte'
  import { study } from '../../state/study.svelte'

  let {
    own = $bindable(),
    added = $bindable(),
    children
  }: { own: string; added: string; children?: Snippet } = $props()
</script>

<div class="fields">
  {#if study.all.length === 1}
    <Field label="This study’s name"><input type="text" maxlength={longestStudyName} bind:value={own} /></Field>
  {/if}
  <Field label="The new study’s name"><input type="text" maxlength={longestStudyName} bind:value={added} /></Field>
  {@render children?.()}
</div>

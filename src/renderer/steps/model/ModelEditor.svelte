<!-- @component The design and its choices, beside the answer that they give. -->
<script lang="ts">
  import { coreOf } from '@shared/design/cores'
  import { allows } from '@shared/design/designs'
  import type { ColumnInfo } from '@shared/queries/model'
  import Card from '../../components/Card.svelte'
  import Results from '../../components/Results.svelte'
  import { currentProposal, isFinishedOnly } from '../../state/program.svelte'
  import { currentQuestions } from '../../state/questions.svelte'
  import { study } from '../../state/study.svelte'
  import DataQuestions from '../data/DataQuestions.svelte'
  import StateProgram from '../data/program/StateProgram.svelte'
  import DesignTiles from './DesignTiles.svelte'
  import ModelOptions from './ModelOptions.svelte'
  import ModelResults from './ModelResults.svelte'
  import RoleFields from './RoleFields.svelte'
  import SavedModels from './SavedModels.svelte'
  import TermList from './TermList.svelte'

  const { columns }: { columns: ColumnInfo[] } = $props()

  const proposal = currentProposal()
  const questions = currentQuestions()
  const { choices, model } = $derived(study.plan)
  const core = $derived(coreOf(study.plan))
</script>

{#if !isFinishedOnly(study.plan)}
  <Results of={proposal}>
    {#snippet children(value)}<DesignTiles proposal={value} />{/snippet}
  </Results>
{/if}
{#if choices || model}
  <div class="editor">
    {#if choices}
      <Card>
        <RoleFields {choices} {columns} proposal={proposal.value} />
        {#if core}
          {#if allows(choices.kind, 'terms')}<TermList {core} {columns} />{/if}
          <div class="stack tight options">
            <ModelOptions {choices} {columns} />
            <SavedModels />
          </div>
        {/if}
      </Card>
    {:else}
      <StateProgram />
    {/if}
    <div class="stack">
      {#if model}
        <DataQuestions />
        {#if !questions.blocking}<ModelResults />{/if}
      {:else}
        <Card
          title="Choose the columns"
          lead="The answer appears here as soon as each part of the design has a column."
        >
          <p class="small muted">
            If none of your columns fits, try another design above. If the usage is in bills, add them in the Data step.
          </p>
        </Card>
      {/if}
    </div>
  </div>
{/if}

<style>
  .editor {
    display: grid;
    grid-template-columns: clamp(280px, 32%, 400px) minmax(0, 1fr);
    align-items: start;
    gap: var(--gap);
  }
  .options {
    padding-top: 10px;
    border-top: 1px solid var(--line);
  }
  @container main (width < 800px) {
    .editor {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>

<!-- @component A recipe is a draft until it has every column that it needs and the data's questions are answered. -->
<script lang="ts">
  import { designs, type Roles } from '@shared/design/catalogue'
  import { canExtend, coreOf, modelKeysOf, recipeOf, type Recipe } from '@shared/design/recipe'
  import type { DesignKind } from '@shared/plan/model'
  import { columnsOf } from '@shared/plan/variable'
  import type { ColumnInfo } from '@shared/queries/model'
  import { standardSet } from '@shared/scenarios/standard-set'
  import { untrack } from 'svelte'
  import Card from '../../components/Card.svelte'
  import Notice from '../../components/Notice.svelte'
  import { study } from '../../state/study.svelte'
  import DataQuestions from '../data/DataQuestions.svelte'
  import DesignTiles from './DesignTiles.svelte'
  import ModelOptions from './ModelOptions.svelte'
  import ModelResults from './ModelResults.svelte'
  import RoleFields from './RoleFields.svelte'
  import SavedModels from './SavedModels.svelte'
  import { startingRecipe, switchedTo } from './switching'
  import TermList from './TermList.svelte'

  const { columns }: { columns: ColumnInfo[] } = $props()

  const chosen = $derived(recipeOf(study.plan))
  const chosenModel = $derived(study.plan.model)
  // Any change to the plan's model, such as an undo, ends the draft.
  let draft = $derived<{ label: string; recipe: Recipe } | undefined>(chosenModel && undefined)
  const recipe = $derived(draft?.recipe ?? chosen ?? startingRecipe(columns))
  const core = $derived(coreOf(recipe))
  const isDraft = $derived(draft !== undefined || !chosen)

  const usage = $derived(
    core
      ? [...columnsOf(core.outcome), ...core.terms.flatMap(columnsOf).filter((name) => name === recipe.roles.pre)]
      : []
  )
  const askedAbout = $derived(JSON.stringify([usage, recipe.roles.claimed]))
  let openQuestions = $derived<number | undefined>(askedAbout ? undefined : 0)

  function change(label: string, changes: Partial<Recipe>): void {
    draft = { label, recipe: { ...recipe, ...changes } }
  }

  let earlierRoles: Roles = {}

  function choose(kind: DesignKind): void {
    earlierRoles = { ...earlierRoles, ...recipe.roles }
    // An unfinished design is only looked at on the way, and changes nothing.
    const from = core || !chosen ? recipe : chosen
    change(`Choose ${designs[kind].title}`, switchedTo(kind, from, columns, earlierRoles))
  }

  $effect(() => {
    if (!isDraft || !core || openQuestions !== 0) return
    untrack(() => {
      const keys = modelKeysOf(recipe, study.plan) ?? {}
      study.edit(draft?.label ?? 'Choose the model', { ...keys, scenarios: study.plan.scenarios ?? standardSet })
      draft = undefined
    })
  })
</script>

<DesignTiles kind={recipe.kind} onchoose={choose} />
<div class="editor">
  <Card>
    <RoleFields {recipe} {columns} onchange={change} />
    {#if core}
      {#if canExtend(recipe.kind)}
        <TermList extras={recipe.extras} {core} {columns} onchange={(label, extras) => change(label, { extras })} />
      {/if}
      <div class="stack tight options">
        <ModelOptions {recipe} {columns} onchange={change} />
        <SavedModels />
      </div>
    {/if}
  </Card>
  <div class="stack">
    {#if chosen && draft && (!core || openQuestions)}
      <Notice tone="warning">
        This change is not in use yet. The answer above, and in the other steps, is still that of the earlier model ({designs[
          chosen.kind
        ].title}).
        {#snippet actions()}<button class="small" onclick={() => (draft = undefined)}>Go back to it</button>{/snippet}
      </Notice>
    {/if}
    {#if !core}
      <Card title="Choose the columns" lead="The answer appears here as soon as each part of the design has a column.">
        <p class="small muted">
          If none of your columns fits, try another design above. If the usage is in monthly bills, add them in the Data
          step.
        </p>
      </Card>
    {:else}
      {#key askedAbout}<DataQuestions {usage} claimed={recipe.roles.claimed} bind:open={openQuestions} />{/key}
      {#if chosen && !openQuestions}<ModelResults />{/if}
    {/if}
  </div>
</div>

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

<!-- @component A choice of column for each of those that a plan names. -->
<script lang="ts">
  import { quoted } from '@shared/format'
  import { matchKey } from '@shared/plan/variable'
  import Notice from './Notice.svelte'
  import { optionsOf } from './options'
  import Select from './Select.svelte'

  interface Props {
    headings: [wanted: string, matched: string]
    columns: { name: string; match?: string; isNeeded: boolean }[]
    candidates: string[]
    /** The user's own choices, which overrule guesses. Null is for no column. */
    chosen: Map<string, string | null>
  }
  const { headings, columns, candidates, chosen }: Props = $props()
  const twice = $derived(
    columns.find(
      ({ match }, place) => match !== undefined && columns.findIndex((other) => other.match === match) < place
    )
  )

  function statusOf({ name, match, isNeeded }: Props['columns'][0]): { text: string; warns: boolean } {
    if (match === undefined) return { text: isNeeded ? 'Not found' : 'Dropped', warns: true }
    if (matchKey(match) === matchKey(name)) return { text: 'Same name', warns: false }
    return chosen.has(name) ? { text: 'Chosen', warns: false } : { text: 'A guess: check it', warns: true }
  }
</script>

<table class="data" aria-label="Matching columns">
  <thead>
    <tr><th scope="col">{headings[0]}</th><th scope="col">{headings[1]}</th><th scope="col">Match</th></tr>
  </thead>
  <tbody>
    {#each columns as column (column.name)}
      {const { name, match, isNeeded } = $derived(column)}
      {const { text, warns } = $derived(statusOf(column))}
      <tr>
        <td>{name}</td>
        <td>
          <Select
            bare
            label="Column for {name}"
            value={match ?? (isNeeded ? undefined : null)}
            options={[
              ...optionsOf(candidates),
              ...(isNeeded ? [] : [{ value: null, label: 'None: drop what uses it' }])
            ]}
            onchange={(choice) => chosen.set(name, choice)}
          />
        </td>
        <td><span class={['badge', { warning: warns }]}>{text}</span></td>
      </tr>
    {/each}
  </tbody>
</table>
{#if twice?.match}
  <Notice tone="warning">{quoted(twice.match)} is chosen twice. Each column needs one of its own.</Notice>
{/if}

<style>
  table {
    table-layout: fixed;
    overflow-wrap: anywhere;
  }
  th:last-child {
    width: 140px;
  }
  td :global(select) {
    width: 100%;
  }
</style>

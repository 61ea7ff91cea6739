<!-- @component The report's parts: a tick includes one, and its name shows it in the preview. -->
<script lang="ts">
  import { canHave, isAppendix, sectionKeys, sections, type SectionKey } from '@shared/report/sections'
  import { study } from '../../state/study.svelte'
  import { editReport, isInReport, reportPlan } from './saving'

  let { section = $bindable() }: { section: SectionKey } = $props()
  const hasAppendix = $derived(reportPlan().appendix !== false)
  const offered = $derived(sectionKeys.filter((key) => study.all.some(({ plan }) => canHave(key, plan))))

  function include(chosen: SectionKey, included: boolean): void {
    const omit = sectionKeys.filter((key) => (key === chosen ? !included : reportPlan().omit?.includes(key)))
    editReport(`${included ? 'Include' : 'Leave out'} ${sections[chosen].name}`, {
      omit: omit.length ? omit : undefined
    })
  }

  function includeAppendix(included: boolean): void {
    editReport(`${included ? 'Include' : 'Leave out'} the appendix`, { appendix: included ? undefined : false })
    if (!included && isAppendix(section)) section = 'summary'
  }
</script>

{#snippet item(key: SectionKey)}
  {const { name, holds } = $derived(sections[key])}
  <li class={{ chosen: key === section }}>
    <label class="check">
      <input
        type="checkbox"
        aria-label="Include {name}"
        checked={isInReport(key)}
        onchange={({ currentTarget }) => include(key, currentTarget.checked)}
      />
    </label>
    <button
      class={{ muted: !isInReport(key) }}
      title={holds}
      aria-label="Preview {name}"
      aria-current={key === section}
      onclick={() => (section = key)}
    >
      {name}
    </button>
  </li>
{/snippet}

<ul class="plain-list" aria-label="Parts of the report">
  {#each offered.filter((key) => !isAppendix(key)) as key (key)}{@render item(key)}{/each}
  <li class="appendix">
    <label class="check" title="Long tables and diagnostics">
      <input
        type="checkbox"
        checked={hasAppendix}
        onchange={({ currentTarget }) => includeAppendix(currentTarget.checked)}
      />
      Appendix
    </label>
  </li>
  {#each hasAppendix ? offered.filter(isAppendix) : [] as key (key)}{@render item(key)}{/each}
</ul>

<style>
  ul {
    padding: 6px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  li {
    display: flex;
    border-radius: var(--radius-small);
  }
  li:hover {
    background: var(--sunken);
  }
  li.chosen {
    background: var(--accent-soft);
  }
  li.appendix {
    margin-top: 4px;
    padding-block: 6px 2px;
    border-top: 1px solid var(--line);
    border-radius: 0;
    background: none;
    font-weight: 600;
  }
  label {
    padding-inline: 10px 6px;
  }
  li button {
    flex: 1;
    min-height: 26px;
    height: 26px;
    justify-content: start;
    padding-inline: 4px;
    border: 0;
    background: none;
    font-weight: 400;
  }
  li.chosen button {
    color: var(--accent);
    font-weight: 600;
  }
</style>

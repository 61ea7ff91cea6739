<!-- @component The plots, by the question that they answer, with the cutoffs of the one in view. -->
<script lang="ts">
  import type { Plotted } from '@shared/diagnose/scatter'
  import { columnLabel } from '@shared/report/column-words'
  import { untrack } from 'svelte'
  import { innerHeight } from 'svelte/reactivity/window'
  import Segmented from '../../../components/Segmented.svelte'
  import Select from '../../../components/Select.svelte'
  import { query } from '../../../state/query.svelte'
  import { study } from '../../../state/study.svelte'
  import type { AdjustableRule } from '../cutoffs/cutoff-options'
  import CutoffPanel from '../cutoffs/CutoffPanel.svelte'
  import { ruleTitle } from '../cutoffs/effect-words'
  import { explorationOf } from '../exploration.svelte'
  import { plotKinds, questions, type PlotKey } from './catalogue'
  import LinkedPlot from './LinkedPlot.svelte'
  import type { Plot, Setting } from './plot'
  import PlotControls from './PlotControls.svelte'
  import type { Tool } from './PlotPointer.svelte'
  import PlotTools from './PlotTools.svelte'

  const { key, plot: plain, setting }: { key: PlotKey; plot: Plot; setting: Setting } = $props()

  const exploration = explorationOf()
  const question = $derived(questions.find(({ plots }) => plots.includes(key)) ?? questions[0])
  const plotsFor = (asked: string): PlotKey[] =>
    questions.find(({ question }) => question === asked)?.plots.filter((other) => plotKinds[other].plot(setting)) ?? []
  const siblings = $derived(plotsFor(question.question))

  let tool: Tool = $state('lasso')
  /** A zoom or a choice of scales lasts for as long as the same values are plotted. */
  const values = $derived(JSON.stringify([plain.x, plain.y, setting.outline]))
  let scaling: Pick<Plotted, 'zoom' | 'stretched'> & { values: string } = $derived({ values })
  let logScales = $state.raw({ x: false, y: false })
  const plot = $derived({
    ...plain,
    ...scaling,
    titles: { x: columnLabel(plain.titles.x, setting.plan), y: columnLabel(plain.titles.y, setting.plan) },
    reading: columnLabel(plain.reading, setting.plan)
  })

  let dragged: { flag: number; rule: AdjustableRule } | undefined = $state.raw()
  let tried: typeof dragged = $state.raw()
  const rulesWith = (moved: typeof dragged): Plot['flags'][number]['rule'][] =>
    plain.flags.map(({ rule }, flag) => (flag === moved?.flag ? moved.rule : rule))
  const effects = query(
    'flagEffects',
    () => ({ after: exploration.after, rules: rulesWith(tried), groupBy: exploration.groupBy }),
    () => study.fitPlan
  )
  // A drag asks again only once it has its last answer, or a steady hand would cancel every one.
  $effect(() => {
    if (!effects.pending) tried = dragged
  })

  const titles = $derived(plain.flags.map(({ rule }) => ruleTitle(rule)).join())
  const answered = $derived(effects.value && { effects: effects.value, titles: untrack(() => titles) })
  const current = $derived(answered?.titles === titles && !effects.problem ? answered.effects : undefined)

  function useRule(rule: AdjustableRule): void {
    dragged = tried = undefined
    if ('measure' in rule) exploration.setCutoff(rule.measure, rule.cutoff)
    else exploration.setScreen(plain.screened ?? rule.variable, rule)
  }

  /** A newer extract may lack the column that flags were counted by. */
  function retry(): void {
    exploration.groupBy = undefined
    effects.retry()
  }

  function zoomTo(zoom: Plotted['zoom']): void {
    scaling = { ...scaling, zoom }
    tool = 'lasso'
  }

  const height = $derived(
    Math.round(Math.min(560, Math.max(300, 0.6 * ((innerHeight.current ?? 0) - 220)))) -
      (plain.controls?.some((control) => control !== 'signs') ? 30 : 0)
  )
</script>

<section class="card" aria-label="Plots">
  <Segmented
    tabs
    label="Question"
    value={question.question}
    options={questions.map(({ question }) => ({ value: question, label: question }))}
    onchange={(asked) => (exploration.plot = plotsFor(asked)[0] ?? key)}
  />
  <div class="body">
    <div class="plot">
      <div class="bar">
        <Select
          bare
          label="Plot"
          value={key}
          options={siblings.map((value) => ({ value, label: plotKinds[value].name }))}
          onchange={(chosen) => (exploration.plot = chosen)}
        />
        <PlotTools {plot} {logScales} bind:tool onstretch={(stretched) => (scaling = { values, stretched })} />
      </div>
      <PlotControls {plot} {setting} />
      <LinkedPlot
        name={plotKinds[key].name}
        {plot}
        {tool}
        {height}
        onmove={(flag, rule) => (dragged = { flag, rule })}
        ondrop={useRule}
        onzoom={zoomTo}
        ondrawn={({ x, y }) => (logScales = { x: Boolean(x.knee), y: Boolean(y.knee) })}
      />
    </div>
    <div class={['cutoffs', { stale: effects.pending && !dragged }]} aria-busy={effects.pending}>
      <CutoffPanel {plot} {setting} rules={rulesWith(dragged)} effects={current} onchange={useRule} />
      {#if effects.problem && !effects.pending}
        <p class="small muted" title={effects.problem.message}>
          No figures for these cutoffs. <button class="link" onclick={retry}>Try again</button>
        </p>
      {/if}
    </div>
  </div>
</section>

<style>
  .card {
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .card > :global([role='tablist']) {
    gap: 0;
    padding-inline: 4px;
    font-size: 13px;
  }
  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr) clamp(256px, 27%, 320px);
  }
  .plot {
    display: flex;
    flex-direction: column;
    gap: 4px;
    padding: 10px 12px 10px 16px;
  }
  .bar {
    --control-height: 28px;
    display: flex;
    gap: 12px;
    font-weight: 600;
  }
  .cutoffs {
    padding: 8px 12px 10px;
    border-left: 1px solid var(--line);
  }
</style>

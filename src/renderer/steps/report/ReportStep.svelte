<script lang="ts">
  import FileSpreadsheet from '@lucide/svelte/icons/file-spreadsheet'
  import FileText from '@lucide/svelte/icons/file-text'
  import { sectionKeys, type SectionKey } from '@shared/report/sections'
  import StepPage from '../../components/StepPage.svelte'
  import { query } from '../../state/query.svelte'
  import { study } from '../../state/study.svelte'
  import UnusedFile from '../data/bills/UnusedFile.svelte'
  import Confidentiality from './Confidentiality.svelte'
  import Preview from './Preview.svelte'
  import ReportDetails from './ReportDetails.svelte'
  import ReportedFigure from './ReportedFigure.svelte'
  import { isInReport, saveReport } from './saving'
  import SectionList from './SectionList.svelte'
  import WhenAllAnswered from './WhenAllAnswered.svelte'

  let section: SectionKey = $state('summary')
  // It lives only as long as this screen, so real ids are never a default.
  let identify = $state(false)
  let saving = $state(false)
  const codes = query('studyCodes', () => (study.plan.model ? null : undefined))
  const studyNames = $derived(JSON.stringify(study.all.map(({ name }) => name)))

  async function save(format: 'xlsx' | 'pdf'): Promise<void> {
    saving = true
    await saveReport(format, identify).finally(() => (saving = false))
  }
</script>

{#key studyNames}
  <WhenAllAnswered>
    {#snippet children(isWaiting)}
      {const disabled = $derived(saving || isWaiting || !sectionKeys.some(isInReport))}
      <StepPage
        title="Report"
        lead="This is what stakeholders will see. Choose the figure and the parts, check the preview, and save."
      >
        {#snippet actions()}
          <span class="muted small" role="status">{saving ? 'Preparing the report…' : ''}</span>
          <button {disabled} onclick={() => save('pdf')}><FileText size={16} />Save PDF</button>
          <button class="primary" {disabled} onclick={() => save('xlsx')}>
            <FileSpreadsheet size={16} />Save workbook
          </button>
        {/snippet}
        <UnusedFile />
        <Confidentiality bind:identify />
        <div class="parts">
          <div class="stack choices">
            <ReportedFigure />
            {#if codes.value}
              <p class={['small muted number', { stale: codes.pending }]}>
                Project code {codes.value.projectCode}<br />Plan fingerprint {codes.value.fingerprint}
              </p>
            {/if}
            <SectionList bind:section />
            <ReportDetails />
          </div>
          {#key section}<Preview {section} {identify} />{/key}
        </div>
      </StepPage>
    {/snippet}
  </WhenAllAnswered>
{/key}

<style>
  .parts {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--gap);
  }
  @container main (width >= 700px) {
    .parts {
      grid-template-columns: 224px minmax(0, 1fr);
    }
    .choices {
      position: sticky;
      top: 12px;
      max-height: calc(100vh - 96px);
      overflow-y: auto;
      padding: 2px;
    }
  }
</style>

<!-- @component The size of the program, in a study that has one typed in and does not say who took part. -->
<script lang="ts">
  import { programScaling } from '@shared/compare/rows'
  import NumberField from '../../../components/NumberField.svelte'
  import { study } from '../../../state/study.svelte'
  import { comparison } from '../live-comparison.svelte'

  const scaling = $derived(programScaling(study.plan))
  const labels = {
    claimedTotal: 'Claimed savings of the whole program',
    participants: 'Participants in the whole program'
  }

  function resize(size: keyof typeof labels, value: number | undefined): void {
    const { [size]: _, ...others } = study.plan.program ?? {}
    study.edit('Set the program’s size', { program: value ? { ...others, [size]: value } : others })
  }
</script>

{#if scaling && study.plan.program?.[scaling.size] !== undefined}
  {const { size, rate } = $derived(scaling)}
  <NumberField
    label={labels[size]}
    hint={!comparison.rows.some(({ programSavings }) => programSavings !== null)
      ? 'Without a comparison group, a slope does not scale to a total. See Results.'
      : rate === 'ratioOfSums'
        ? 'Program savings are this times the ratio of sums, since a regression slope does not scale to a total.'
        : 'Program savings are this times each row’s answer.'}
    min={0}
    value={study.plan.program?.[size]}
    onchange={(value) => resize(size, value)}
  />
{/if}

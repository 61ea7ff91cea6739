<script lang="ts">
  import type { Plan } from '@shared/plan/plan'
  import Stat from '../../../components/Stat.svelte'
  import { query } from '../../../state/query.svelte'

  const { plan, label = 'Fingerprint', large }: { plan: Plan; label?: string; large?: boolean } = $props()
  const fingerprint = query(
    'fingerprint',
    () => null,
    () => plan
  )
</script>

<Stat {label} {large} value={fingerprint.value ?? '…'}>
  A short code worked out from the model, who is eligible and the scenarios. Any change to those changes it. The data,
  your decisions about single customers and the names of scenarios do not.
</Stat>

<!-- @component One column of a file. With `none`, the choice is optional, and that is what leaving it out is called. -->
<script lang="ts">
  import { listed, quoted } from '@shared/format'
  import { matchKey } from '@shared/plan/variable'
  import type { FileColumns } from '@shared/queries/bills'
  import { optionsOf, type Option } from '../../../components/options'
  import Select from '../../../components/Select.svelte'

  interface Props {
    label: string
    file: Pick<FileColumns<unknown>, 'columns'>
    value: string | undefined
    none?: string
    /** The columns that fit equally well, of which none was suggested. */
    doubts?: string[]
    onchange: (column: string | undefined) => void
  }
  const { label, file, value, none, doubts, onchange }: Props = $props()

  const names = $derived(file.columns.map(({ name }) => name))
  const options: Option<string | null>[] = $derived([
    ...(none ? [{ value: null, label: none }] : []),
    ...optionsOf(names)
  ])
  const chosen = $derived(value === undefined ? null : names.find((name) => matchKey(name) === matchKey(value)))
  const hint = $derived(
    value === undefined && doubts ? `${listed(doubts.map(quoted), 3)} fit. Which is it?` : undefined
  )
</script>

<Select {label} {hint} {options} value={chosen} onchange={(column) => onchange(column ?? undefined)} />

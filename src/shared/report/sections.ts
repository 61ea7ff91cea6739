import type { Plan } from '../plan/plan'

/** The parts of a report, in their order. A part is one sheet of the workbook, or a few. */
export const sections = {
  summary: { name: 'Summary', holds: 'The results on one page' },
  results: { name: 'Results', holds: 'By group and by measure, and under other designs' },
  comparisonGroup: { name: 'Comparison group', holds: 'How it was chosen, and how like the participants it is' },
  attrition: { name: 'Attrition', holds: 'From accounts received to customers analysed' },
  comparison: { name: 'Scenarios', holds: 'Every scenario, and any subgroups, saved models and fragility' },
  curves: { name: 'Cutoff curves', holds: 'The result at every cutoff' },
  methods: { name: 'Methods', holds: 'In prose, and then every formula and cutoff' },
  rehearsal: { name: 'Rehearsal', holds: 'How well each scenario finds a planted answer', appendix: true },
  rounds: { name: 'Rounds', holds: 'Each round of screening, with its cutoffs', appendix: true },
  coefficients: { name: 'Coefficients', holds: 'The whole model under each scenario', appendix: true },
  flags: { name: 'Flags', holds: 'Flagged customers, and which scenarios removed them', appendix: true },
  decisions: { name: 'Decisions', holds: 'Your decisions about customers, with reasons', appendix: true },
  robust: { name: 'Robust and bootstrap', holds: 'Robust fits and bootstrap intervals', appendix: true },
  plots: { name: 'Plots', holds: 'The diagnostic plots, as pictures', appendix: true },
  provenance: { name: 'Provenance', holds: 'Files, checksums, seed and the plan', appendix: true }
}

export type SectionKey = keyof typeof sections
export const sectionKeys = Object.keys(sections) as [SectionKey, ...SectionKey[]]

/** Whether all of a part is in the appendix. The others may have their long tables there. */
export const isAppendix = (section: SectionKey): boolean => 'appendix' in sections[section]

export const isIncluded = (
  section: SectionKey,
  { omit = [], appendix = true }: { omit?: SectionKey[]; appendix?: boolean } = {}
): boolean => !omit.includes(section) && (appendix || !isAppendix(section))

/** A study is not offered a part about a power that it does not use. */
export function canHave(section: SectionKey, plan: Plan): boolean {
  if (section === 'results') return (plan.participant ?? plan.panel ?? plan.sampling) !== undefined
  if (section === 'comparisonGroup') return (plan.participant ?? plan.bills) !== undefined && plan.participant !== 1
  return section !== 'rehearsal' || plan.rehearsal !== undefined
}

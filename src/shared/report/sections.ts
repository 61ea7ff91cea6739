/** The parts of a report, in their order. A part is one sheet of the workbook, or a few. */
export const sections = {
  summary: { name: 'Summary', holds: 'The reported result on one page' },
  comparison: { name: 'Comparison', holds: 'Every scenario, and any subgroups, saved models and fragility' },
  curves: { name: 'Cutoff curves', holds: 'The result at every cutoff' },
  rounds: { name: 'Rounds', holds: 'Each round of screening, with its cutoffs' },
  coefficients: { name: 'Coefficients', holds: 'The whole model under each scenario' },
  flags: { name: 'Flags', holds: 'Flagged customers, and which scenarios removed them' },
  decisions: { name: 'Decisions', holds: 'Your decisions about customers, with reasons' },
  attrition: { name: 'Attrition', holds: 'From customers received to customers analysed' },
  robust: { name: 'Robust and bootstrap', holds: 'Robust fits and bootstrap intervals' },
  plots: { name: 'Plots', holds: 'The diagnostic plots, as pictures' },
  methods: { name: 'Methods', holds: 'Every formula and cutoff, in sentences' },
  provenance: { name: 'Provenance', holds: 'Files, checksums, seed and the plan' }
}

export type SectionKey = keyof typeof sections
export const sectionKeys = Object.keys(sections) as [SectionKey, ...SectionKey[]]

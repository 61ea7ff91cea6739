import type { DesignKind } from '../plan/model'

export const roles = ['claimed', 'pre', 'post', 'measured', 'participant', 'usage', 'appliance'] as const
export type Role = (typeof roles)[number]
export type Roles = Partial<Record<Role, string>>

export const isYesOrNo = (role: Role): boolean => role === 'participant' || role === 'appliance'

export const roleLabels: Record<Role, string> = {
  claimed: 'Claimed savings',
  pre: 'Usage before',
  post: 'Usage after',
  measured: 'Measured savings',
  participant: 'Participant (yes or no)',
  usage: 'Usage',
  appliance: 'Appliance of interest'
}

interface DesignEntry {
  title: string
  summary: string
  required: Role[]
  optional: Role[]
}

export const designs: Record<string, DesignEntry> = {
  realization: {
    title: 'Realization rate',
    summary: 'The share of the claim that shows on the bills',
    required: ['claimed', 'pre', 'post'],
    optional: []
  },
  measuredOnClaimed: {
    title: 'Measured on claimed',
    summary: 'The slope of measured on claimed savings',
    required: ['claimed', 'pre', 'post'],
    optional: ['measured']
  },
  ratioOfSums: {
    title: 'Ratio of sums',
    summary: 'Total measured over total claimed savings',
    required: ['claimed', 'pre', 'post'],
    optional: ['measured']
  },
  comparison: {
    title: 'Comparison group',
    summary: 'Participants against non-participants',
    required: ['participant', 'post'],
    optional: ['pre', 'claimed']
  },
  conditionalDemand: {
    title: 'Conditional demand',
    summary: 'How much usage each appliance adds',
    required: ['usage', 'appliance'],
    optional: []
  },
  custom: { title: 'Your own model', summary: 'Any outcome, on any terms', required: [], optional: ['claimed'] }
}

/** The roles that must have a column. A column of measured savings stands in for usage before and after. */
export function requiredRoles(kind: DesignKind, chosen: Roles): Role[] {
  const { required, optional } = designs[kind]
  return optional.includes('measured') && chosen.measured !== undefined ? ['claimed', 'measured'] : required
}

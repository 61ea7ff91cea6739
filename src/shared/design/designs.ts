import type { DesignKind, Family, Role } from '../plan/choices'

export interface DesignEntry {
  title: string
  summary: string
  family: Family
  required: Role[]
  optional: Role[]
  /** Participants are set against the others, so the plan must say who they are. */
  compares?: boolean
  /** A ratio of sums stays one only with its own weights and scale, and measured savings can be negative. */
  allows: ('terms' | 'size' | 'log')[]
}

const everything: DesignEntry['allows'] = ['terms', 'size', 'log']

export const designs: Record<DesignKind, DesignEntry> = {
  comparisonRatio: {
    title: 'Ratio of sums against the comparison group',
    summary: 'Total savings, net of the comparison group’s change, over total claims',
    family: 'savings',
    required: ['claimed', 'pre', 'post'],
    optional: [],
    compares: true,
    allows: ['terms']
  },
  ratioOfSums: {
    title: 'Ratio of sums',
    summary: 'Participants’ total measured savings over their total claims',
    family: 'savings',
    required: ['claimed', 'pre', 'post'],
    optional: ['measured'],
    allows: []
  },
  realization: {
    title: 'Billing regression',
    summary: 'The fall in usage for each unit claimed',
    family: 'savings',
    required: ['claimed', 'pre', 'post'],
    optional: [],
    allows: everything
  },
  measuredOnClaimed: {
    title: 'Measured on claimed',
    summary: 'The slope of measured on claimed savings',
    family: 'savings',
    required: ['claimed', 'pre', 'post'],
    optional: ['measured'],
    allows: ['terms', 'size']
  },
  comparison: {
    title: 'Savings per participant',
    summary: 'Participants against the comparison group',
    family: 'savings',
    required: ['post'],
    optional: ['pre'],
    compares: true,
    allows: everything
  },
  conditionalDemand: {
    title: 'Conditional demand',
    summary: 'How much usage each appliance adds',
    family: 'demand',
    required: ['usage', 'appliance'],
    optional: [],
    allows: everything
  },
  custom: {
    title: 'Your own model',
    summary: 'Any outcome, on any terms',
    family: 'custom',
    required: [],
    optional: ['claimed'],
    allows: everything
  },
  monthlyEffects: {
    title: 'Customer and month effects',
    summary: 'Each customer against their own months before',
    family: 'monthly',
    required: ['monthUsage', 'after'],
    optional: ['calendarMonth', 'heating', 'cooling', 'heatingAboveNormal', 'coolingAboveNormal'],
    allows: ['terms', 'size']
  },
  monthlyLagged: {
    title: 'Months after, on the same month before',
    summary: 'As randomized trials are analysed',
    family: 'monthly',
    required: ['monthUsage', 'after', 'sameMonthBefore'],
    optional: [],
    compares: true,
    allows: ['terms', 'size']
  },
  monthlyCustom: {
    title: 'Your own monthly model',
    summary: 'Any terms, with or without customer effects',
    family: 'monthlyCustom',
    required: [],
    optional: ['claimed', 'calendarMonth'],
    allows: everything
  }
}

export const allows = (kind: DesignKind, option: DesignEntry['allows'][number]): boolean =>
  designs[kind].allows.includes(option)
export const isMonthly = (kind: DesignKind): boolean => kind.startsWith('monthly')
export const isCustom = (kind: DesignKind): boolean => kind === 'custom' || kind === 'monthlyCustom'

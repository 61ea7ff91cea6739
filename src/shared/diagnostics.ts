import type { Cutoff } from './plan/scenario'

/** What a cutoff may depend on. In a lopsided sample, its means and spreads are those of one side. */
export interface CutoffContext {
  n: number
  p: number
  sigma: number
  /** h̄, which over everyone is p/n. */
  meanLeverage(): number
  /** q̄, the mean share of a term’s Σw·x̃², which over everyone is 1/n. */
  meanShare(): number
  /** The two-sided critical value of Student's t on n − p − 1 degrees of freedom. */
  criticalT(alpha: number): number
  /** Hadi's rule on the diagnostic's own scores: mean + c·sd, or median + c·MAD. */
  spread(centre: 'mean' | 'median', c: number): number
}

export interface NamedCutoff {
  words: string
  /** Its formula where each side of a lopsided sample has its own. Without one, the sides share it. */
  sideWords?: string
  value(context: CutoffContext): number
}

export interface DiagnosticEntry {
  /** In the evaluator's words. */
  name: string
  statisticalName: string
  explanation: string
  formula: string
  /** Without them, only a number can be a cutoff. */
  cutoffs?: { low: NamedCutoff; high: NamedCutoff }
  /** The value of a customer with no influence; a score is the distance from it. */
  neutral: number
  /** Whether values fall on both sides of `neutral`. */
  signed: boolean
}

/** What cutoffs are set against: a value's distance from the diagnostic's `neutral`. */
export const scoreOf = (value: number, neutral: number): number => Math.abs(value - neutral)

const constant = (value: number): NamedCutoff => ({ words: String(value), value: () => value })
const timesMeanLeverage = (times: number): NamedCutoff => ({
  words: `${times}p/n`,
  sideWords: `${times}h̄`,
  value: ({ meanLeverage }) => times * meanLeverage()
})

// A new diagnostic takes an entry here and its formula in src/main/stats/kernels/formulas.ts.
const catalogue = {
  leverage: {
    name: 'Unusual characteristics',
    statisticalName: 'Leverage',
    explanation: 'How far the customer’s values of the model’s terms lie from everyone else’s, whatever the outcome.',
    formula: 'h, the customer’s diagonal entry of the hat matrix',
    cutoffs: { low: timesMeanLeverage(2), high: timesMeanLeverage(3) },
    neutral: 0,
    signed: false
  },
  residual: {
    name: 'Miss',
    statisticalName: 'Residual',
    explanation: 'How far the customer’s outcome lies above or below what the model expects.',
    formula: 'e = √w·(y − ŷ)',
    neutral: 0,
    signed: true
  },
  predictedResidual: {
    name: 'Miss when left out',
    statisticalName: 'Predicted residual',
    explanation: 'How far the customer’s outcome lies from what a model fitted to everyone else expects.',
    formula: 'e / (1 − h)',
    neutral: 0,
    signed: true
  },
  adjustedResidual: {
    name: 'Miss, allowing for leverage',
    statisticalName: 'Adjusted residual',
    explanation: 'The miss, enlarged for customers who pull the model toward themselves.',
    formula: 'e / √(1 − h)',
    cutoffs: {
      low: { words: '2s', value: ({ sigma }) => 2 * sigma },
      high: { words: '3s', value: ({ sigma }) => 3 * sigma }
    },
    neutral: 0,
    signed: true
  },
  studentized: {
    name: 'Miss in standard errors',
    statisticalName: 'Internally studentized residual',
    explanation: 'The miss, measured against the typical miss of all customers.',
    formula: 'e / (s·√(1 − h))',
    cutoffs: { low: constant(2), high: constant(3) },
    neutral: 0,
    signed: true
  },
  rstudent: {
    name: 'Unusual outcome',
    statisticalName: 'Studentized residual',
    explanation: 'The miss, measured against the typical miss of all the other customers (externally studentized).',
    formula: 'e / (s₍ᵢ₎·√(1 − h))',
    cutoffs: {
      low: { words: 't at 5%', value: ({ criticalT }) => criticalT(0.05) },
      high: { words: 't at 5%/n', value: ({ criticalT, n }) => criticalT(0.05 / n) }
    },
    neutral: 0,
    signed: true
  },
  dffits: {
    name: 'Pull on own prediction',
    statisticalName: 'DFFITS',
    explanation: 'How far the customer moves the model’s prediction for that same customer, in standard errors.',
    formula: 'studentized residual · √(h / (1 − h))',
    cutoffs: {
      low: { words: '2√(p/n)', sideWords: '2√h̄', value: ({ meanLeverage }) => 2 * Math.sqrt(meanLeverage()) },
      high: { words: '√p', value: ({ p }) => Math.sqrt(p) }
    },
    neutral: 0,
    signed: true
  },
  dfbetas: {
    name: 'Pull on the answer',
    statisticalName: 'DFBETAS',
    explanation: 'How far the customer raises or lowers the answer, in standard errors.',
    formula: '(b − b₍ᵢ₎) / (s₍ᵢ₎·√((XᵀWX)⁻¹ⱼⱼ)), signed as the answer is',
    cutoffs: {
      low: { words: '2/√n', sideWords: '2√q̄', value: ({ meanShare }) => 2 * Math.sqrt(meanShare()) },
      high: constant(1)
    },
    neutral: 0,
    signed: true
  },
  dfbetasMax: {
    name: 'Largest pull on any coefficient',
    statisticalName: 'Largest DFBETAS',
    explanation: 'The furthest that the customer moves any one coefficient, in standard errors.',
    formula: 'the largest absolute DFBETAS over all coefficients',
    cutoffs: {
      low: { words: '2/√n', sideWords: '2√(h̄/p)', value: ({ meanLeverage, p }) => 2 * Math.sqrt(meanLeverage() / p) },
      high: constant(1)
    },
    neutral: 0,
    signed: false
  },
  cook: {
    name: 'Pull on the whole model',
    statisticalName: 'Cook’s distance',
    explanation: 'How far the customer moves all the coefficients taken together.',
    formula: '(internally studentized residual)² · h / (p·(1 − h))',
    cutoffs: {
      low: { words: '4/n', sideWords: '4h̄/p', value: ({ meanLeverage, p }) => (4 * meanLeverage()) / p },
      high: constant(1)
    },
    neutral: 0,
    signed: false
  },
  covratio: {
    name: 'Effect on precision',
    statisticalName: 'COVRATIO',
    explanation: 'Above 1 the customer makes the coefficients more precise, and below 1 less precise.',
    formula: '(s₍ᵢ₎² / s²)^p / (1 − h), scored by its distance from 1',
    cutoffs: { low: timesMeanLeverage(3), high: timesMeanLeverage(3) },
    neutral: 1,
    signed: true
  },
  potential: {
    name: 'Potential to pull',
    statisticalName: 'Hadi’s potential',
    explanation: 'Leverage judged against the other customers only, so that extreme customers stand out more.',
    formula: 'h / (1 − h)',
    cutoffs: {
      low: { words: 'median + 3·MAD', sideWords: 'median + 3·MAD', value: ({ spread }) => spread('median', 3) },
      high: { words: 'mean + 3·sd', sideWords: 'mean + 3·sd', value: ({ spread }) => spread('mean', 3) }
    },
    neutral: 0,
    signed: false
  }
} satisfies Record<string, DiagnosticEntry>

export type DiagnosticKey = keyof typeof catalogue
export const diagnosticCatalogue: Record<DiagnosticKey, DiagnosticEntry> = catalogue
export const diagnosticKeys = Object.keys(catalogue) as [DiagnosticKey, ...DiagnosticKey[]]

/** Whether each side of a lopsided sample has its own value of a cutoff. A fixed number is the same for everyone. */
export function isJudgedBySide(diagnostic: DiagnosticKey, cutoff: Cutoff): boolean {
  if (typeof cutoff === 'number' || (typeof cutoff === 'object' && 'alpha' in cutoff)) return false
  return diagnosticCatalogue[diagnostic].cutoffs?.[cutoff === 'high' ? 'high' : 'low'].sideWords !== undefined
}

/** A named cutoff's formula. */
export function cutoffFormula(diagnostic: DiagnosticKey, level: 'low' | 'high', lopsided = false): string | undefined {
  const named = diagnosticCatalogue[diagnostic].cutoffs?.[level]
  return (lopsided && named?.sideWords) || named?.words
}

/** Why a lopsided sample has two of each cutoff, and what their letters stand for. */
export const sideNotation =
  'One side is under a third of the sample, and the usual cutoffs would flag most of it. So participants and the ' +
  'comparison group are each judged against their own side: h̄ is the side’s mean leverage, and q̄ its mean share of ' +
  'the variation that the other terms leave in the answer’s term.'

export const curveBySideWords =
  'Participants and the comparison group have cutoffs of their own, so a cutoff here is a multiple of each side’s low one.'

/** What the letters in the formulas stand for. */
export const notation =
  'n is the number of customers in the fit, p the number of coefficients, w a customer’s weight, e the residual, ' +
  'h the leverage, s the residual standard deviation, and ₍ᵢ₎ marks a figure worked out without the customer. ' +
  'A t at some level is Student’s two-sided critical value on n − p − 1 degrees of freedom.'

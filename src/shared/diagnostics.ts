/** What a cutoff may depend on. */
export interface CutoffContext {
  n: number
  p: number
  sigma: number
  /** The two-sided critical value of Student's t on n − p − 1 degrees of freedom. */
  criticalT(alpha: number): number
  /** Hadi's rule on the diagnostic's own scores: mean + c·sd, or median + c·MAD. */
  spread(centre: 'mean' | 'median', c: number): number
}

export interface NamedCutoff {
  words: string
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

const constant = (value: number): NamedCutoff => ({ words: String(value), value: () => value })
const dfbetasCutoffs = { low: { words: '2/√n', value: ({ n }) => 2 / Math.sqrt(n) }, high: constant(1) } satisfies {
  low: NamedCutoff
  high: NamedCutoff
}
const threePOverN: NamedCutoff = { words: '3p/n', value: ({ n, p }) => (3 * p) / n }

// A new measure takes an entry here and its formula in src/main/stats/kernels/formulas.ts.
const catalogue = {
  leverage: {
    name: 'Unusual characteristics',
    statisticalName: 'Leverage',
    explanation: 'How far the customer’s values of the model’s terms lie from everyone else’s, whatever the outcome.',
    formula: 'h, the customer’s diagonal entry of the hat matrix',
    cutoffs: { low: { words: '2p/n', value: ({ n, p }) => (2 * p) / n }, high: threePOverN },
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
      low: { words: '2√(p/n)', value: ({ n, p }) => 2 * Math.sqrt(p / n) },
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
    cutoffs: dfbetasCutoffs,
    neutral: 0,
    signed: true
  },
  dfbetasMax: {
    name: 'Largest pull on any coefficient',
    statisticalName: 'Largest DFBETAS',
    explanation: 'The furthest that the customer moves any one coefficient, in standard errors.',
    formula: 'the largest absolute DFBETAS over all coefficients',
    cutoffs: dfbetasCutoffs,
    neutral: 0,
    signed: false
  },
  cook: {
    name: 'Pull on the whole model',
    statisticalName: 'Cook’s distance',
    explanation: 'How far the customer moves all the coefficients taken together.',
    formula: '(internally studentized residual)² · h / (p·(1 − h))',
    cutoffs: { low: { words: '4/n', value: ({ n }) => 4 / n }, high: constant(1) },
    neutral: 0,
    signed: false
  },
  covratio: {
    name: 'Effect on precision',
    statisticalName: 'COVRATIO',
    explanation: 'Above 1 the customer makes the coefficients more precise, and below 1 less precise.',
    formula: '(s₍ᵢ₎² / s²)^p / (1 − h), scored by its distance from 1',
    cutoffs: { low: threePOverN, high: threePOverN },
    neutral: 1,
    signed: true
  },
  potential: {
    name: 'Potential to pull',
    statisticalName: 'Hadi’s potential',
    explanation: 'Leverage judged against the other customers only, so that extreme customers stand out more.',
    formula: 'h / (1 − h)',
    cutoffs: {
      low: { words: 'median + 3·MAD', value: ({ spread }) => spread('median', 3) },
      high: { words: 'mean + 3·sd', value: ({ spread }) => spread('mean', 3) }
    },
    neutral: 0,
    signed: false
  }
} satisfies Record<string, DiagnosticEntry>

export type DiagnosticKey = keyof typeof catalogue
export const diagnosticCatalogue: Record<DiagnosticKey, DiagnosticEntry> = catalogue
export const diagnosticKeys = Object.keys(catalogue) as [DiagnosticKey, ...DiagnosticKey[]]

/** What the letters in the formulas stand for. */
export const notation =
  'n is the number of customers in the fit, p the number of coefficients, w a customer’s weight, e the residual, ' +
  'h the leverage, s the residual standard deviation, and ₍ᵢ₎ marks a figure worked out without the customer. ' +
  'A t at some level is Student’s two-sided critical value on n − p − 1 degrees of freedom.'

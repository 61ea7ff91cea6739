import { count, listed } from './format'
import { panelDefaults } from './plan/panel'
import type { Plan } from './plan/plan'
import type { SavingsByMonth } from './queries/monthly'

export const failsMonthsBefore = ({ failing, isDrifting }: SavingsByMonth): boolean => isDrifting || failing.length > 0

/** What the months before the work say of the model. */
export function monthsBeforeWords(savings: SavingsByMonth): string {
  const { months, failing, isDrifting, isTrendHidden } = savings
  const before = months.filter(({ month }) => month < 0).length
  if (before < 2)
    return 'This model has no months before the work to test it on: they are its baseline, or are left out.'
  const hidden = isTrendHidden ? ' Without a comparison group, a steady trend would not show here.' : ''
  if (!failsMonthsBefore(savings)) {
    return `The ${count(before)} months before the work should lie around zero. Allowing for their number, none is clearly away from it${isTrendHidden ? '' : ', and they show no clear trend'}.${hidden}`
  }
  const names = failing.map((month) => `−${-month}`)
  const findings = [
    ...(isDrifting ? ['show a trend'] : []),
    ...(names.length > 0
      ? [`are clearly away from zero in ${names.length > 1 ? 'months' : 'month'} ${listed(names, 6)}`]
      : [])
  ]
  return `The months before the work ${findings.join(', and ')}. Participants were already changing in a way that the model misses, and some of that may count as savings, or hide them.${hidden}`
}

/** How to read the chart of savings by month. */
export function savingsByMonthNote({ customers, of }: SavingsByMonth): string {
  const part =
    customers < of ? ` It is fitted to ${count(customers)} of the ${count(of)} customers, drawn at random.` : ''
  return `Each point is what the headline would be if the whole year were like that month. The first and the last take in any months beyond them.${part}`
}

/** The definitions that a monthly model adds to a report's methods, a paragraph each. */
export function monthlyMethodWords({ panel, model }: Plan): string[] {
  const { effects = panelDefaults.effects } = panel ?? {}
  const each = typeof effects === 'object' ? `each customer and value of ${effects.customerBy}` : 'each customer'
  const absorbed =
    effects === 'none'
      ? 'no customer effects'
      : `an effect for ${each}; a row that is alone with its effect is left out`
  const errors =
    model?.errors === 'hc1'
      ? 'They have the factor G/(G − 1) × (N − 1)/(N − K), as in Stata and fixest, for N rows and K coefficients, with all the effects counted as one.'
      : 'They are the jackknife’s, (G − 1)/G × Σ(b₍g₎ − b)², where b₍g₎ is the exact estimate without customer g.'
  return [
    `The model has a row for each customer and period, and ${absorbed}. Decisions, screens, curves and draws act on whole customers.`,
    `Standard errors are clustered by customer, on G − 1 degrees of freedom for G customers. ${errors}`,
    'For diagnostics and robust fits each customer is one point. With x̃ the headline’s column less what the other columns and the effects explain, e the residuals and b the coefficient, sums over a customer’s rows give x = √Σw·x̃², r = Σw·x̃·e / x and y = b·x + r. The regression of y on x through the origin gives b again, and a customer’s diagnostics and cutoffs are those of that regression, with p = 1 and n = G. After each pass of a screen the whole model is refitted, and the points are made anew.'
  ]
}

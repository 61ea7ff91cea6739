import { errorKindOf } from '../estimates'
import type { Study } from '../study'
import { monthlyRegressionOf } from './by-month'
import { fitNamesOf } from './monthly-table'

const file = 'months.csv'

/** Lines that give the full sample's headline and its standard error from the saved monthly table. */
export interface Reproduction {
  /** What to do first, and what the lines give. */
  lead: string
  r: string[]
  stata: string[]
}

export function reproductionOf(study: Study): Reproduction {
  const { hasIntercept, headline } = monthlyRegressionOf(study)
  const { outcome, terms, level, effect, weight } = fitNamesOf(study)
  const term = terms[headline]
  const named = terms.filter((name) => name !== undefined)
  const { scale } = study.headline
  const isJackknife = errorKindOf(study) === 'hc3'
  // Without an intercept the levels take its place, which is the same model.
  const lacksConstant = !effect && !hasIntercept && !level

  const right = [...(lacksConstant ? ['0'] : []), ...(level ? [`factor(${level})`] : []), ...named].join(' + ')
  const r = [
    'library(fixest)',
    `months <- subset(read.csv("${file}", fileEncoding = "UTF-8-BOM"), in_fit == 1)`,
    `fit_to <- function(rows) feols(${outcome} ~ ${right}${effect ? ` | ${effect}` : ''}, rows,`,
    `  ${weight ? `weights = ~${weight}, ` : ''}cluster = ~customer_number, notes = FALSE)`,
    `b <- coef(fit_to(months))[["${term}"]]`,
    ...(isJackknife
      ? [
          'without <- sapply(unique(months$customer_number),',
          `  function(one) coef(fit_to(months[months$customer_number != one, ]))[["${term}"]])`,
          'error <- sqrt((length(without) - 1) * mean((without - b)^2))'
        ]
      : [`error <- se(fit_to(months))[["${term}"]]`]),
    `c(headline = ${scale} * b, se = ${Math.abs(scale)} * error)`
  ]

  const model = `${[outcome, ...(level ? [`i.${level}`] : []), ...named].join(' ')}${weight ? ` [pweight = ${weight}]` : ''}`
  const clustered = 'vce(cluster customer_number)'
  const constant = lacksConstant ? ['noconstant'] : []
  const command = (name: string, ...options: string[]): string =>
    options.length > 0 ? `${name} ${model}, ${options.join(' ')}` : `${name} ${model}`
  const jackknifed = effect ? command('areg', `absorb(${effect})`) : command('regress', ...constant)
  // xtreg takes no weights that change within a customer, and areg counts the effects among the coefficients.
  const absorbed = weight
    ? [command('reghdfe', `absorb(${effect})`, clustered)]
    : [`xtset ${effect}`, command('xtreg', 'fe', clustered)]
  const stata = [
    `import delimited "${file}", asdouble clear`,
    'keep if in_fit == 1',
    ...(isJackknife
      ? [`jackknife _b, cluster(customer_number) mse: ${jackknifed}`]
      : effect
        ? absorbed
        : [command('regress', ...constant, clustered)]),
    `lincom ${scale} * ${term}`
  ]

  const errors = study.regression.sampling?.strata
    ? ' Their standard error does not allow for the strata.'
    : isJackknife
      ? ' The jackknife refits the model once for each customer, which takes long in a large study.'
      : ''
  const lead = `Save the monthly table as ${file}. These lines then give the headline of the full sample, after decisions, and its standard error.${errors}`
  return { lead, r, stata }
}

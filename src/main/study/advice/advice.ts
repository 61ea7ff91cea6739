import { pointSummary } from '@main/regression/points'
import { allows } from '@shared/design/designs'
import { withChoices } from '@shared/design/finished-model'
import type { Advice } from '@shared/queries/model'
import { cacheByFit, type Study } from '../study'
import { collinearTerms } from './collinearity'
import { betterShapes, logOutcome } from './shape'
import { sizeWeights } from './size'
import { separatingColumns } from './unused-columns'

const advised = cacheByFit<Advice[]>(2)

/** What the residuals say about the model, in the order in which to try it. */
export const adviceOf = (study: Study): Advice[] =>
  advised(study, null, () => {
    const plan = withChoices(study.plan)
    const { choices } = plan
    if (!choices || !allows(choices.kind, 'terms') || pointSummary(study.fit).exact) return collinearTerms(study)
    const weights = allows(choices.kind, 'size') ? sizeWeights(study, plan, choices) : []
    // The other checks read a customer's one residual as the model's miss, which a monthly model's point is not.
    if (plan.panel) return [...weights, ...collinearTerms(study)]
    // Uneven noise also makes a log or a square look better than it is, so that is mended first.
    const shapes = weights.length > 0 ? [] : [...betterShapes(study, choices), ...logOutcome(study, plan, choices)]
    return [...weights, ...separatingColumns(study), ...shapes, ...collinearTerms(study)]
  })

import { quoted } from '../format'

type Named = { name: string }

export const programProblems = {
  perIsZero: ({ name }: Named): string =>
    `The answer is divided by the participants’ mean of ${quoted(name)}, and no participant in the sample has any. Check who took part, and the claim.`
}

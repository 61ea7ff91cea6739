import type { Inputs, NamedInputs } from '@main/import/inputs'

/** `studies` is every study of the project, and `inputs` is one of them. */
export type Handlers<Queries> = {
  [Name in keyof Queries]: Queries[Name] extends (argument: infer Argument) => infer Answer
    ? (inputs: Inputs, argument: Argument, studies: NamedInputs[]) => Answer | Promise<Answer>
    : never
}

import type { Plan } from "../library/format";

export interface StepsProps {
  plan: Plan;
  rules: string;
  onChange: (plan: Plan) => void;
}

/** The list with one item moved a place earlier. */
export function movedEarlier<T>(list: T[], index: number): T[] {
  return list.toSpliced(index, 1).toSpliced(index - 1, 0, list[index] as T);
}

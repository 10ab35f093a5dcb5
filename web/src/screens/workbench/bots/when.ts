const timeOfDay = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const dayAndTime = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** A moment in the reader's own style, without the date if that is today. */
export function when(moment: number): string {
  const today = new Date(moment).toDateString() === new Date().toDateString();
  return (today ? timeOfDay : dayAndTime).format(moment);
}

/** Copies text, from a click or a key press. Rejects with an Error that is fit to show. */
export async function copyText(text: string): Promise<void> {
  try {
    // On a plain-HTTP address, such as a teacher's laptop has, only the older command exists.
    if (isSecureContext) await navigator.clipboard.writeText(text);
    else copyByCommand(text);
  } catch {
    throw new Error("The browser does not allow copying here. Select the text, and copy it with the keyboard.");
  }
}

function copyByCommand(text: string): void {
  const listening = new AbortController();
  const take = (event: Event) => {
    event.preventDefault();
    (event as ClipboardEvent).clipboardData?.setData("text/plain", text);
    event.stopPropagation();
  };
  // With nothing selected, Safari copies only if beforecopy is taken too.
  for (const type of ["beforecopy", "copy"]) addEventListener(type, take, { capture: true, signal: listening.signal });
  const copied = document.execCommand("copy");
  listening.abort();
  if (!copied) throw new Error("refused");
}

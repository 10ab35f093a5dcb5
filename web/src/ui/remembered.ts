// Small things in localStorage, which a browser may block or have no room in.

export function recall(name: string): string | undefined {
  try {
    return localStorage.getItem(name) ?? undefined;
  } catch {
    return undefined;
  }
}

/** What is missing or damaged has no fields. */
export function recallFields<T>(name: string): Partial<T> {
  try {
    return { ...JSON.parse(recall(name) ?? "{}") };
  } catch {
    return {};
  }
}

/** Reports whether the browser has kept it. */
export function remember(name: string, text: string): boolean {
  try {
    localStorage.setItem(name, text);
    return true;
  } catch {
    return false;
  }
}

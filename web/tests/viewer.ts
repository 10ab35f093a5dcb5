// The viewer's parts, as tests find them.
import type { Page } from "@playwright/test";

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const slider = (page: Page) => page.getByRole("slider", { name: "Turn" });
export const turnShown = async (page: Page) => Number(await slider(page).inputValue());

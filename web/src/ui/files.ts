import { useEffect, useRef } from "preact/hooks";

/** Hands the user a file. */
export function download(name: string, content: BlobPart, type = "application/octet-stream"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Any text as part of a file name. */
export function fileNameOf(text: string): string {
  return text.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "bot-arena";
}

type DropHandler = (files: File[], transfer: DataTransfer) => void;

const dropHandlers: { current: DropHandler }[] = [];

/** Takes files dropped anywhere on the page, for as long as the calling component is the newest to ask. */
export function useFileDrop(handler: DropHandler): void {
  const latest = useRef(handler);
  latest.current = handler;
  useEffect(() => {
    dropHandlers.push(latest);
    return () => void dropHandlers.splice(dropHandlers.indexOf(latest), 1);
  }, []);
}

/** Routes drops to the screen that asked for them, or else to the fallback. */
export function listenForDrops(fallback: DropHandler): void {
  const { classList } = document.documentElement;
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    classList.add("dropping");
  });
  addEventListener("dragleave", () => classList.remove("dropping"));
  addEventListener("drop", (event) => {
    classList.remove("dropping");
    if (event.defaultPrevented || !event.dataTransfer?.files.length) return;
    event.preventDefault();
    (dropHandlers.at(-1)?.current ?? fallback)([...event.dataTransfer.files], event.dataTransfer);
  });
}

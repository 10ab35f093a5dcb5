import { useEffect, useRef } from "preact/hooks";

/** Hands the user a file. */
export function download(name: string, content: BlobPart, type = "application/octet-stream"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const isJava = (name: string) => /\.java$/i.test(name);

/** The class that a Java file's path suggests. */
export const classNameOf = (path: string) => path.replace(/^.*\/|\.java$/gi, "");

/** It makes Excel and Notepad read accented names as they are. */
export const byteOrderMark = "\uFEFF";

export const downloadCSV = (name: string, csv: string) => download(name, byteOrderMark + csv, "text/csv");

/** Any text as part of a file name. */
export function fileNameOf(text: string): string {
  return text.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "bot-arena";
}

type DropHandler = (files: File[], transfer: DataTransfer) => void;

function takeDrop(event: DragEvent, handler: DropHandler): void {
  if (event.defaultPrevented || !event.dataTransfer?.files.length) return;
  event.preventDefault();
  handler([...event.dataTransfer.files], event.dataTransfer);
}

/** Takes files dropped anywhere on the page, for as long as the calling component is shown. */
export function useFileDrop(handler: DropHandler): void {
  const latest = useRef(handler);
  latest.current = handler;
  useEffect(() => {
    const take = (event: DragEvent) => takeDrop(event, latest.current);
    document.addEventListener("drop", take);
    return () => document.removeEventListener("drop", take);
  }, []);
}

/** Shows that files may be dropped, and gives the fallback those that no screen takes. */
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
    takeDrop(event, fallback);
  });
}

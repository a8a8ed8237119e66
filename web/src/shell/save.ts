/** Long enough for a browser that first asks where to put the file. */
const KEEP_MS = 60_000;

/** Hands the text to the browser as a download. */
export function saveFile(name: string, text: string): void {
  const link = document.createElement("a");
  link.download = name;
  // With no type of its own, the file keeps its name's ending and is never shown as a page.
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}

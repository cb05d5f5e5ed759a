// The texts and files that have been opened. Analyse and Review share them.

import { call, inAnyLanguage, recall } from "../api.js";
import { keep, kept, newId, shelve } from "../frame/storage.js";

// Room for one file of the largest size that the server takes.
const SHELF = { count: 5, characters: 2_500_000 };

// A character for each byte, since only the server can tell the file's encoding.
const textOf = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
const blobOf = (text) => new Blob([Uint8Array.from(text, (character) => character.charCodeAt(0))]);

const readBoards = (blob, signal) =>
  inAnyLanguage(
    (lang) => call(`read?use_columns=true&lang=${lang}`, blob, signal),
    ({ boards }) => boards.filter((board) => board.error && !board.moment).length,
  );

/** The latest first. */
export const keptFiles = () =>
  (kept("files") ?? [])
    .map((name) => name.slice("file ".length))
    .map((id) => ({ id, ...kept(`file ${id}`) }))
    .filter(({ content }) => content)
    .reverse();

/** The boards of a new file, and `keep`, which keeps it and gives its id. */
export async function readFile(blob, name, signal) {
  const listing = await readBoards(blob, signal);
  const content = textOf(new Uint8Array(await blob.arrayBuffer()));
  signal.throwIfAborted();
  function keepFile() {
    const id = keptFiles().find((file) => file.content === content)?.id ?? newId().slice(0, 8);
    keep(`file ${id}`, { name, content });
    shelve("files", `file ${id}`, SHELF);
    recall(["file", id], () => ({})).file = { id, name, ...listing };
    return id;
  }
  return { ...listing, keep: keepFile };
}

/** A kept file with its boards, or null: a link may have come from another browser. */
export async function fileNamed(id, signal) {
  const known = recall(["file", id], () => ({}));
  const found = !known.file && id && kept(`file ${id}`);
  if (found)
    known.file = { id, name: found.name, ...(await readBoards(blobOf(found.content), signal)) };
  return known.file ?? null;
}

import * as v from "valibot";
import { formOf, GameSchema, type Game } from "./game";

/** docs/playground.md describes the format. */
const PREFIX = "#v1.";
/** Browsers take more, but little that carries a link does. */
export const MAX_LINK_CHARACTERS = 16_000;

export type LinkFault = "damaged" | "tooLarge" | "newer";

function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

function through(stream: GenericTransformStream, part: BlobPart): Promise<ArrayBuffer> {
  return new Response(new Blob([part]).stream().pipeThrough(stream)).arrayBuffer();
}

/** The fragment that holds the game, unless it would be too long. */
export async function fragmentOf(game: Game): Promise<string | undefined> {
  const json = JSON.stringify({ text: game.text, form: formOf(game) });
  const packed = await through(new CompressionStream("deflate"), json);
  const fragment = PREFIX + toBase64Url(new Uint8Array(packed));
  return fragment.length <= MAX_LINK_CHARACTERS ? fragment : undefined;
}

export async function gameIn(fragment: string): Promise<Game | LinkFault> {
  if (!fragment.startsWith(PREFIX)) return /^#v\d+\./.test(fragment) ? "newer" : "damaged";
  // Deflate packs no better than 1032 to 1, so this also bounds what is unpacked, at 12 MB.
  if (fragment.length > MAX_LINK_CHARACTERS) return "tooLarge";
  try {
    const packed = fromBase64Url(fragment.slice(PREFIX.length));
    const json = await through(new DecompressionStream("deflate"), packed);
    const game = v.safeParse(GameSchema, JSON.parse(new TextDecoder().decode(json)));
    if (game.success) return game.output;
    return game.issues[0].type === "max_length" ? "tooLarge" : "damaged";
  } catch {
    return "damaged";
  }
}

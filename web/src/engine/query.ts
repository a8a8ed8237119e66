import { useEffect, useRef, useState } from "preact/hooks";
import { language } from "../words";
import type { Reply, Request } from "./call";
import { submit, type Outcome } from "./pool";

/** A pause in typing. */
const SETTLING_MS = 150;

export interface Query<Output> {
  /** The latest that has come, perhaps for an earlier request. */
  outcome: Outcome<Output> | undefined;
  /** Whether the outcome answers the present request. */
  current: boolean;
  retry: () => void;
}

function localised(request: Request): Request {
  return { ...request, words: [...request.words, `--lang=${language.value}`] };
}

/** Keeps the command running on the latest game and words, and abandons earlier runs. */
export function useQuery<Output>(
  game: string,
  words: string[],
  format: Request["format"] = "json",
): Query<Output> {
  const [attempt, setAttempt] = useState(0);
  const [latest, setLatest] = useState<{ key: string; outcome: Outcome }>();
  const previousGame = useRef(game);
  const request = localised({ game, words, format });
  const key = JSON.stringify([request, attempt]);

  useEffect(() => {
    const delay = previousGame.current === game ? 0 : SETTLING_MS;
    previousGame.current = game;
    let abandon: (() => void) | undefined;
    const timer = setTimeout(() => {
      abandon = submit(request, (outcome) => setLatest({ key, outcome }));
    }, delay);
    return () => {
      clearTimeout(timer);
      abandon?.();
    };
  }, [key]);

  return {
    outcome: latest?.outcome as Outcome<Output> | undefined,
    current: latest?.key === key,
    retry: () => setAttempt(attempt + 1),
  };
}

/** The latest output, which may be stale. */
export function latestOutput<Output>({ outcome }: Query<Output>): Output | undefined {
  return typeof outcome === "object" ? (outcome.output ?? undefined) : undefined;
}

/** The reply to the present request, once there is one. */
export function currentReply<Output>({
  outcome,
  current,
}: Query<Output>): Reply<Output> | undefined {
  return current && typeof outcome === "object" ? outcome : undefined;
}
